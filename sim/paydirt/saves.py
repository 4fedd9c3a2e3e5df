"""Reads a handheld's saves on the desktop, with the handheld's own code, and changes nothing."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from handheld.players import read_roster
from handheld.savefile import BLOCK, BLOCKS, FORMAT, REACH, SECTOR, read_record, to_blocks
from handheld.survey import FILLER, Survey, records_in_nvm
from handheld.wins import Wins
from paydirt import games
from paydirt.contents import NVM_FILE, SAVE_FILE
from paydirt.errors import MAX_FILE_BYTES, UserError
from paydirt.standins.models import Model, model_of

if TYPE_CHECKING:
    from handheld.saves import Saves


class Records(dict[str, bytes]):
    """Payloads by name, read and written as the handheld's `Saves` are."""

    fault = ""  # What is wrong with their file, in words.
    damaged: tuple[str, ...] = ()

    def read(self, name: str) -> bytes:
        return self.get(name, b"")

    def write(self, name: str, payload: bytes) -> None:
        self[name] = payload

    def names(self) -> list[str]:
        return [name for name in self if self[name]]


def blank_save(board: str | Model = "pybadge") -> bytes:
    """The file that the game would make on that simulated board."""
    first = REACH + (-model_of(board).first_cluster // BLOCK - REACH) % SECTOR
    blocks = [FILLER] * BLOCKS
    (blocks[first],) = to_blocks("", b"", write=1, age=0, tally=1)
    return b"".join(block.ljust(BLOCK, b"\xff") for block in blocks)


def with_blank_save(files: dict[str, bytes], board: str | Model) -> dict[str, bytes]:
    """Spares a simulated handheld its first power-on, if `files` are a game's."""
    return {SAVE_FILE: blank_save(board)} | files if "boot.py" in files else files


def read_saves(place: Path) -> Records:
    """All that is whole in a save file, or a folder or drive that has one. The newest is first."""
    path, nvm = (place / SAVE_FILE, place / NVM_FILE) if place.is_dir() else (place, None)
    old = bytearray(_read(nvm) if nvm and nvm.exists() else b"")
    has_file = path.exists() or not old
    file = io.BytesIO(_read(path) if has_file else b"")
    survey = Survey(file)
    found = [read_record(file, place.block) for place in survey.places.values()]
    if survey.version < FORMAT:
        found += records_in_nvm(old, survey.places)
    newest = {record.name.decode(): record for record in found if record}
    if any(record.version > FORMAT for record in newest.values()) or survey.fault == "too-new":
        raise UserError(f"{path}: these saves are from a newer Paydirt; upgrade first")
    if has_file and survey.fault == "foreign":
        raise UserError(f"{path}: this is not a Paydirt save, or nothing in it is whole")
    by_age = sorted(newest.items(), key=lambda item: item[1].age, reverse=True)
    records = Records({name: record.payload for name, record in by_age if name and record.age})
    records.damaged = tuple(survey.damaged)
    if has_file and survey.fault:
        records.fault = f"{path}: {_describe(survey, len(file.getvalue()))}"
    return records


def _describe(survey: Survey, size: int) -> str:
    if survey.fault == "cut-short":
        return f"this save is cut short, at {size} bytes, so saves may be missing"
    lost = " and ".join(survey.damaged) or "a record whose name is lost"
    return f"this save is damaged: the newest copy of {lost} cannot be read"


def _read(path: Path) -> bytes:
    with path.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"{path}: this is over 1 MB, so it is not a Paydirt save")
    return data


def summary(records: Records) -> dict[str, Any]:
    """A game's `record` is None if no record can rebuild it."""
    in_progress = []
    for name, payload in records.items():
        package, is_game, _ = name.partition("/game")
        if is_game and "/" not in package:  # Not one that has been set aside.
            entry = games.find(package)
            record = entry and games.record_of(entry, payload)
            in_progress.append({"game": package.replace("_", "-"), "name": name, "record": record})
    entries = [entry for entry in map(games.find, games.NAMES) if hasattr(entry, "players")]
    players = [player for entry in entries if entry for player in entry.players(records)]
    return {
        "players": players,
        "games": in_progress,
        "wins": _wins(records),
        "damaged": list(records.damaged) if records.fault else None,
    }


def _wins(records: Records) -> list[dict[str, Any]]:
    """A computer player goes by its face."""
    saves = cast("Saves", records)
    names = {"0": "Player 1"}  # Who may play before anyone has been named.
    names |= {str(player.number): player.name for player in read_roster(saves)[1]}
    wins = []
    for pair, count in sorted(Wins(saves).totals.items()):
        winner, loser = (names.get(side, side.title()) for side in pair.split())
        wins.append({"winner": winner, "loser": loser, "count": count})
    return wins


def report(saved: dict[str, Any]) -> str:
    lines = []
    for player in saved["players"]:
        results = [
            f"level {n}: {_starred(player['unaided'].get(n), player['hinted'].get(n))}"
            for n in player["best"]
        ]
        results += [f"own level: {_starred(**bests)}" for bests in player["own_levels"]]
        if player["deepest"]:
            results.append(f"Deep Dig: {_starred(**player['deepest'])}")
        lines.append(f"{player['name']}: {', '.join(results) or 'no results'}")
    lines += ["{winner} beat {loser}: {count}".format(**wins) for wins in saved["wins"]]
    for game in saved["games"]:
        record = game["record"] or "# No record can rebuild this game."
        lines += ["", f"# In progress: {game['name']}", record.rstrip()]
    return "\n".join(lines if saved["games"] else [*lines, "No game is in progress."])


def _starred(unaided: int | None = None, hinted: int | None = None) -> str:
    """As on the map, a star marks a better result that was made with hints."""
    if unaided is None:
        return f"{hinted}*"
    return f"{unaided} and {hinted}*" if hinted and hinted > unaided else str(unaided)
