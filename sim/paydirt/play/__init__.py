"""`paydirt play`: a simulated handheld, in a window or run from a script."""

import os

# pygame prints a greeting when imported, and standard output is for results alone.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

LARGEST_SEED = 2**30 - 1
LARGEST_ZOOM = 12
