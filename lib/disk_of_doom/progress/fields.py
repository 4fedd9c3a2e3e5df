"""The Rally's fields, and how far along them each player has got."""

from micropython import const

from handheld.saves import Saves
from handheld.text import words

FIELDS = const(10)
# A player's Rally is a mark for each field, which is 0 until it is won.
MARKS_RECORD = const("disk_of_doom/rally{}")
WON = const(1)
STARRED = const(2)


def field_row(field: int) -> dict[str, str]:
    """The words and figures that make a field. The first is 1."""
    row = words(f"disk_of_doom/fields/{field}")
    row["star"] = row["star"].format(count=row["feat"].split()[-1])
    return row


def read_marks(saves: Saves, number: int) -> list[int]:
    return list((saves.read(MARKS_RECORD.format(number)) + bytes(FIELDS))[:FIELDS])
