"""Runs in place of the game after a fault. A flat battery is no fault, so start again."""

import time

import microcontroller
import supervisor

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    # A battery that is still flat would otherwise restart the board many times a second.
    time.sleep(3)
    microcontroller.reset()
