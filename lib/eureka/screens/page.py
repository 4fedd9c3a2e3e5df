"""Eureka!'s sheets of a player's page. See `handheld.screens.player_page`."""

from micropython import const

from eureka.game import HINTED, marked, medal
from eureka.levels import Campaign
from eureka.progress.booklet import UNPLAYED, Booklet, Progress, average, share_out_old_results
from eureka.progress.diary import UNKNOWN
from eureka.screens.views.scores import MEDAL_WIDTH, paint_score
from eureka.screens.views.sprites import ICON_WIDTH
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, INK, PEACH, SAND
from handheld.layout import CENTRED, FLUSH_RIGHT, MIDDLE, WIDTH
from handheld.players import MOST_PLAYERS, Player
from handheld.saves import Saves
from handheld.text import phrase, words

_LEVELS = Campaign(open("/assets/levels.bin", "rb"))  # Closed when the page is.
_TOP = const(39)
_MEDAL_PITCH = const(53)
_FIGURES_Y = const(77)
_CELL_WIDTH = const(32)
_CELL_HEIGHT = const(14)
_NOTE_Y = const(109)


def medals(app: App, player: Player) -> str:
    canvas, page = app.canvas, words("eureka/sheets/medals")
    progress = Progress(Booklet(app.saves, player.number, _LEVELS))
    for index in range(3):
        x = 2 + index * _MEDAL_PITCH
        canvas.stamp(Sheet("eureka/medals", MEDAL_WIDTH), index, x, _TOP)
        paint_score(canvas, progress.count(index + 1), x + MEDAL_WIDTH + 11, _TOP + 14)
    entries = [progress.booklet.entry(number) for number in progress.numbers]
    games = sum(entry.games for entry in entries)
    top = max(entry.unaided for entry in entries)
    figures = (
        ("won", page["of"].format(len(entries) - progress.count(0), len(entries))),
        ("games", games),
        ("average", average(games, sum(entry.total for entry in entries)) if games else "-"),
        ("top", "-" if top == UNPLAYED else top),
    )
    _paint_figures(app, page, figures)
    return page["title"]


def bests(app: App, player: Player) -> str:
    """A score for each level, laid out as the map is, with the medal that it is worth."""
    canvas = app.canvas
    progress = Progress(Booklet(app.saves, player.number, _LEVELS))
    levels = progress.levels
    icons = Sheet("eureka/icons", ICON_WIDTH)
    for row in range(levels.chapter_count):
        y = _TOP + row * _CELL_HEIGHT
        for column, number in enumerate(levels.chapter(row + 1).levels):
            x = column * _CELL_WIDTH
            canvas.fill(x + 1, y, _CELL_WIDTH - 1, _CELL_HEIGHT - 1, INK)
            entry = progress.booklet.entry(number)
            score = entry.hinted if entry.unaided == UNPLAYED else entry.unaided
            if score == UNPLAYED:
                canvas.text("-", x + _CELL_WIDTH // 2 + 1, y + 2, SAND, CENTRED)
            else:
                canvas.stamp(icons, medal(score, levels.level(number).targets), x + 1, y + 2)
                shown = marked(score, HINTED if entry.unaided == UNPLAYED else 0)
                canvas.text(shown, x + ICON_WIDTH + 2, y + 2, CREAM)
    canvas.text(phrase("eureka/sheets/bests", "note"), MIDDLE, _NOTE_Y, SAND, CENTRED)
    return phrase("eureka/sheets/bests", "title")


def deep_dig(app: App, player: Player) -> str:
    from eureka.progress.deep_run import Depths
    from eureka.screens.deep_dig.scenery import paint_gallery, paint_rock

    canvas = app.canvas
    page = words("eureka/sheets/deep_dig")
    log = Depths(app.saves, player.number)
    paint_rock(canvas, log.unaided, _TOP - 1, _FIGURES_Y)
    paint_gallery(canvas, MIDDLE - 30, _TOP + 4, 60, 34)
    canvas.text(page["deepest"], MIDDLE, _TOP + 7, PEACH, CENTRED)
    paint_score(canvas, log.unaided, MIDDLE, _TOP + 18)
    figures = (
        ("hinted", marked(log.hinted, HINTED) if log.hinted else "-"),
        ("last", "-" if log.last < 0 else log.marked_last()),
        ("code", "-" if log.last < 0 else log.code.decode()),
    )
    _paint_figures(app, page, figures)
    return page["title"]


def _paint_figures(app: App, page: dict[str, str], figures: tuple[tuple[str, object], ...]) -> None:
    """Each beside its label, at the foot of the sheet."""
    for row, (label, figure) in enumerate(figures):
        y = _NOTE_Y - 2 - 10 * (len(figures) - 1 - row)
        app.canvas.text(page[label], 6, y, PEACH)
        app.canvas.text(str(figure), WIDTH - 5, y, CREAM, FLUSH_RIGHT)


def forget(saves: Saves, number: int) -> None:
    """Whoever is in a duel with this player plays the game out alone."""
    from eureka.progress.diary import Diary

    share_out_old_results(saves)  # Or they would come back later.
    for other in range(MOST_PLAYERS):
        diary = Diary(saves, other)
        if diary.rival == number:
            diary.rival = UNKNOWN
            diary.save()
