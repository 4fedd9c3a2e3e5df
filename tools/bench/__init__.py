"""`make bench`: memory, pixels and modelled time on the 32-bit interpreter, and desktop times."""
