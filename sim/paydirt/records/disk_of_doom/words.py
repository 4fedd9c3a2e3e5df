"""How moves are spelled, for reading and writing alike."""

from dataclasses import dataclass

from disk_of_doom import cards, moves
from disk_of_doom.field import SIDE, SQUARES
from disk_of_doom.rules import MOST_PLAYERS
from paydirt import GAME_ROOT

#: The name of every tile and card, by its code.
NAMES = [
    line.partition("|")[0]
    for line in (GAME_ROOT / "assets/text/cards.txt").read_text("ascii").splitlines()
]


@dataclass(frozen=True)
class Vocabulary:
    """The words that may stand in one place in a line. The first is worth `start`."""

    what: str
    words: list[str]
    start: int = 0
    scale: int = 1


def _codes(what: str, start: int, stop: int) -> Vocabulary:
    return Vocabulary(what, NAMES[start:stop], start)


SQUARE_NAMES = [f"{'abcde'[square % SIDE]}{square // SIDE + 1}" for square in range(SQUARES)]
SQUARE_WORDS = Vocabulary("square", SQUARE_NAMES)
TILE_WORDS = _codes("tile", 0, cards.UNKNOWN)
EVENT_WORDS = _codes("card in the event pile", cards.FIRST_EVENT, len(NAMES))
KEPT_WORDS = _codes("kept card", cards.FIRST_EVENT, cards.FIRST_INSTANT)
_DIRECTION = Vocabulary("direction", ["up", "right", "down", "left"], moves.UP)
_TOOL = Vocabulary("tool", ["detector", "shovel"])
_TREASURE = _codes("treasure", 0, cards.TRASH)
_RIVAL = Vocabulary("seat", [str(seat + 1) for seat in range(MOST_PLAYERS)], 0, moves.SWAPS)

#: Each verb's opening words, and the words after them, whose worths add up to its target.
SPELLINGS: dict[int, tuple[str, tuple[Vocabulary, ...]]] = {
    moves.STEP: ("move", (_DIRECTION,)),
    moves.SCAN: ("scan", (_DIRECTION,)),
    moves.DIG: ("dig", ()),
    moves.DIG_DEEPER: ("deeper", ()),
    moves.DIG_BY_HAND: ("dig-by-hand", ()),
    moves.SELL: ("sell", (_TREASURE,)),
    moves.BUY: ("buy", (_codes("card in the shop", cards.BEGINNERS_DETECTOR, cards.FIRST_EVENT),)),
    moves.DRAW: ("draw", ()),
    moves.REPAIR: ("repair", (_TOOL,)),
    moves.END_TURN: ("end", ()),
    cards.COFFEE: ("play coffee", ()),
    cards.OLD_MAP: ("play old-map", (SQUARE_WORDS,)),
    cards.LIFT: ("play lift", (SQUARE_WORDS,)),
    cards.DUCT_TAPE: ("play duct-tape", (_TOOL,)),
    cards.RECYCLING: ("play recycling", ()),
    cards.COLLECTOR: ("play collector", (_TREASURE,)),
    cards.CALL_OF_THE_DISK: (
        "play call-of-the-disk",
        (_RIVAL, _codes("coin or ring", 0, cards.DISK_PART)),
    ),
}


def spelled(move: int) -> str:
    """The record line for a legal move."""
    opening, vocabularies = SPELLINGS[move & moves.VERB_MASK]
    words = [opening]
    if seat := move >> moves.SEAT_SHIFT:
        words.insert(0, f"seat {seat}")
    target = move >> moves.TARGET_SHIFT & moves.TARGET_MASK
    for vocabulary in vocabularies:
        value, target = divmod(target, vocabulary.scale)
        if value >= vocabulary.start:  # a plain scan has no direction
            words.append(vocabulary.words[value - vocabulary.start])
    return " ".join(words)
