"""Runs once at power-on, before USB starts, and decides who has the drive: game or computer.

The computer has it unless this file runs to its end. So no error here can lock anyone out, and
the firmware writes the reason in boot_out.txt.
"""

import os
import time

import storage
import supervisor
import usb_hid
import usb_midi


def check_install() -> None:
    """OSError if the installer's list is missing, or any file on it."""
    with open("/paydirt.lst") as listing:
        for line in listing:
            path = "" if line.startswith("#") else line.strip().partition(" ")[2]
            try:
                os.stat("/" + path)
            except OSError:
                raise OSError(path + " is missing") from None


def is_select_held() -> bool:
    from keypad import Event

    from boards import connect
    from handheld.keys import SELECT

    board = connect()
    board.buttons.reset()  # Otherwise a button that is already down is never reported.
    time.sleep(0.01)
    event = Event()
    while board.buttons.events.get_into(event):
        if board.keys[event.key_number] == SELECT:
            return True
    return False


# The game is neither a keyboard nor an instrument, and a Mac asks questions about new keyboards.
usb_hid.disable()
usb_midi.disable()

check_install()
if not is_select_held():
    storage.disable_usb_drive()
    storage.remount("/", readonly=False)
    supervisor.runtime.autoreload = False  # By this, handheld.drive knows that it is alone.
