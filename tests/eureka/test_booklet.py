from eureka.booklet import UNPLAYED, Booklet


def test_only_a_better_result_replaces_the_best():
    booklet = Booklet(b"", 0, 0)
    assert booklet.best(25) == UNPLAYED
    assert [booklet.enter(25, score, False) for score in (0, 250, 249, 250)] == [1, 1, 0, 0]
    assert booklet.best(25) == 250 and booklet.best(24) == UNPLAYED


def test_matching_a_hinted_result_unaided_clears_its_mark():
    booklet = Booklet(b"", 0, 0)
    booklet.enter(1, 999, True)
    assert booklet.best(1) == 999 and booklet.was_hinted(1)
    assert booklet.enter(1, 999, False) and not booklet.was_hinted(1)
    assert not booklet.enter(1, 999, True)


def test_players_and_level_sets_keep_apart_and_the_oldest_set_gives_way():
    record = b""
    for level_set in range(1, 6):
        for player in range(3):
            booklet = Booklet(record, level_set, player)
            booklet.enter(3, 100 * level_set + player, False)
            record = booklet.to_bytes()
    assert [Booklet(record, level_set, 2).best(3) for level_set in range(1, 6)] == [
        UNPLAYED,
        *(202, 302, 402, 502),
    ]
    erased = Booklet(record, 3, 1)
    erased.erase()
    bests = [Booklet(erased.to_bytes(), 5, player).best(3) for player in range(3)]
    assert bests == [500, UNPLAYED, 502]
