"""The handheld itself: hardware, frame loop, screen, saves and menus. It knows no game."""
