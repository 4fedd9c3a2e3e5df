"""The folder that `--records` names."""

from pathlib import Path

from paydirt.errors import UserError


def write_record(folder: Path, game: str, number: int, games: int, text: str) -> None:
    """Save game `number`, counted from 0, under a name that sorts in the order of play."""
    path = folder / f"{game}-{number + 1:0{len(str(games))}}.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UserError(f"{error.filename or path}: {error.strerror}") from None
