"""Runs once at power-on, before USB starts.

The drive is deliberately left to the computer. The game borrows it at its first save, and only if
no computer is there, so switching on while plugged in always gives a drive that can be written.
"""

import usb_hid
import usb_midi

# The game is neither a keyboard nor an instrument, and a Mac asks questions about new keyboards.
usb_hid.disable()
usb_midi.disable()
