"""Turns art, words and tunes, as people's editors save them, into what the board reads."""

from PIL.Image import Image

from paydirt.assets import packing, pictures, text, tunes
from paydirt.assets.labels import with_labels
from paydirt.assets.text import Book


def pictures_in(files: dict[str, bytes]) -> dict[str, Image]:
    return with_labels(pictures.convert_pictures(_under(pictures.FOLDER, files)), files)


def books_in(files: dict[str, bytes]) -> dict[str, Book]:
    return text.convert_books(_under(text.FOLDER, files))


def convert_assets(files: dict[str, bytes]) -> dict[str, bytes]:
    """`files`, with the pictures, the books and the tunes each packed into one."""
    folders = (pictures.FOLDER, text.FOLDER, *tunes.FOLDERS)
    return {path: data for path, data in files.items() if not path.startswith(folders)} | {
        packing.PICTURES_FILE: packing.pack_pictures(pictures_in(files)),
        packing.WORDS_FILE: packing.pack_books(books_in(files)),
        packing.TUNES_FILE: packing.pack_tunes(tunes.convert_tunes(files)),
    }


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if path.startswith(folder)}
