"""The top of the Deep Dig, where runs start and the family's depths are shown."""

from micropython import const

from eureka.codes import SEEDS
from eureka.game import HINTED, marked
from eureka.progress.deep_run import NO_RUN, Depths
from eureka.screens.deep_dig.entry import go_on, offer_run, saved_run
from eureka.screens.deep_dig.scenery import FACE_SIZE, GROUND_Y, ROCK_HEIGHT, paint_rock
from eureka.screens.views.sprites import CAPTION_Y
from eureka.session import GameSession
from handheld.app import App
from handheld.colours import CREAM, GOLD, INK, SAND, STONE
from handheld.keys import SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, HEADER_HEIGHT, LINE, WIDTH
from handheld.players import Player, Players
from handheld.scene import Scene
from handheld.session import fresh_seed
from handheld.text import words

_WORDS = words("eureka/deep/pithead")
_STRATA_SHOWN = (0, 2, 6)
_TYPE_A_RUN = const(1)  # The row of the screen of codes.
_LONGEST_ROPE = const(31)
_LEAST_SCALE = const(6)  # The depth at the end of that rope, until someone goes deeper.


class Pithead(Scene):
    """Each player hangs on a rope as long as their deepest run."""

    session: GameSession
    music = "eureka/theme"
    topic = "deep-dig"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved = saved_run(self.session)  # First, as it may enter a depth.
        self.players = [(Depths(app.saves, each.number), each) for each in Players(app.saves).all]
        self.players.sort(key=lambda each: (-each[0].unaided, -each[0].hinted, each[1].number))

    def paint(self) -> None:
        canvas = self.canvas
        canvas.clear(INK)
        canvas.text(_WORDS["title"], 3, 0, GOLD)
        canvas.text(_WORDS["ours"], BADGE_X - 1, 0, SAND, FLUSH_RIGHT)
        canvas.picture("eureka/deep/pithead", 0, HEADER_HEIGHT)
        for index, depth in enumerate(_STRATA_SHOWN):
            y = GROUND_Y + index * ROCK_HEIGHT
            paint_rock(canvas, depth, y, y + 1)
        pitch = WIDTH // len(self.players)
        scale = max([_LEAST_SCALE] + [max(each.unaided, each.hinted) for each, _ in self.players])
        for index, (depths, player) in enumerate(self.players):
            self.draw_player(depths, player, index * pitch + pitch // 2 + WIDTH % pitch // 2, scale)
        canvas.text(self.describe(), 3, CAPTION_Y, CREAM)
        self.paint_footer()
        action, other = ("go-on", "new") if self.saved else ("start", "code")
        self.show_hints(_WORDS[action], _WORDS["map"], _WORDS[other])

    def draw_player(self, depths: Depths, player: Player, x: int, scale: int) -> None:
        canvas = self.canvas
        depth = max(depths.unaided, depths.hinted)
        y = GROUND_Y + 1 + _LONGEST_ROPE * depth // scale
        canvas.fill(x - 4, GROUND_Y, 8, y - GROUND_Y, INK)
        canvas.fill(x - 1, GROUND_Y, 2, y - GROUND_Y, STONE)
        canvas.fill(x - FACE_SIZE // 2 - 1, y - 1, FACE_SIZE + 2, FACE_SIZE + 2, INK)
        canvas.picture("faces/" + player.face, x - FACE_SIZE // 2, y)
        label = marked(depth, HINTED if depth > depths.unaided else 0)
        if depth > depths.unaided > 0:
            label = f"{depths.unaided} {label}"
        if canvas.text_width(f"{player.name}: {label}") + 3 <= WIDTH // len(self.players):
            label = f"{player.name}: {label}"
        width = max(FACE_SIZE, canvas.text_width(label)) + 2
        canvas.fill(x - width // 2, y + FACE_SIZE, width, LINE + 1, INK)
        ink = GOLD if player == self.session.player else CREAM
        canvas.text(label, x + 1, y + FACE_SIZE, ink, CENTRED)

    def describe(self) -> str:
        if self.saved:
            return _WORDS["waiting"].format(depth=self.saved.run.depth + 1)
        best, player = self.players[0]
        leaders = [other for depths, other in self.players if depths.unaided == best.unaided]
        key = "nobody" if not best.unaided else "leader" if len(leaders) == 1 else "shared"
        return _WORDS[key].format(player=player.name, depth=best.unaided)

    def press(self, key: int) -> None:
        session = self.session
        if key == B:
            session.show_map()
        elif key == A and self.saved:
            go_on(session, self.saved)
        elif key == A and Depths(self.app.saves, session.player.number).last == NO_RUN:
            self.stage.ask("eureka/deep/welcome", self.start)
        elif key == A or key == SELECT and self.saved:
            self.start()
        elif key == SELECT:
            session.go_to("eureka.screens.codes.Codes", None, _TYPE_A_RUN)

    def start(self) -> None:
        offer_run(self.session, fresh_seed() % SEEDS)
