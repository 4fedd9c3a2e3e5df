"""Films the README's GIF: the best moments of real games, played by button presses."""

from disk_of_doom.game import Game as DoomGame
from disk_of_doom.position import BY_DISK, HARD, PERSON
from eureka.game import Game
from eureka.layers import EUREKA
from paydirt.levels import load_levels
from paydirt.machine import Machine
from paydirt.play.gif import GifRecorder
from pilots import deep_dig, disk_of_doom, eureka, pick, plant

_FRAME_MS = 50
_PAUSE_MS = 200
_LOOK_MS = 1800
_PLAYERS = b"0\n0 player5 Ada\n1 player8 Ben\n2 player10 Zoe"
_DICE_SEED = 4  # Five alike comes up, and the duel is close.
_DUEL_ROUNDS = range(6, 10)  # Long enough to dig up the field, and quick to find.
_MOVES_FILMED = 12


class Camera:
    """Stands in for the handheld while it is filmed, pausing after a press as a person would."""

    def __init__(self, machine: Machine) -> None:
        self.gif = GifRecorder(zoom=3)
        self.evaluate = machine.evaluate
        self._machine = machine

    def keys(self, names: str) -> None:
        for key in names.split():
            self._machine.tap(key)
            self.linger(_PAUSE_MS)

    def linger(self, ms: int = _LOOK_MS) -> None:
        while self._machine.busy or ms > 0:
            ms -= _FRAME_MS
            self._machine.wait(_FRAME_MS)
            self.gif.add(self._machine.picture(), _FRAME_MS)


def film() -> GifRecorder:
    machine = Machine(seed=3)
    machine.power_on()
    machine.settle()
    camera = Camera(machine)
    camera.linger()
    eureka.plant_booklet(machine, levels_won=8, open_chapters=2)
    plant(machine, {"players": _PLAYERS})
    for part in (_five_alike, _duel, _deep_dig, _disk):
        part(machine, camera)
    return camera.gif


def _headstrong(game: Game) -> bytes:
    """Takes Petey's advice in every round but one, so that their scores differ."""
    return eureka.hasty(game) if game.mine.round == 2 else eureka.advised(game)


def _five_alike(machine: Machine, camera: Camera) -> None:
    game = Game(load_levels()[0].setup, seed=_DICE_SEED, level=1)
    eureka.resume(machine, game)
    ahead = Game.from_bytes(game.to_bytes())
    while not ahead.mine.scored >> EUREKA & 1:
        best_round = ahead.mine.round
        ahead.apply(_headstrong(ahead)[0])
    while game.mine.round < best_round or not game.mine.scored >> EUREKA & 1:
        move = _headstrong(game)[0]
        is_near = game.mine.round >= best_round - 1
        eureka.make(camera if is_near else machine, game, move)
    camera.linger(_PAUSE_MS)
    game, last = eureka.hurry(machine, _headstrong)
    eureka.make(machine, game, last)
    camera.linger()


def _duel(machine: Machine, camera: Camera) -> None:
    eureka.point_at_button(machine, "duel")
    camera.linger(_LOOK_MS // 2)
    machine.keys("a")
    pick(machine, "Ben")
    game, last = eureka.hurry(machine)
    eureka.make(machine, game, last)
    camera.linger()


def _deep_dig(machine: Machine, camera: Camera) -> None:
    plant(machine, {"players": _PLAYERS})  # Ada again.
    deep_dig.plant_run(machine, deep_dig.run_at(3, 12, gems=16), best=5)
    machine.keys("a")
    camera.linger(_LOOK_MS // 2)
    camera.keys("a")
    camera.linger(_LOOK_MS // 2)
    deep_dig.leave_shop(machine)
    camera.keys("right")
    camera.linger()


def _won_by_the_disk() -> DoomGame:
    """A duel, a few moves before the first seat digs up the last part."""
    for seed in range(1000):
        game = DoomGame(seed, (PERSON, HARD), 0)
        while not game.over:
            soil = sum(game.heights)
            game.apply(disk_of_doom.clever_move(game))
        is_dug_up = game.ending == BY_DISK and sum(game.heights) < soil
        if is_dug_up and game.winners == [0] and game.round in _DUEL_ROUNDS:
            earlier = DoomGame(seed, (PERSON, HARD), 0)
            while earlier.round < game.round - 1:
                earlier.apply(game.moves[len(earlier.moves)])
            if len(game.moves) - len(earlier.moves) <= _MOVES_FILMED:
                return earlier
    raise LookupError("no duel was won by the Disk")


def _disk(machine: Machine, camera: Camera) -> None:
    machine.power_cycle()
    machine.settle()
    machine.keys("down")
    disk_of_doom.open_setup(machine)
    disk_of_doom.start(machine, (PERSON, HARD))
    game = _won_by_the_disk()
    game.players[0].profile = machine.evaluate("app.saves.read('disk_of_doom/seats')[0]")
    disk_of_doom.resume(machine, game)
    for _ in disk_of_doom.playing(camera):
        camera.linger(2 * _PAUSE_MS)
    camera.linger()
    camera.keys("a")
