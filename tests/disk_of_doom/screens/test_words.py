"""What the screens say is true, is about what happened, and fits."""

import re

import pytest

from disk_of_doom.cards import (
    BIG_SHOVEL,
    CARDS,
    DISK_PARTS,
    FIRST_EVENT,
    PIECES,
    REPAIR_PRICE,
    SPADE,
)
from disk_of_doom.game import Game
from disk_of_doom.position import EASY, HARD, PERSON, STACK
from disk_of_doom.progress.album import VARIETIES, find_of, key_of
from paydirt.assets import books_in, pictures_in
from paydirt.contents import source_files
from pilots import labels, plant, screen
from pilots.disk_of_doom import pick, position, resume

BOOKS, PICTURES = books_in(source_files()), pictures_in(source_files())
WIDEST_NAME = "MMMMMMMM"


def section(name):
    book, _, heading = f"disk_of_doom/{name}".rpartition("/")
    return BOOKS[book][heading]


def caption(simulator):
    message = simulator.app.scene.message
    return " ".join(filter(None, (message.heading, message.note, message.detail)))


def alone(lines):
    return position(lines, (PERSON, EASY))


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("stack a1 trash; events coffee; scan", "Beep! Trash"),
        ("stack a1 trash; events coffee; scan; move right", "At b1: you haven't scanned it."),
        ("seen 2 b1 1; move right", "A rival has seen the top tile."),
        ("stack b1 gold gold; move right", "Tiles left here: 2"),
        ("has 1 trash; stack a1 trash; events coffee; dig", "trash, -1 VP"),
        ("has 1 expert-detector; stack a1 gold trash ring; scan", "Gold, Trash, Ring"),
        ("stack b1 copper copper copper copper; seen 1 b1 1 2 3 4; move right", "Copper 1 VP"),
        ("has 1 wide-coil; stack b1 ring; scan right", "Next door at b1: Ring"),
        ("soil none; stack c3 trash trash trash gold; events farmers-tip", "nothing new"),
        ("soil none; stack c3 trash disk; events the-disk-hums", "calls from c3"),
        ("soil none; stack c3 gold trash; events downpour", "washed away Gold at c3"),
        ("soil none; stack c3 gold trash; seen 1 c3 1; events downpour", "your Gold at c3"),
        ("soil none; stack c3 disk trash trash; events downpour", "buried anew"),
        (
            "soil none; stack a1 disk trash; stack b1 gold trash; events downpour",
            "Lost: ",
        ),
        ("events park-warden", "Fines: Guest 1 $3, Dozy $3"),
        ("has 1 collector disk; play collector disk", "Sold for $20, and buried anew"),
        ("has 1 trash trash; events scrap-dealer", "brings in $3"),
        ("has 2 gold; cash 2 1; events park-warden", "Dozy leads, and pays $1"),
        ("has 1 lift; events coffee; play lift c3", "Lift! Off to c3!"),
        ("has 1 collector gold; events coffee; play collector gold", "Gold Coin fetches $"),
        ("has 1 duct-tape; counters 1 8 1; play duct-tape shovel", "Shovel is up to 6"),
        ("counters 1 8 1; events stony-ground", "Small Shovel is down to 0"),
    ],
)
def test_a_caption_tells_the_outcome(simulator, lines, said):
    resume(simulator, alone(lines))
    assert said in caption(simulator)


def test_no_dig_or_scan_is_offered_where_no_soil_is_left(simulator, says):
    resume(simulator, alone("stack a1 empty; events coffee; dig"))
    assert "Pack" in says(simulator) and not re.search(r"\b(Dig|Scan)\b", says(simulator))


def test_a_step_leaves_no_stale_caption(simulator, says):
    resume(simulator, alone("stack a1 trash; events coffee"))
    simulator.keys("b right")
    assert "Beep" not in says(simulator) and "b1" in says(simulator)


def test_with_no_ap_the_caption_says_what_can_still_be_done(simulator, says):
    resume(simulator, alone("has 1 bicycle; stack a1 empty empty empty; events coffee; dig; dig"))
    simulator.keys("b")
    assert "step for free" in says(simulator) and "Coffee" in says(simulator)


def test_every_event_is_named_as_it_is_drawn(simulator, says):
    names = section("cards/cards")
    for card in CARDS[FIRST_EVENT:]:
        resume(simulator, alone(f"events {card.key}"))
        assert (
            names[card.key].split(" | ")[0] in says(simulator)
            and simulator.app.scene.message.detail
        )


def test_a_kept_card_is_still_named_after_someone_else_butts_in(simulator, says):
    resume(simulator, position("events pocket-change coffee; scan; end; seat 1 repair detector 1"))
    simulator.keys("a")
    assert "Coffee goes in your pack" in says(simulator)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("has 1 disk; stack a1 disk", "One more part wins"),
        ("has 1 gold gold gold gold gold; stack a1 copper", "just one more VP"),
    ],
)
def test_being_one_step_from_either_win_is_announced(simulator, says, lines, said):
    resume(simulator, alone(lines + "; events coffee"))
    simulator.keys("a")
    assert screen(simulator) == "Alert" and said in says(simulator)


def test_being_robbed_is_announced_however_much_you_hurry(simulator, says):
    game = position("has 1 disk; has 2 disk copper call-of-the-disk; end", (PERSON, HARD))
    plant(simulator, {"disk_of_doom/game": game.to_bytes()})
    for _ in range(90):
        simulator.tap("a")
    assert screen(simulator) == "Alert" and "Magpie takes Guest 1's part" in says(simulator)


def test_a_stolen_part_is_the_one_that_flies_in_and_the_coin_is_named(simulator, says):
    resume(simulator, alone("has 2 disk; has 1 disk silver call-of-the-disk; events coffee"))
    simulator.keys("select")
    pick(simulator, "call-of-the-disk")
    simulator.keys("a")
    assert simulator.app.scene.entry.amount == 0 and "for a Silver Coin" in says(simulator)


def test_nobody_cuts_in_before_a_part_has_been_announced(simulator):
    resume(simulator, position("stack a1 disk; events coffee"))
    simulator.keys("a")
    simulator.tap("a")
    simulator.keys("start")
    assert screen(simulator) == "Pause" and "Act out of turn" not in labels(simulator)


def test_call_of_the_disk_says_what_it_lacks(simulator, says):
    resume(simulator, alone("has 2 disk; has 1 disk disk call-of-the-disk; events coffee"))
    simulator.keys("select")
    pick(simulator, "call-of-the-disk")
    assert "need a coin or ring" in says(simulator)


def test_hurrying_three_computers_leaves_out_nothing_that_mattered(simulator, says):
    stacks = (
        "soil none; stack c2 gold trash trash; stack c3 disk trash trash; stack c4 ring trash trash"
    )
    lines = f"players 4; {stacks}; stack c1 trash; events coffee downpour; move down; move up"
    resume(simulator, position(lines, (PERSON, EASY, EASY, EASY)))
    simulator.tap("a")
    simulator.keys("select")
    assert "saw rain take 3 treasures saw a part buried anew" in says(simulator)


def test_the_cover_and_the_alert_have_room_for_a_long_games_goal(simulator, says):
    game = position("stack a1 gold; events coffee")
    game.goal, game.players[0].treasures = 13, [0] * 11
    resume(simulator, game)
    simulator.keys("a a")  # The simulator fails on clipped or overlapping text.
    assert "First to 13 wins" in says(simulator)


def test_the_scores_at_the_end_add_up(simulator, says):
    goods = "has 1 ring ring gold gold gold gold trash trash trash trash trash rubbish-sack"
    resume(simulator, alone(f"head-start 1 1; {goods}; stack a1 copper; events coffee"))
    simulator.keys("a")
    assert "Guest 1 +1 +7 -1 \x1c7" in says(simulator)


def test_the_numbers_in_the_help_and_the_lesson_are_the_rules_own():
    games = [Game(1, [PERSON] * count) for count in (2, 3, 4)]
    goals = [game.goal for game in games]
    ap = position("events coffee").ap
    pair = next(n for n in range(1, 9) if position("has 1" + " trash" * n).players[0].penalty())
    spelt = ("none", "one", "two", "three", "four", "five")
    claims = {
        "help/goal": [
            f"Every {pair} pieces of trash cost 1 VP",
            "race to {} VP, three to {}, four to {}".format(*goals),
            f"all {spelt[DISK_PARTS]} disk parts",
        ],
        "help/actions": [f"You have {ap} action points"],
        "help/field": [f"starts with {spelt[STACK]} tiles"],
        "help/disk": [f"all {spelt[DISK_PARTS]} parts"],
        "help/tools": [
            f"costs ${REPAIR_PRICE} a use",
            f"{spelt[CARDS[SPADE].amount]} or {spelt[CARDS[BIG_SHOVEL].amount]} tiles deep",
        ],
        "lesson/goal": [f"first to {goals[0]}!"],
        "lesson/points": [f"You get {ap} action points"],
        "lesson/trash": [f"Every {pair} pieces of trash cost you 1 VP"],
    }
    for name, phrases in claims.items():
        text = " ".join(section(name)["text"].split())
        assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_phrase_is_what_its_section_says_and_never_another_sections(simulator):
    def phrase(name, key):
        module = "__import__('sys').modules['handheld.text']"
        return simulator.evaluate(f"{module}.phrase('disk_of_doom/{name}', '{key}')")

    for name in ("captions/own", "captions/rival", "captions/deeds"):
        assert {key: phrase(name, key) for key in section(name)} == section(name)
    with pytest.raises(KeyError, match="scan"):
        phrase("captions/rival", "scan")


def test_every_find_has_a_name_a_line_and_a_picture_of_its_own():
    keys = [
        f"{PIECES[tile].key}{n + 1}" for tile, count in enumerate(VARIETIES) for n in range(count)
    ]
    assert all(key_of(find_of(tile, 0)) == PIECES[tile].key + "1" for tile in range(8))
    assert sorted(keys) == sorted(section("finds/finds"))
    assert len({PICTURES[f"disk_of_doom/finds/{key}"].tobytes() for key in keys}) == len(keys)


def test_every_caption_fits_its_two_lines_with_the_widest_words(simulator):
    width = simulator.app.canvas.text_width
    cards = [text.split(" | ") for text in section("cards/cards").values()]
    finds = [text.split(" | ") for text in section("finds/finds").values()]
    tiles, gear, events = (
        max((name for name, _ in cards[start:end]), key=width)
        for start, end in ((0, 5), (9, FIRST_EVENT), (FIRST_EVENT, None))
    )
    find = max((name for name, _ in finds), key=width)

    def filled(text, **fields):
        fields = {"name": WIDEST_NAME, "other": WIDEST_NAME, "square": "b4", "text": ""} | fields
        return re.sub("{(.*?)}", lambda field: fields.get(field[1], "32"), text)

    lines = [filled(line) for card in cards + finds for line in card]
    for name in (
        "questions/questions",
        "questions/picker",
        "lesson/reminders",
        "pack/excuses",
        "captions/own",
        "captions/rival",
        "hints/hints",
    ):
        for key, text in section(name).items():
            card = {
                "dig": find,
                "is_new": find,
                "buy": gear,
                "repair": gear,
                "sell": tiles,
                "play-on-square": "Old Map",
            }
            worth = "trash, -1 VP" if name == "captions/own" else "-1 VP"
            parts = (
                filled(text, card=card.get(key, events), amount=worth if "{card}" in text else "3")
                + "||"
            ).split("|")
            lines += [f"{parts[0].strip()} {parts[1].strip()}".strip(), parts[2].strip()]
    for name in ("pack/pack", "pack/shop"):
        texts = [
            filled(text.replace("{name} {text}", "Biscuit bought " + gear))
            for text in section(name).values()
        ]
        lines += [line.strip() for text in texts for line in text.split("|")]
    for name in ("captions/outcomes", "hints/reasons"):
        wide = {
            "wore-a-tool": gear,
            "sell": gear if name == "hints/reasons" else tiles,
            "repair": gear,
            "washed-away-own": "Copper",
            "washed-away": "Copper",
            "washed-several": ", ".join(["Copper"] * 4),
        }
        lines += [
            filled(text, card=wide.get(key, tiles), amount="9")
            for key, text in section(name).items()
        ]
    lines += [
        filled(line, goal="7") for text in section("alerts").values() for line in text.split(" | ")
    ]
    fine = filled(section("captions/fines")["each"], amount="3")
    lines += [f"Fines: {fine}, {fine}", section("captions/fines")["caption"].split("| ")[-1]]
    lines += [
        "Biscuit "
        + filled(text, card={"buy": gear, "play": events, "draw": events}.get(key, tiles))
        for key, text in section("captions/deeds").items()
    ]
    for grade in ("easy", "normal", "hard"):
        name = max(section("cast/names")[grade].split(), key=width)
        for text in section("cast/" + grade).values():
            lines += [line if '"' in line else f'{name}: "{line}"' for line in text.split(" | ")]
    assert [line for line in lines if width(line) > 158] == []


def test_the_tails_of_a_name_keep_clear_of_the_figures_in_the_pack(simulator, says):
    game = position("players 2")
    game.players[0].profile = 5
    records = {"players": b"0\n0 player1 Gypgypgy", "disk_of_doom/seats": bytes([5, 0, 4, 4])}
    plant(simulator, records | {"disk_of_doom/game": game.to_bytes()})
    simulator.keys("a a select")  # The simulator fails on letters that touch.
    assert "Gypgypgy's pack" in says(simulator)
