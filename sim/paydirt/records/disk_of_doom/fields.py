"""The Rally's fields, as the handheld reads them."""

from functools import cache

from paydirt import GAME_ROOT
from paydirt.assets.text import convert_book

_BOOK = "assets/text/disk_of_doom/fields.txt"


@cache
def field_row(field: int) -> dict[str, str]:
    return convert_book(_BOOK, (GAME_ROOT / _BOOK).read_bytes())[str(field)]
