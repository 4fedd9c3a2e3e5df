"""assets/text/cards.txt says what the rules' tables do."""

import re

from disk_of_doom import cards
from disk_of_doom.position import TARGET_LIMITS
from paydirt import GAME_ROOT

LINES = (GAME_ROOT / "assets/text/cards.txt").read_text("ascii").splitlines()
KEYS, TITLES, EXPLANATIONS = zip(*(line.split("|") for line in LINES), strict=True)
ROWS = [
    cards.EVENTS[start : start + cards.EVENT_COLUMNS]
    for start in range(0, len(cards.EVENTS), cards.EVENT_COLUMNS)
]


def figures(code):
    return [int(number) for number in re.findall(r"\d+", EXPLANATIONS[code])]


def test_every_code_has_its_own_line():
    assert len(set(KEYS)) == len(LINES) == cards.FIRST_EVENT + len(ROWS)
    for code, key in enumerate(KEYS[: cards.FIRST_INSTANT]):
        name = "DISK_PART" if key == "disk" else key.upper().replace("-", "_")
        assert getattr(cards, name) == code
    assert (len(cards.PRICES), len(TARGET_LIMITS)) == (cards.FIRST_EVENT, cards.FIRST_INSTANT)


def test_the_words_fit_the_screen():
    assert max(map(len, TITLES)) <= 19
    assert max(map(len, EXPLANATIONS)) <= 58


def test_kept_cards_come_first():
    kept = [
        code for code, row in enumerate(ROWS, cards.FIRST_EVENT) if row[cards.EFFECT] == cards.KEEP
    ]
    assert kept == list(range(cards.FIRST_EVENT, cards.FIRST_INSTANT))


def test_treasures_state_their_prices():
    for tile in range(cards.TRASH):
        assert f"${cards.PRICES[tile]}." in EXPLANATIONS[tile]


def test_tools_state_their_depth_and_counters():
    for card in range(cards.BEGINNERS_DETECTOR, cards.WORK_GLOVES):
        depth = (card - cards.BEGINNERS_DETECTOR) % cards.TIERS + 1
        assert figures(card) == [depth] * (depth > 1) + [cards.PRINTED_COUNTERS[depth]]


def test_gear_and_tape_state_their_figures():
    assert figures(cards.WORK_GLOVES) == [cards.HAND_DIG_AP]
    assert figures(cards.RUBBISH_SACK) == [cards.SACK_HOLDS]
    assert figures(cards.DUCT_TAPE) == [cards.TAPE_COUNTERS]


def test_instant_events_end_on_their_amount():
    for code, row in enumerate(ROWS, cards.FIRST_EVENT):
        if code >= cards.FIRST_INSTANT:
            assert figures(code)[-1:] == [row[cards.AMOUNT]] * (row[cards.AMOUNT] > 0)
