"""A PyGamer that runs CircuitPython's own firmware. See docs/makers/emulator.md."""
