"""Sizes that every screen shares, and the pictures in the font."""

from micropython import const

WIDTH = const(160)
HEIGHT = const(128)
MIDDLE = const(80)
LINE = const(9)  # The height of a line of text.
LETTER_HEIGHT = const(8)  # A line's top row is always blank, and is never painted.
HEADER_HEIGHT = const(10)
FOOTER_Y = const(119)
BADGE_X = const(151)  # Screens keep the top right corner free for the save and battery badge.

# What parts the paragraphs and lines of prose, and the widths to which it is broken.
PARAGRAPH_BREAK = const("\t")
LINE_BREAK = const("\v")
PAGE_TEXT_WIDTH = const(154)
DIALOG_TEXT_WIDTH = const(146)
FACE_TEXT_WIDTH = const(119)  # In a dialog, beside a face.

# Each is how many halves of the text's width lie to the left of its x.
CENTRED = const(1)
FLUSH_RIGHT = const(2)

# The font starts with these pictures, and goes on into ASCII at 32.
FIRST_GLYPH = const(19)
GLYPH_A = const(19)
GLYPH_B = const(20)
GLYPH_SELECT = const(21)
GLYPH_START = const(22)
GLYPH_STICK = const(23)
GLYPH_LEFT = const(24)
GLYPH_RIGHT = const(25)
GLYPH_UP = const(26)
GLYPH_DOWN = const(27)
GLYPH_STAR = const(28)
GLYPH_TICK = const(29)
GLYPH_BOLT = const(30)
GLYPH_PAUSE = const(31)
