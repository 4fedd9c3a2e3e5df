"""What both games promise, held in seeded random play."""

import random
from collections import Counter

import pytest

from disk_of_doom import cards
from disk_of_doom.cards import EVENTS
from disk_of_doom.deeds import BURIED, COLLECTED, DREW, PLAYED, SOLD, WASHED
from disk_of_doom.game import Game as DoomGame
from disk_of_doom.position import PERSON, PLACES, STACK, TILE_MASK
from disk_of_doom.verbs import VERB_MASK
from eureka.game import Game as EurekaGame
from eureka.layers import dice_in
from eureka.moves import MOVE_LIMIT
from paydirt.levels import load_levels
from tabletop.game import IllegalMoveError

MOST_MOVES = 3000


class Eureka:
    move_limit = MOVE_LIMIT
    load = EurekaGame.from_bytes

    def deal(self, seed):
        levels = load_levels()
        return EurekaGame(levels[seed % len(levels)].setup, seed)

    def pick(self, moves, chance):
        return chance.choice(moves)

    def check_pieces(self, game):
        mine = game.mine
        open_piles = [pile for layer, pile in enumerate(mine.piles) if not mine.scored >> layer & 1]
        dice = mine.supply + mine.lost + mine.waiting + sum(map(dice_in, open_piles))
        assert dice == mine.setup.dice


class DiskOfDoom:
    move_limit = 5 << 11
    load = DoomGame.from_bytes

    def deal(self, seed):
        self.played, self.sold, self.washed, self.reburied = (Counter() for _ in range(4))
        self.pile_size = 40
        return DoomGame(seed, [PERSON] * (2 + seed % 3))

    def pick(self, moves, chance):
        """A verb first, so that the cards with 25 targets do not crowd out the rest."""
        verb = chance.choice(sorted({move & VERB_MASK for move in moves}))
        return chance.choice([move for move in moves if move & VERB_MASK == verb])

    def check_pieces(self, game):
        """Called once for each position, since it keeps count of what has left the table."""
        self._read_news(game)
        buried = Counter(
            game.soil[place] & TILE_MASK
            for place in range(PLACES)
            if place % STACK < game.heights[place // STACK]
        )
        missing = 0
        for tile in range(cards.UNKNOWN):
            found = sum(player.found[tile] for player in game.players)
            held = sum(player.treasures.count(tile) for player in game.players)
            assert tile >= cards.TRASH or held + self.sold[tile] == found
            if tile != cards.DISK_PART:
                replaced = cards.PIECES[tile].copies - buried[tile] - self.washed[tile] - found
                assert replaced >= 0
                missing += replaced
            elif buried:
                assert buried[tile] + held == cards.DISK_PARTS
        assert missing <= self.reburied[cards.DISK_PART]
        for seat, player in enumerate(game.players):
            assert game.holders.count(seat) == player.parts()
        events = Counter(sum(game.hands, game.pile)) + self.played
        assert events == {card: row.copies for card, row in enumerate(EVENTS, cards.FIRST_EVENT)}

    def _read_news(self, game):
        if len(game.pile) > self.pile_size:
            self.played.clear()
        self.pile_size = len(game.pile)
        tallies = {
            BURIED: self.reburied,
            SOLD: self.sold,
            COLLECTED: self.sold,
            WASHED: self.washed,
            DREW: self.played,
            PLAYED: self.played,
        }
        for entry in (entry for deed, rest in game.log.news() for entry in (deed, *rest)):
            if entry.kind in tallies:
                tallies[entry.kind][entry.card] += 1


GAMES = [(Eureka, seed) for seed in range(25)] + [(DiskOfDoom, seed) for seed in range(12)]


def check_refusals(game, legal, candidates):
    before = game.to_bytes()
    for move in candidates:
        assert (game.refusal(move) == 0) == (move in legal)
        if move not in legal:
            with pytest.raises(IllegalMoveError) as refused:
                game.apply(move)
            assert refused.value.args == (game.refusal(move),)
    if not game.can_undo():
        with pytest.raises(IllegalMoveError):
            game.undo()
    assert game.to_bytes() == before


@pytest.mark.parametrize(("kind", "seed"), GAMES)
def test_random_play(kind, seed):
    rules, chance = kind(), random.Random(seed)
    game = rules.deal(seed)
    played = []
    while not game.over:
        assert len(played) < MOST_MOVES
        rules.check_pieces(game)
        legal = game.legal_moves()
        near_misses = [chance.choice(legal) ^ 1 << bit for bit in chance.sample(range(15), 4)]
        check_refusals(game, legal, [-1, chance.randrange(rules.move_limit), *near_misses])
        before = game.to_bytes()
        resumed = rules.load(before)
        played.append(rules.pick(legal, chance))
        game.apply(played[-1])
        resumed.apply(played[-1])
        assert resumed.to_bytes() == game.to_bytes()
        if game.can_undo():
            resumed = rules.load(game.to_bytes())
            resumed.undo()
            assert resumed.to_bytes() == before
    rules.check_pieces(game)
    assert list(game.moves) == played
    assert game.legal_moves() == []
    assert not game.can_undo()
    check_refusals(game, [], range(rules.move_limit))


@pytest.mark.parametrize("kind", [Eureka, DiskOfDoom])
def test_a_damaged_save_is_refused_or_can_still_be_played(kind):
    rules, chance = kind(), random.Random(1)
    game = rules.deal(1)
    while len(game.moves) < 12 or not game.can_undo():
        game.apply(rules.pick(game.legal_moves(), chance))
    save = bytes(game.to_bytes())
    for wrong in (b"\xff" + save[1:], save + b"\0", *(save[:end] for end in range(len(save)))):
        with pytest.raises(ValueError):
            rules.load(wrong)
    for position in range(len(save)):
        damaged = bytearray(save)
        damaged[position] = chance.randrange(256)
        try:
            game = rules.load(bytes(damaged))
        except ValueError:
            continue
        for _ in range(8):
            if not game.over:
                game.apply(rules.pick(game.legal_moves(), chance))
        assert rules.load(game.to_bytes()).to_bytes() == game.to_bytes()
