"""Splits a record into statements, whichever game it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paydirt.errors import UserError, read_user_text

_LONGEST_QUOTE = 30
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True)
class Statement:
    """One line of a record, in lower case, without its comment."""

    source: str
    line: int
    words: tuple[str, ...]

    def error(self, reason: str) -> UserError:
        return UserError(f"{self.source}:{self.line}: {reason}")

    def number(self, word: str, what: str, least: int, most: int) -> int:
        """`word` as a whole number within bounds."""
        if re.fullmatch(r"[0-9]{1,12}", word) and least <= int(word) <= most:
            return int(word)
        raise self.error(f"{what} must be a number from {least} to {most}, not {quoted(word)}")

    def choice(self, word: str, what: str, names: Sequence[str]) -> int:
        """The position of `word` among `names`."""
        if word in names:
            return names.index(word)
        raise self.error(f"{quoted(word)} is not a {what}; use one of: {', '.join(names)}")


def quoted(word: str) -> str:
    """Someone's word, made safe and short enough for a one-line message."""
    return repr(word if len(word) <= _LONGEST_QUOTE else word[:_LONGEST_QUOTE] + "...")


def parse_statements(text: str, source: str) -> list[Statement]:
    statements = []
    for number, line in enumerate(_LINE_END.split(text), start=1):
        words = line.partition("#")[0].replace(",", " ").lower().split()
        if words:
            statements.append(Statement(source, number, tuple(words)))
    return statements


def read_statements(path: Path) -> list[Statement]:
    return parse_statements(read_user_text(path), str(path))
