"""Paydirt starts here: CircuitPython runs this file at power-on."""

import gc

GAMES = ("eureka", "disk_of_doom")


def claim_heap() -> list[None]:
    """Have the firmware give Python its memory in one piece, which lasts as long as the result.

    Otherwise the heap grows piece by piece, and collections are slower. A spare piece is left on
    either side: a large block may borrow one, and saves take twice as long without the other.
    """
    size: int = gc.mem_free() * 13 // 16  # type: ignore[attr-defined]
    try:
        spacer = bytearray(8192)
        filler = [None] * 64 * (size // 256)  # Four bytes each. Copying 64 at a time is quicker.
    except MemoryError:
        return []
    del spacer
    filler.clear()
    filler += [None] * 8  # With less left in it, the firmware would take the piece back.
    gc.collect()
    return filler


def partly_installed() -> str:
    try:
        from handheld.text import phrase

        return phrase("handheld/crash", "cannot-start").replace("\t", "\n")
    except (ImportError, OSError, EOFError):  # It is the words themselves that are missing.
        return "Paydirt is only partly\ninstalled."


if __name__ == "__main__":
    import board

    if display := getattr(board, "DISPLAY", None):
        display.auto_refresh = False  # Drawing the console would hold up the title screen.
    heap = claim_heap()
    try:
        from handheld.app import App

        app = App("boards.connect", GAMES, "eureka link")
    except (ImportError, OSError, EOFError):
        print(partly_installed())
        raise
    app.run()
