import io

from eureka.game import medal
from eureka.layers import LAYERS
from eureka.levels import BUILT_IN, Campaign
from paydirt.levels import compile_levels, load_chapters, load_levels
from paydirt.levels.setups import sidekicks


def pieces_in(level):
    return {piece for layer in range(LAYERS) for piece, _ in sidekicks(level.setup, layer)}


def test_the_board_reads_what_the_file_says():
    campaign = Campaign(io.BytesIO(compile_levels()))
    assert (campaign.level_set, campaign.chapter_count, campaign.level_count) == (BUILT_IN, 5, 25)
    for number, written in enumerate(load_chapters(), start=1):
        chapter = campaign.chapter(number)
        assert (chapter.name, chapter.note.replace("\v", " ")) == (written.name, written.note)
        assert chapter.targets == written.targets
        for level, entry in zip(map(campaign.level, chapter.levels), written.levels, strict=True):
            assert (level.name, level.note.replace("\v", " ")) == (entry.name, entry.note)
            assert (level.targets, level.setup) == (entry.targets, entry.setup)


def test_the_printed_targets_are_kept():
    first = load_chapters()[0]
    assert [level.targets for level in first.levels[:2]] == [(240, 270, 300), (170, 200, 230)]
    assert first.targets == (900, 1050, 1200, 1362)


def test_a_chapters_targets_are_the_sums_of_its_levels():
    for chapter in load_chapters():
        sums = [sum(level.targets[rank] for level in chapter.levels) for rank in range(3)]
        assert list(chapter.targets[:3]) == sums


def test_each_chapter_meets_its_own_sidekick_and_no_later_one():
    first, *later = load_chapters()
    known = {"larry", "diana"}
    assert set().union(*map(pieces_in, first.levels)) == known
    for chapter, new in zip(later, ("double", "rock", "magpie", "flood"), strict=True):
        known.add(new)
        assert pieces_in(chapter.levels[0]) == {new}
        assert all({new} <= pieces_in(level) <= known for level in chapter.levels)


def test_no_level_is_another_with_fewer_dice():
    assert len({level.setup.to_bytes()[1:] for level in load_levels()}) == 25


def test_a_score_equal_to_a_target_earns_the_medal():
    assert [medal(score, (240, 270, 300)) for score in (0, 239, 240, 299, 300)] == [0, 0, 1, 2, 3]
