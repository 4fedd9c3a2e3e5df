"""What the play screen asks before a move that may be a slip. It is loaded only to ask."""

from eureka.mine import POINTS_PER_GEM
from eureka.moves import END, ROLL
from eureka.screens.play import Play
from handheld.text import words


def check(play: Play, move: int) -> None:
    """The move rolls past the flag, ends the game, or scores a layer for nothing."""
    game, mine, ask = play.game, play.mine, play.stage.ask
    stay = play.cursor.settle

    def confirm(chosen: int = move) -> None:
        """The move is made once the question has left the screen, and no press comes between."""
        play.stage.guard(1, every_key=True)
        play.perform(map(play.make, [chosen]))  # A generator would keep this module in memory.

    def undo() -> None:
        while game.can_undo():
            play.undo()

    if move not in (ROLL, END):
        ask("eureka/play/score-nothing", None, confirm)
    elif play.may_go_down():
        page = "rockfall" if mine.has_rockfall(game.round_start) else mine.roof()
        gems = mine.gems(game.round_start)
        question = words("eureka/deep/" + page, points=POINTS_PER_GEM, gems=gems)
        dig_on = stay if game.refusal(ROLL) else confirm
        if page == "sound":  # The first answer is the one that a habit gives.
            ask(question, dig_on, lambda: confirm(END))
        else:
            ask(question, lambda: confirm(END), dig_on)
    elif mine.could_go_on():
        ask("eureka/play/end-boom" if mine.would_boom() else "eureka/play/end-early", stay, confirm)
    elif mine.would_boom() and game.can_undo():
        ask("eureka/play/undo-boom", stay, undo, confirm)
    else:
        play.make(move)
