"""Judges a save file with the game's own code, while the game in hand carries on."""

from __future__ import annotations

import io
from typing import Any


class _Reader:
    """Enough of `Saves` for the players' names to be read."""

    def __init__(self, survey: Any) -> None:
        self._survey = survey

    def read(self, name: str) -> bytes:
        from handheld.savefile import read_record

        place = self._survey.places.get(name)
        record = place and read_record(self._survey.file, place.block)
        return bytes(record.payload) if record else b""


def examine(data: bytes) -> dict[str, Any]:
    """Its `fault` as `Survey` gives it, or "empty"; its `damaged` records; and its `players`."""
    from handheld.players import read_roster
    from handheld.survey import Survey

    survey = Survey(io.BytesIO(data))
    reader: Any = _Reader(survey)
    return {
        "fault": survey.fault or ("empty" if survey.is_empty() else ""),
        "damaged": survey.damaged,
        "players": [player.name for player in read_roster(reader)[1] if player.name],
    }
