"""How moves are spelled, for reading and writing alike."""

from dataclasses import dataclass

from disk_of_doom import cards, verbs
from disk_of_doom.position import MOST_PLAYERS, SIDE, SQUARES, UP
from paydirt.records.statements import Statement

#: The name of every tile and card, by its code.
NAMES = [card.key for card in cards.CARDS]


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
#: What a player can have: a tile worth keeping, equipment or a kept card.
HOLDINGS = [
    *NAMES[: cards.EMPTY],
    *NAMES[cards.BEGINNERS_DETECTOR : cards.FIRST_EVENT],
    *(event.key for event in cards.EVENTS if event.aim),
]
_DIRECTION = Vocabulary("direction", ["up", "right", "down", "left"], UP)
_TOOL = Vocabulary("tool", ["detector", "shovel"])
_TREASURE = _codes("treasure", 0, cards.TRASH)
_RIVAL = Vocabulary("seat", [str(seat + 1) for seat in range(MOST_PLAYERS)], 0, verbs.SWAPS)
_AIMS = {
    cards.AT_NOTHING: (),
    cards.AT_TOOL: (_TOOL,),
    cards.AT_TREASURE: (_TREASURE,),
    cards.AT_SWAP: (_RIVAL, _codes("coin or ring", 0, cards.DISK_PART)),
    cards.AT_SQUARE: (SQUARE_WORDS,),
}

#: Each verb's opening words, and the words after them, whose worths add up to its target.
SPELLINGS: dict[int, tuple[str, tuple[Vocabulary, ...]]] = {
    verbs.STEP: ("move", (_DIRECTION,)),
    verbs.SCAN: ("scan", (_DIRECTION,)),
    verbs.DIG: ("dig", ()),
    verbs.DIG_DEEPER: ("deeper", ()),
    verbs.DIG_BY_HAND: ("dig-by-hand", ()),
    verbs.SELL: ("sell", (_TREASURE,)),
    verbs.BUY: ("buy", (_codes("card in the shop", cards.BEGINNERS_DETECTOR, cards.FIRST_EVENT),)),
    verbs.DRAW: ("draw", ()),
    verbs.REPAIR: ("repair", (_TOOL,)),
    verbs.END_TURN: ("end", ()),
} | {
    card: (f"play {event.key}", _AIMS[event.aim])
    for card, event in enumerate(cards.EVENTS, cards.FIRST_EVENT)
    if event.aim
}


def worth(line: Statement, word: str, vocabulary: Vocabulary) -> int:
    index = line.choice(word, vocabulary.what, vocabulary.words)
    return (vocabulary.start + index) * vocabulary.scale


def spelled(move: int) -> str:
    """The record line for a legal move."""
    opening, vocabularies = SPELLINGS[move & verbs.VERB_MASK]
    words = [opening]
    if seat := move >> verbs.SEAT_SHIFT:
        words.insert(0, f"seat {seat}")
    target = move >> verbs.TARGET_SHIFT & verbs.TARGET_MASK
    for vocabulary in vocabularies:
        value, target = divmod(target, vocabulary.scale)
        if value >= vocabulary.start:  # a plain scan has no direction
            words.append(vocabulary.words[value - vocabulary.start])
    return " ".join(words)
