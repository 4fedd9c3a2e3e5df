import io
import struct

import pytest

from eureka.levels import Campaign
from eureka.progress.booklet import MOST_OWN_ENTRIES, RECORD, UNPLAYED, Booklet, Entry, average
from eureka.setup import Setup
from paydirt.contents import game_files
from paydirt.levels import compile_levels
from paydirt.saves import Records
from pilots import eureka, plant

CAMPAIGN = Campaign(io.BytesIO(compile_levels()))


@pytest.fixture
def own(tmp_path):
    """Makes a file of levels: a chapter for each list of how many dice its levels have."""

    def make(*chapters):
        text = ""
        for chapter in chapters:
            text += '[[chapter]]\nname = "Mine"\ntargets = [1, 2, 3, 4]\n'
            for dice in chapter:
                text += f'[[chapter.level]]\nname = "Dig"\ndice = {dice}\ntargets = [1, 2, 3]\n'
        (tmp_path / "own.toml").write_text(text)
        return Campaign(io.BytesIO(compile_levels(tmp_path / "own.toml")))

    return make


def enter(records, levels, number, score, player=0):
    booklet = Booklet(records, player, levels)
    booklet.enter(booklet.key_of(number, levels.level_set, b""), score, score, False)


def bests(records, levels, player=0):
    booklet = Booklet(records, player, levels)
    return [booklet.best(number) for number in range(1, levels.level_count + 1)]


def old_page(level_set, *players):
    """As release 1.0.0 wrote them: for each player, the envelopes opened and then the scores."""
    values = [[opened, *(score + 1 for score in scores)] for opened, *scores in players]
    return struct.pack("<H", level_set) + b"".join(
        struct.pack("<26H", *row, *[0] * (26 - len(row))) for row in values
    )


def test_the_best_is_kept_and_every_unaided_game_is_averaged():
    records = Records()
    booklet = Booklet(records, 0, CAMPAIGN)
    for seed, (score, best) in enumerate(((0, 0), (250, 250), (249, 250))):
        booklet.enter(25, seed, score, False)
        assert booklet.entry(25).unaided == best
    entry = Booklet(records, 0, CAMPAIGN).entry(25)
    assert (entry.unaided, entry.games, average(entry.games, entry.total)) == (250, 3, 166)
    assert booklet.best(24) == UNPLAYED


def test_a_hinted_score_wins_medals_but_never_replaces_an_unaided_one():
    booklet = Booklet(Records(), 0, CAMPAIGN)
    booklet.enter(1, 1, 200, False)
    booklet.enter(1, 2, 999, True)
    assert booklet.best(1) == 999 and booklet.entry(1)[:4] == (200, 999, 1, 200)


def test_a_game_told_twice_is_counted_once():
    records = Records()
    for _ in range(2):
        Booklet(records, 0, CAMPAIGN).enter(1, 5, 200, False)
    assert Booklet(records, 0, CAMPAIGN).entry(1).games == 1


def test_adding_a_level_keeps_the_results_on_the_others_in_view(own):
    records, levels = Records(), own([10, 10], [12])
    for number in (1, 2, 3):
        enter(records, levels, number, 100 + number)
    longer = own([9, 10, 10], [11, 12])
    assert bests(records, longer) == [UNPLAYED, 101, 102, UNPLAYED, 103]
    assert Booklet(records, 0, longer).open_chapters() == 2
    assert bests(records, CAMPAIGN)[:3] == [UNPLAYED] * 3


def test_the_campaigns_results_outlast_any_number_of_own_levels():
    records = Records()
    enter(records, CAMPAIGN, 3, 300)
    booklet = Booklet(records, 0, CAMPAIGN)
    for number in range(200):
        booklet.enter(booklet.key_of(1, 77, Setup.plain(number)), 0, 5, False)
    assert bests(records, CAMPAIGN)[2] == 300 and len(records[RECORD % 0]) < 3000


def test_format_1_pages_are_shared_out_and_erasing_one_player_spares_the_rest(own):
    files = [own([dice, 15]) for dice in (9, 10, 11, 12)]
    pages = [
        old_page(file.level_set, (0, 1), (0, 2), (0, 3, 30 + at)) for at, file in enumerate(files)
    ]
    records = Records()
    records["eureka/results"] = old_page(0, (1, 200, 210), (0,), (0, 230))
    records["eureka/own-results"] = b"".join(pages)
    assert bests(records, CAMPAIGN)[:3] == [200, 210, UNPLAYED]
    assert Booklet(records, 0, CAMPAIGN).open_chapters() == 2
    records.write(RECORD % 0, b"")
    assert bests(records, own([9, 15, 16]), 2) == [3, 30, UNPLAYED], "a level was added meanwhile"
    assert [bests(records, file, 2) for file in files[1:]] == [[3, 31], [3, 32], [3, 33]]
    assert bests(records, files[0], 0) == [UNPLAYED] * 2 and bests(records, CAMPAIGN, 2)[0] == 230


def test_a_full_booklet_says_so_and_drops_only_the_oldest_level_that_is_gone(
    own, make_simulator, tmp_path
):
    records, levels = Records(), own([8, 9])
    enter(records, levels, 1, 111)
    booklet = Booklet(records, 0, levels)
    gone = range(1 << 30, (1 << 30) + MOST_OWN_ENTRIES - 1)
    for key in gone:
        booklet.insert(key, Entry(5, 5, 1, 5, 0))
    booklet.save()
    machine = make_simulator(files=game_files(tmp_path / "own.toml"))
    machine.power_on()
    plant(machine, records)
    eureka.open_map(machine)
    for number, is_told in ((1, False), (2, True)):
        machine.execute(
            f"from eureka.screens import starts; starts.open_level(app.session, {number})"
        )
        machine.wait(500)
        assert (getattr(machine.app.scene, "title", "") == "Your booklet is full") == is_told
    enter(records, levels, 2, 222)
    assert bests(records, levels) == [111, 222]
    assert set(gone) - set(Booklet(records, 0, levels).kept) == {gone[0]}
