"""A save file from each released format, which every later release must open whole."""

import zlib
from pathlib import Path

from pilots import disk_of_doom, eureka, go_home
from pilots.saves import saved, switch_on


def test_format_1(machine):
    image = zlib.decompress((Path(__file__).parents[1] / "format-1.sav.zlib").read_bytes())
    machine.hardware.drive.put("paydirt.sav", image)
    machine.shortest_sleep_ms = 200
    switch_on(machine)
    assert machine.evaluate("app.settings['volume']") == 1

    machine.keys("a")
    table = disk_of_doom.game_on(machine)
    assert [(table.players[seat].score(), table.players[seat].cash) for seat in range(3)] == [
        (0, 4),
        (2, 4),
        (0, 19),
    ]
    assert len(table.moves) == 19 and disk_of_doom.play(machine).over

    go_home(machine)
    machine.keys("left a")
    assert machine.evaluate("app.scene.labels") == ["ADA", "MWW", "Z 9", "New"]
    machine.keys("a")
    captions = machine.evaluate("app.scene.captions")
    notes = [note for row in captions[:2] for _, note in row[1:]]
    assert notes[:7] == ["273", "233", "168", "198*", "223", "178", "begun"]
    assert [eureka.booklet_of(machine, player).best(7) for player in range(3)] == [223, 263, 188]

    machine.keys("a a")
    game = eureka.game_on(machine)
    assert (game.level, game.mine.round, game.score, len(game.moves)) == (7, 5, 120, 30)
    assert eureka.play(machine).over


def test_format_2(machine):
    image = zlib.decompress((Path(__file__).parents[1] / "format-2.sav.zlib").read_bytes())
    machine.hardware.drive.put("paydirt.sav", image)
    machine.shortest_sleep_ms = 200
    records = saved(switch_on(machine))
    assert len(records) == 14 and records["wins"].endswith(b"sniffer 0 1")
    assert len(records["disk_of_doom/album0"]) == 15
    assert machine.evaluate("app.settings['volume']") == 1
    bests = [eureka.booklet_of(machine).best(level) for level in range(1, 9)]
    assert bests == [273, 233, 168, 198, 223, 178, 223, 310]

    machine.keys("a")
    table = disk_of_doom.game_on(machine)
    assert [(player.score(), player.cash) for player in table.players] == [(2, 4), (-1, 14), (1, 5)]
    assert len(table.moves) == 20

    for record, stands in (("eureka/game0", (6, 3, 16, 20)), ("eureka/game-deep0", (3, 2, 0, 9))):
        switch_on(machine).execute(f"app.stage.enter('eureka', {record!r})")
        machine.frame()
        machine.settle()
        game = eureka.game_on(machine)
        assert (game.level, game.mine.round, game.score, len(game.moves)) == stands
