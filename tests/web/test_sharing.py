"""The dig of the day, and the Share button."""

import io

from browser.games import Recorder, digest_of
from eureka.codes import code_for
from paydirt.levels import compile_levels
from paydirt.outside.sharing import Sharing
from pilots import eureka

# It is already February in Greenwich, but not where the player is.
NEW_YORK_EVENING = """window.Date = class extends Date {
  constructor(time = "2027-02-01T02:00Z") { super(time); }
  getTimezoneOffset = () => 300;
};"""
SHARE_SHEET = "() => { navigator.share = async ({ text }) => (window.shared = text) }"


def test_the_day_s_result_is_shared_or_copied_with_one_press(visit, address):
    tab = visit(script=NEW_YORK_EVENING)
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expected = Recorder(
        code=Sharing(io.BytesIO(compile_levels(None))).code_of_the_day("2027-01-31")
    )
    tab.page.click("#open-menu")
    tab.page.click("#dig-of-the-day")
    tab.next_frame()
    assert tab.settle() == digest_of(expected) and not tab.page.is_visible("#share")
    eureka.play(expected, eureka.hasty)
    tab.repeat(expected.presses)

    game = eureka.game_on(expected)
    link = f"{address}?code={code_for(game.level, game.seed, 0, game.score)}"
    message = f"Paydirt, dig of the day 2027-01-31: I made {game.score}. {link}"
    tab.page.click("#share")
    tab.page.wait_for_selector("#notice:has-text('Copied')")
    assert tab.page.evaluate("navigator.clipboard.readText()") == message
    tab.page.evaluate(SHARE_SHEET)
    tab.page.click("#share")
    assert tab.page.evaluate("shared") == message
    tab.type("b")
    tab.settle()
    assert not tab.page.is_visible("#share")
