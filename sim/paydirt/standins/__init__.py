"""Stand-ins for the handheld's hardware and for CircuitPython's native modules.

They refuse what the firmware refuses, and have only what both CircuitPython 9 and 10 have.
Everything here runs on CPython and on the 32-bit MicroPython of the tests, so it keeps to the
Python that both understand.
"""
