"""Touching the picture, and typing."""

from browser.games import Recorder, digest_of
from pilots import open_keyboard, type_in


def swipe(tab, start, end):
    devtools = tab.page.context.new_cdp_session(tab.page)
    for kind, places in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        points = [dict(zip("xy", tab.on_picture(*place), strict=True)) for place in places]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_hints_are_buttons_and_a_swipe_moves_the_cursor(visit):
    def on_picture(tab, key):
        hints = {"a": 10, "b": 55, "select": 100, "start": 145}
        swipes = {"left": (40, 70), "right": (120, 55), "up": (85, 20), "down": (70, 100)}
        if key in hints:
            tab.page.touchscreen.tap(*tab.on_picture(hints[key], 123))
        else:
            swipe(tab, (80, 60), swipes[key])

    expected = Recorder()
    expected.keys("right left start down down up b select b a")
    visit("phone").repeat(expected.presses, on_picture)


def test_any_other_tap_points_at_the_button_and_presses_nothing(visit):
    tab = visit(
        "phone", script="Element.prototype.animate = function () { this.classList.add('shown') }"
    )
    title = tab.settle()
    tab.page.touchscreen.tap(*tab.on_picture(40, 90))
    assert tab.settle() == title
    assert tab.page.get_attribute(".control.shown", "data-key") == "a"
    assert tab.page.is_visible("#pointer.shown")


def test_a_name_can_be_typed_or_pasted(visit):
    tab, expected = visit(), Recorder()
    open_keyboard(expected)
    tab.repeat(expected.presses)
    for key in ("f", "a", "y", "Backspace", "m"):
        tab.page.keyboard.press(key)
    tab.page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", " Éz\\n");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    type_in(expected, "FAMEZ")
    assert tab.settle() == digest_of(expected) and not tab.page.is_visible("#menu")
