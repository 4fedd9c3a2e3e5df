"""The ways into a run: starting one, and going on with the one that is saved."""

from eureka.deep_dig import Run
from eureka.progress.deep_run import Depths, SavedRun
from eureka.screens.deep_dig.scenery import stratum_at
from eureka.session import GameSession
from handheld.text import words


def load_run(session: GameSession) -> SavedRun:
    return SavedRun.from_bytes(session.app.saves.read(session.run_record()))


def saved_run(session: GameSession) -> SavedRun | None:
    """The run that is still to go on. A dig that was left on its outcome is counted first."""
    saves = session.app.saves
    try:
        saved = load_run(session)
    except ValueError:
        saves.set_aside(session.run_record())
        return None
    if saved.game and saved.game.over:
        goes_on = saved.finish(saved.game, Depths(saves, session.player.number))
        saves.write(session.run_record(), saved.to_bytes() if goes_on else b"")
        return saved if goes_on else None
    return saved


def save_run(session: GameSession, saved: SavedRun) -> None:
    """Between digs. It is on the drive before any shaft is seen."""
    session.app.saves.write(session.run_record(), saved.to_bytes())
    session.app.saves.hurry()


def go_on(session: GameSession, saved: SavedRun) -> None:
    """Go to the screen that the run needs. Between digs, it must have been saved."""
    if saved.game:
        from eureka.screens.starts import take_up

        take_up(session, saved.game, (saved.game.mine.setup.flag,), "target", saved.to_bytes())
        session.scenery = f"stratum{stratum_at(saved.run.depth)}"
    elif saved.run.wares:
        session.go_to("eureka.screens.deep_dig.shop.KitShop")
    else:
        session.go_to("eureka.screens.deep_dig.shafts.Shafts")


def resume(session: GameSession) -> None:
    session.resume(session.run_record(), lambda _: go_on(session, load_run(session)))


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
