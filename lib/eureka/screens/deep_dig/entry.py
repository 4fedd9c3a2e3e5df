"""The ways into a run: starting one, and going on with the one that is saved."""

from __future__ import annotations

from micropython import const

from eureka.deep_dig import Run
from eureka.progress.deep_run import SavedRun
from eureka.progress.depths import Depths
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.session import GameSession


def saved_run(session: GameSession) -> SavedRun | None:
    try:
        return SavedRun.from_bytes(session.app.saves.read(session.run_record()))
    except ValueError:
        return None


def save_run(session: GameSession, saved: SavedRun) -> None:
    """Between digs. It is on the drive before any shaft is seen."""
    session.app.saves.write(session.run_record(), saved.to_bytes())
    session.app.saves.hurry()


def go_on(session: GameSession, saved: SavedRun | None) -> None:
    """Go to the screen that the run needs."""
    if not saved:
        session.show_map()
    elif saved.game:
        target = saved.run.targets[saved.run.chosen]
        session.take_up(saved.game, (target,), "target", saved.to_bytes())
    else:
        session.go_to("eureka.screens.deep_dig.shafts.Shafts", saved)


def resume(session: GameSession) -> None:
    go_on(session, saved_run(session))


def offer_run(session: GameSession, seed: int, flags: int = 0, to_beat: int = 0) -> None:
    """Start a run, asking first if that gives up another. The code of the run in hand goes on."""

    def start() -> None:
        best = Depths(session.app.saves, session.player.number).unaided
        saved = SavedRun(Run(seed), flags, to_beat, best)
        save_run(session, saved)
        go_on(session, saved)

    begun = saved_run(session)
    if not begun:
        start()
    elif flags and begun.run.seed == seed:
        go_on(session, begun)
    else:
        session.stage.ask(words("eureka/deep/give-up", dig=begun.run.depth + 1), None, start)
