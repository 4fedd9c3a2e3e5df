"""Ways to get a game of Disk of Doom into a particular position."""

import random

import pytest

from disk_of_doom.cards import CARDS
from disk_of_doom.game import Game
from disk_of_doom.position import PLACES, SEEN_BY, SEEN_BY_ALL, TILE_MASK
from paydirt.records.disk_of_doom import replay
from paydirt.records.statements import parse_statements
from tabletop.chance import Chance


@pytest.fixture
def table():
    """Replays record lines, separated by semicolons."""

    def play(lines):
        text = "game disk-of-doom\n" + lines.replace(";", "\n")
        return replay(parse_statements(text, "table"))

    return play


@pytest.fixture
def poor(table):
    """As `table`, but the first two seats start with $2 and $4, too little for the shop."""
    return lambda lines: table("cash 1 2; cash 2 4; " + lines)


@pytest.fixture
def news():
    """Every entry that a game's last move logged, in order."""
    return lambda game: [entry for deed, rest in game.log.news() for entry in (deed, *rest)]


@pytest.fixture
def redeal():
    """Copies a game, dealing afresh everything that one seat, or the onlooker, cannot see."""

    def deal_again(game, seat, seed):
        twin = Game.from_bytes(game.to_bytes())
        chance = random.Random(seed)
        _redeal_soil(twin, seat, chance)
        _redeal_cards(twin, seat, chance)
        twin.seed = chance.getrandbits(30)
        twin.chance = Chance(twin.seed)
        return Game.from_bytes(twin.to_bytes())

    return deal_again


def _redeal_soil(game, seat, chance):
    unseen = [place for place in range(PLACES) if not game.soil[place] & SEEN_BY << seat]
    tiles = [game.soil[place] & TILE_MASK for place in unseen]
    chance.shuffle(tiles)
    for place, tile in zip(unseen, tiles, strict=True):
        game.soil[place] = game.soil[place] & SEEN_BY_ALL | tile


def _redeal_cards(game, seat, chance):
    """Each card in a rival's hand goes into the pile, and another kept card comes out."""
    for hand in (hand for other, hand in enumerate(game.hands) if other != seat):
        for slot, card in enumerate(hand):
            game.pile.append(card)
            hand[slot] = chance.choice([card for card in game.pile if CARDS[card].aim])
            game.pile.remove(hand[slot])
    chance.shuffle(game.pile)
