"""Ties Pig's rules to its screens. Saving, resuming and restarting come with Session."""

from handheld.session import Session, fresh_seed
from pig.rules import Pig


class GameSession(Session):
    game: Pig
    rules = Pig
    play_scene = "pig.screens.Play"
    result_scene = "pig.screens.Result"
    keeps_ending = True  # So that switching off does not lose the result.

    def new_game(self) -> Pig:
        return Pig(fresh_seed())

    def finish(self) -> None:
        self.app.saves.write(self.record, b"")
        self.stage.leave()
