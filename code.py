"""Paydirt starts here: CircuitPython runs this file at power-on."""

if __name__ == "__main__":
    try:
        from handheld.app import App
        from handheld.hardware import Hardware

        app = App(Hardware(), games=("eureka", "disk_of_doom"))
    except (ImportError, OSError, EOFError):
        print("Paydirt is only partly\ninstalled. Copy it to\nthe drive again.")
        raise
    app.run()
