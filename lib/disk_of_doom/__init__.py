"""Disk of Doom: metal detecting for two to four players."""
