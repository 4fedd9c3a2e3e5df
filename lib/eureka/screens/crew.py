"""Asks who is playing Eureka!."""

from eureka.session import GameSession
from handheld.app import App
from handheld.players import Player, Players
from handheld.screens.player_picker import PlayerPicker
from handheld.text import phrase


class Crew(PlayerPicker):
    """It leads to the map, or else to the friend's code that came by a link."""

    session: GameSession

    def __init__(self, app: App, is_link: bool = False) -> None:
        super().__init__(app, phrase("eureka/session", "who"), self.admit, (), self.go_back)
        self.is_link = is_link
        players = Players(app.saves)
        if players.is_new:  # A newcomer is not held up by a choice of one.
            self.admit(players.current)

    def admit(self, player: Player) -> None:
        Players(self.app.saves).choose(player)
        self.session.seat(player)
        if self.is_link:
            self.session.go_to("eureka.screens.codes.Codes", self.app.code)
        else:
            self.session.show_map()

    def go_back(self) -> None:
        """To the map if that is where they were, though its owner may have been erased."""
        if hasattr(self.session, "player"):
            self.admit(self.players.current)
        else:
            self.stage.leave()
