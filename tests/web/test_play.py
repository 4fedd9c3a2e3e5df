"""The page plays as the simulator does, by every kind of control."""

import io

import pytest
from PIL import Image

from browser import DEVICES, SET_HIDDEN
from browser.games import Recorder, disk_of_doom_game
from paydirt.play.samples import samples_of

CONTROLLER = """
window.controller = { index: 0, axes: [0, 0], buttons: [], mapping: "standard" };
navigator.getGamepads = () => [null, controller];"""
CONTROLLER_BUTTONS = {"a": 0, "b": 1, "select": 8, "start": 9, "up": 12, "down": 13}
CONTROLLER_STICK = {"left": [-0.9, 0.3], "right": [0.9, -0.3]}
# The axes of two controllers that the browser has no layout for. Each has a trigger, resting at -1.
HAT = {"up": -1, "right": -3 / 7, "down": 1 / 7, "left": 5 / 7}
PAD = {"up": [0, -1], "right": [1, 0], "down": [0, 1], "left": [-1, 0]}
UNKNOWN_CONTROLLERS = {
    "hat": lambda key: [0, 0, -1, HAT.get(key, 9 / 7), -1],
    "two axes": lambda key: [0, 0, -1, 0, *PAD.get(key, [0, 0])],
}

NOTES = """
window.played = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  played.push(this.buffer);
  window.sound = this.context;
  start.call(this, when);
};"""
BECOMES = """(state) => new Promise((resolve) => {
  const check = () => sound.state === state && resolve(true);
  sound.onstatechange = check;
  check();
  AbortSignal.timeout(10000).onabort = () => resolve(false);
})"""


@pytest.fixture(scope="module")
def wander():
    """Every key, with the title screen and the pause menu to answer them."""
    recorder = Recorder()
    recorder.keys("right left start down down up b select b a")
    assert len({press.digest for press in recorder.presses}) > 5
    return recorder


def test_a_whole_game_of_eureka_by_touch_on_a_phone(visit, eureka):
    tab = visit("small-phone")
    tab.repeat(eureka.presses, type(tab).touch)
    assert tab.page.evaluate("[visualViewport.scale, scrollY, `${getSelection()}`]") == [1, 0, ""]
    shot = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    box = tab.page.locator("#screen").bounding_box()
    x, y = 2 * round(box["x"]), 2 * round(box["y"])
    assert shot.crop((x, y, x + 480, y + 384)) == eureka.picture().resize((480, 384), Image.NEAREST)


def test_a_whole_game_of_disk_of_doom_by_keyboard_on_a_desktop(visit):
    visit().repeat(disk_of_doom_game().presses)


def test_the_mouse_works_every_key_and_typing_meant_for_the_page_works_none(visit, wander):
    tab = visit()
    for key in ("Control+x", "Alt+Enter", "m", "ArrowRight", "x", "Escape"):
        tab.page.keyboard.press(key)
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    tab.repeat(wander.presses, type(tab).click)


def test_a_controller_works_every_key(visit, wander):
    def push(tab, key):
        buttons = {CONTROLLER_BUTTONS.get(key, 5): {"pressed": True}}
        held = {"buttons": {str(n): b for n, b in buttons.items()}}
        for state in (
            held | {"axes": CONTROLLER_STICK.get(key, [0, 0])},
            {"buttons": [], "axes": [0.2, 0]},
        ):
            tab.page.evaluate(
                "(state) => { Object.assign(controller, state); passTime(100) }", state
            )

    visit(script=CONTROLLER).repeat(wander.presses, push)


@pytest.mark.parametrize("axes_for", UNKNOWN_CONTROLLERS.values(), ids=UNKNOWN_CONTROLLERS)
def test_the_direction_pad_of_an_unknown_controller_works(visit, wander, axes_for):
    def push(tab, key):
        for held in (None, key, None):
            buttons = [{"pressed": CONTROLLER_BUTTONS.get(held) == n} for n in range(10)]
            state = {"mapping": "", "axes": axes_for(held), "buttons": buttons}
            tab.page.evaluate("(s) => { Object.assign(controller, s); passTime(100) }", state)

    visit(script=CONTROLLER).repeat(wander.presses, push)


def test_space_presses_a_button_of_the_page_that_has_the_focus(visit):
    tab = visit()
    title = tab.settle()
    tab.page.focus("#open-menu")
    tab.page.keyboard.press("Space")
    assert tab.page.is_visible("#menu") and tab.settle() == title


def test_a_notice_covers_neither_the_picture_nor_a_button(visit):
    tab = visit("phone", script="navigator.standalone = true;")
    for device in DEVICES.values():
        tab.page.set_viewport_size(device["viewport"])
        tab.next_frame()
        notice = tab.page.locator("#notice").bounding_box()
        for part in tab.page.locator("#screen, .control, #open-menu").all():
            assert not overlap(part.bounding_box(), notice), device


def test_it_fits_every_phone_either_way_up_with_whole_pixels_and_large_buttons(visit):
    tab = visit("odd-phone")
    page, scale = tab.page, DEVICES["odd-phone"]["device_scale_factor"]
    for name in DEVICES.keys() - {"desktop"}:
        size = DEVICES[name]["viewport"]
        page.set_viewport_size(size)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.locator("#case").bounding_box() == pytest.approx({"x": 0, "y": 0} | size, abs=1)
        boxes = [part.bounding_box() for part in page.locator("#screen, .control").all()]
        for box in boxes:
            assert 0 <= box["x"] <= size["width"] - box["width"], name
            assert 0 <= box["y"] <= size["height"] - box["height"], name
            assert min(box["width"], box["height"]) >= 35, name  # And 10 more around each.
            assert not any(overlap(box, boxes[0]) for box in boxes[1:]), name
        assert boxes[0]["width"] >= 240, name
        assert page.locator("#open-menu").bounding_box()["height"] >= 43.9, name
        assert round(boxes[0]["width"] * scale) % 160 == 0, name


def overlap(a, b):
    return all(
        a[start] < b[start] + b[length] and b[start] < a[start] + a[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def test_sound_starts_with_the_first_touch_and_has_the_window_s_samples(visit):
    recorder = Recorder()
    recorder.keys("right")
    recorder.wait(3000)
    in_the_window = [list(samples_of(note)) for note in recorder.hardware.notes]
    tab = visit("phone", script=NOTES)
    tab.touch("right")
    tab.page.evaluate("passTime(1000)")
    played = tab.page.evaluate("played.map((b) => [...b.getChannelData(0)].map((v) => v * 32768))")
    assert len(played) > 5 and all(samples in in_the_window for samples in played)
    assert tab.page.evaluate("played[0].sampleRate") == 11025
    assert tab.page.evaluate(BECOMES, "running")
    tab.page.evaluate("passTime(63000)")  # The screen dims, and the music stops.
    assert tab.page.evaluate(BECOMES, "suspended")


def test_it_runs_few_frames_when_idle_and_none_when_hidden(visit, wander):
    tab = visit(script=CONTROLLER)
    tab.page.evaluate(SET_HIDDEN, True)
    assert tab.page.evaluate("passTime(10000)") == 0
    tab.page.evaluate("navigator.getGamepads = () => []")
    tab.page.evaluate(SET_HIDDEN, False)
    tab.page.evaluate("passTime(63000)")  # Until the music stops.
    assert 0 < tab.page.evaluate("passTime(10000)") <= 50
    tab.type("b")  # This only wakes the screen.
    tab.settle()
    tab.repeat(wander.presses[:3])
