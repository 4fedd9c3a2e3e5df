"""Random games, with cut-ins, sales and undo: every caption and recap is true, and keeps secrets.

What happened is worked out here from the positions before and after a move, never from the log.
"""

import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest

from disk_of_doom import cards, verbs
from disk_of_doom.cards import CARDS, EVENTS, TRASH, UNKNOWN
from disk_of_doom.game import Game
from disk_of_doom.position import ONLOOKER, SEEN_BY, SQUARES, TILE_MASK
from paydirt.assets import books_in
from paydirt.contents import source_files
from paydirt.records.disk_of_doom.words import SQUARE_NAMES

BOOKS = books_in(source_files())
TITLES = [BOOKS["disk_of_doom/cards"]["cards"][card.key].split(" | ")[0] for card in CARDS]
SHORT = [BOOKS["disk_of_doom"]["panel"][card.key] for card in CARDS[: UNKNOWN + 1]]
FINDS = {text.split(" | ")[0]: key for key, text in BOOKS["disk_of_doom/finds"]["finds"].items()}
NAMES = ["Ada", "Bo", "Cy", "Di"]
SEATS = [SimpleNamespace(name=name) for name in NAMES]


@pytest.fixture
def tell(simulator):
    """The caption and the recap that the board's own code gives a seat."""
    simulator.execute("from disk_of_doom.screens import captions, cover")
    captions, cover = simulator.evaluate("captions, cover")

    def words_for(game, seat):
        view = game.view(seat)
        said = captions.latest_caption(SimpleNamespace(view=view, seats=SEATS, is_new_find=False))
        caption = f"{said.heading} {said.note} | {said.detail}"
        lines = cover.recap(cover.missed_by(view, game.turn), 30)
        return caption, [(entry.seat, text) for entry, text in lines]

    return words_for


class Change:
    """What one move did."""

    def __init__(self, before, move, after):
        self.before, self.after = before, after
        self.verb = move & verbs.VERB_MASK
        self.target = move >> verbs.TARGET_SHIFT & verbs.TARGET_MASK
        self.seat = (move >> verbs.SEAT_SHIFT) - 1 if move >> verbs.SEAT_SHIFT else after.turn
        self.was, self.now = before.players[self.seat], after.players[self.seat]
        self.gone = {
            square: before.soil[before.place(square)] & TILE_MASK
            for square in range(SQUARES)
            if after.heights[square] < before.heights[square]
        }
        self.card = self.verb if self.verb >= cards.FIRST_EVENT else None
        if self.verb in (verbs.END_TURN, verbs.DRAW):
            self.card = before.pile[-1] if before.pile else self._first_of_new_pile()
        self.is_kept = len(after.hands[self.seat]) > len(before.hands[self.seat])
        self.losses = {
            NAMES[seat]: was.cash - now.cash
            for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True))
        }
        if self.verb == verbs.DRAW:
            self.losses[NAMES[self.seat]] -= cards.DRAW_PRICE

    def _first_of_new_pile(self):
        left = Counter(sum(self.before.hands, self.after.pile))
        every = Counter({code: row.copies for code, row in enumerate(EVENTS, cards.FIRST_EVENT)})
        return next(iter(every - left))

    def is_card(self, key):
        return self.card is not None and CARDS[self.card].key == key

    def leaders(self):
        scores = [player.score() for player in self.before.players]
        return [NAMES[seat] for seat, score in enumerate(scores) if score == max(scores)]

    def treasures_gone(self):
        return sorted(tile for tile in self.gone.values() if tile < TRASH)

    def recap_lines(self):
        """Every line that could truly be said of it, with whose it would be."""
        seat, here = self.seat, SQUARE_NAMES[self.now.square]
        lines = {
            verbs.STEP: [f"went to {here}"],
            verbs.SCAN: [f"scanned {here}"],
            verbs.REPAIR: ["mended a tool"],
            verbs.BUY: [f"bought {TITLES[self.target]}"],
            verbs.SELL: [f"sold {TITLES[self.target]}"],
            cards.COLLECTOR: [f"sold {TITLES[self.target]}"],
        }.get(self.verb, [])
        lost = self.treasures_gone()
        if self.is_kept:
            lines.append("kept a card")
        elif self.is_card("downpour") and lost:
            lines.append(f"saw rain take {TITLES[lost[0]] if len(lost) == 1 else len(lost)}")
        elif self.card is not None:
            lines.append(("played " if self.card == self.verb else "drew ") + TITLES[self.card])
        elif self.gone:
            lines.append(f"dug up {TITLES[self.gone[self.now.square]]} at {here}")
        is_sale = self.verb in (verbs.SELL, cards.COLLECTOR)
        if cards.DISK_PART in ([self.target] if is_sale else lost if self.card else []):
            lines.append("saw a part buried anew")
        if self.was.parts() < self.now.parts() == 2:
            lines.append("came to hold two Disk parts")
        if self.was.score() < self.now.score() == self.after.goal - 1:
            lines.append("came within a point of winning")
        lines += [f"heard of {TITLES[tile]} at {name}" for name, tile in self.shown()]
        return [(seat, line) for line in lines] + list(self._lines_of_others())

    def shown(self):
        """Each buried tile that a card has just shown to all, with its square."""
        game = self.after
        for square in range(SQUARES):
            for depth in range(game.heights[square]):
                place = game.place(square, depth)
                if game.soil[place] & ~self.before.soil[place] & SEEN_BY << ONLOOKER:
                    yield SQUARE_NAMES[square], game.soil[place] & TILE_MASK

    def _lines_of_others(self):
        for seat, (was, now) in enumerate(
            zip(self.before.players, self.after.players, strict=True)
        ):
            if was.misses_turn and not now.misses_turn:
                yield seat, "lost a turn to the bomb"
            if self.is_card("park-warden") and NAMES[seat] in self.leaders():
                yield seat, f"paid the Warden ${self.losses[NAMES[seat]]}"
            if self.verb == cards.CALL_OF_THE_DISK and now.parts() < was.parts():
                yield seat, f"lost a part, for a {TITLES[self.target % verbs.SWAPS]}"


def check_caption(caption, change, viewer):
    is_own = viewer == change.seat
    if change.is_kept:
        assert (TITLES[change.card] if is_own else "keeps a card") in caption
    elif change.card is not None:
        check_card(caption, change)
    elif change.gone:
        [tile] = change.gone.values()
        [key] = [key for name, key in FINDS.items() if re.search(rf"(^|: ){name}\b", caption)]
        assert key.rstrip("0123456789") == CARDS[tile].key
        points = sum(map(int, re.findall(r"([+-]1) VP", caption)))
        assert points == change.now.score() - change.was.score()
    elif change.verb in (verbs.STEP, verbs.SCAN):
        view, square = change.after.view(viewer), change.now.square
        stack = [SHORT[view.tile(square, depth)] for depth in range(view.heights[square])]
        named = re.findall("|".join(map(re.escape, SHORT)), caption.partition("|")[0])
        assert named == stack[: len(named)] and (named or set(stack) <= {"?"})
    elif change.verb == verbs.BUY:
        assert ("{} is yours" if is_own else "Bought: {}").format(TITLES[change.target]) in caption
    elif change.verb == verbs.SELL:
        assert ("{} is sold" if is_own else "Sold: {}").format(TITLES[change.target]) in caption
    if not is_own and not caption.startswith("Fines"):
        assert caption.startswith(NAMES[change.seat])


def check_card(caption, change):
    detail = caption.partition("|")[2]
    squares = re.findall(r"\b[a-e][1-5]\b", detail)
    if change.is_card("park-warden"):
        fines = re.findall(r"(\w+) (?:leads, and pays )?\$(\d+)", caption)
        assert fines == [(name, str(change.losses[name])) for name in change.leaders()]
        return
    assert TITLES[change.card] in caption
    for amount in re.findall(r"\$(\d+)", detail):
        assert int(amount) == -change.losses[NAMES[change.seat]]
    if change.is_card("downpour"):
        named = re.findall("Copper|Silver|Gold|Ring|Part", detail.title())
        assert sorted(map(SHORT.index, named)) == change.treasures_gone()
        assert all(change.gone[SQUARE_NAMES.index(name)] < TRASH for name in squares)
    elif change.is_card("farmers-tip") or change.is_card("the-disk-hums"):
        shown = list(change.shown())
        assert sorted(squares) == sorted(name for name, _ in shown)
        assert all(TITLES[tile] in detail for _, tile in shown if tile != cards.DISK_PART)
    elif change.verb == cards.CALL_OF_THE_DISK:
        rival, coin = divmod(change.target, verbs.SWAPS)
        assert f"{TITLES[coin]} for {NAMES[rival]}'s" in detail
    elif change.verb in (cards.LIFT, cards.OLD_MAP):
        assert squares == [SQUARE_NAMES[change.target]]
    for name, count in re.findall(r"(\w.*) is (?:up|down) to (\d+)", detail):
        assert (name, int(count)) in [(TITLES[t.card], t.counters) for t in change.now.tools]


def copy_of(game):
    return Game.from_bytes(game.to_bytes())


def pick_move(game, chance):
    """Each verb is as likely, in turn or out of it, so the rare ones come up."""
    by_kind = {}
    for move in game.legal_moves():
        by_kind.setdefault((move & verbs.VERB_MASK, move >> verbs.SEAT_SHIFT > 0), []).append(move)
    return chance.choice(by_kind[chance.choice([*by_kind, (verbs.END_TURN, False)])])


@pytest.mark.parametrize("seed", range(3))
def test_every_caption_and_recap_is_true_and_keeps_secrets(tell, table, redeal, seed):
    count = 2 + seed % 3
    kept = " ".join(event.key for event in EVENTS if event.aim)
    goods = "".join(f"has {seat} gold trash {kept}; " for seat in range(1, count + 1))
    game = table(f"players {count}; seed {seed}; {goods}has 1 disk; has 2 disk; events park-warden")
    chance = random.Random(seed)
    # For each seat, what may be said of the time since its last turn.
    true_lines = [[(0, "drew Park Warden")] + [(n, "paid the Warden $3") for n in (0, 1)]] * count
    undoing, seen = [], Counter()
    for _ in range(160):
        if game.can_undo() and chance.random() < 0.3:
            game.undo()
            told, true_lines = undoing.pop()
            assert tell(game, game.turn) == told
            seen["undo"] += 1
        before, told = copy_of(game), tell(game, game.turn)
        undoing.append((told, true_lines))
        game.apply(move := pick_move(game, chance))
        if game.over:
            break
        change = Change(before, move, game)
        true_lines = [
            ([] if move == verbs.END_TURN and seat == before.turn else lines) + change.recap_lines()
            for seat, lines in enumerate(true_lines)
        ]
        viewer = chance.choice([*range(count), ONLOOKER])
        for seat in (change.seat, viewer):
            is_told = change.seat == game.turn and change.verb not in (verbs.STEP, verbs.SCAN)
            if is_told or seat == change.seat:
                check_caption(tell(game, seat)[0], change, seat)
        assert tell(redeal(game, viewer, seed), viewer) == tell(game, viewer)
        caption, recap = tell(game, game.turn)
        check_recap(recap, true_lines[game.turn])
        if change.seat != game.turn:
            seen["cut-in"] += 1
            assert caption == told[0], "a cut-in leaves the caption of the turn's own player alone"
            assert any(
                re.sub(r" x\d+$", "", text) == change.recap_lines()[0][1] for _, text in recap
            )
    assert seen["undo"] and seen["cut-in"]


def check_recap(recap, true_lines):
    assert len(set(recap)) == len(recap)
    for seat, text in recap:
        text, _, times = text.partition(" x")
        text = text.removesuffix(" treasures")
        assert 0 < int(times or 1) <= true_lines.count((seat, text)), text
