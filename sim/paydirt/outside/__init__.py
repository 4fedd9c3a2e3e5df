"""Reads the running game from outside, so that it can be touched, typed on and shared.

The window and the page both use this, so it runs on MicroPython too. It only looks at the game and
says which buttons to press, and so it costs a handheld nothing. Each `app` is what code.py calls
that, or None if the game has stopped.
"""
