"""What fits in a PyGamer. docs/makers/performance.md gives the reasons."""

HEAP_BYTES = 113_000
NAMES = 1_260


def verdict(what: str, used: int, limit: int) -> str:
    return f"{what}: {'fits' if used <= limit else 'does not fit'}"


def heap_verdict(held: int) -> str:
    return verdict(f"{-(-held // 1000)} KB of {HEAP_BYTES // 1000}", held, HEAP_BYTES)


def names_verdict(names: int) -> str:
    return verdict(f"{names:,} names of {NAMES:,}", names, NAMES)
