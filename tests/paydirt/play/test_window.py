import time

import pygame
import pytest
from PIL import Image

from paydirt.machine import Machine
from paydirt.play import case
from paydirt.play.driver import Driver
from paydirt.play.portrait import portrait
from paydirt.play.presses import Recording
from paydirt.play.toolbar import Toolbar
from paydirt.play.view import size_for
from paydirt.play.window import Window
from pilots import open_keyboard, screen

RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)
ZOOM = 2


@pytest.fixture
def play(monkeypatch, tmp_path, drive_probe):
    """Runs the real loop with no display. Every few frames it posts an event, or calls it."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such sound card")
    monkeypatch.chdir(tmp_path)

    def run(*events, board="pygamer", driver=None, frames=5):
        script = [step for event in events for step in (event, *[None] * frames)]
        script.append(pygame.Event(pygame.QUIT))

        def post(seconds):
            event = script.pop(0)
            if callable(event):
                event()
            elif event:
                pygame.event.post(event)

        monkeypatch.setattr(time, "sleep", post)
        driver = driver or drive_probe(board)
        Window(driver, ZOOM).run()
        return driver.machine

    yield run
    pygame.display.quit()


def down(key, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod)


def up(key):
    return pygame.Event(pygame.KEYUP, key=key, mod=0)


def tap(*keys):
    return [event for key in keys for event in (down(key), up(key))]


def mouse(kind, x, y):
    return pygame.Event(kind, pos=(x * ZOOM, y * ZOOM), button=pygame.BUTTON_LEFT)


def click(x, y):
    return mouse(pygame.MOUSEBUTTONDOWN, x, y), mouse(pygame.MOUSEBUTTONUP, x, y)


def seen(machine):
    return " ".join(key for key, _ in machine.app.seen)


def on_screen(x, y, zoom=ZOOM):
    place = (int(case.SCREEN.x * zoom) + x, int(case.SCREEN.y * zoom) + y)
    return pygame.display.get_surface().get_at(place)[:3]


def test_the_keyboard_reaches_the_game_and_the_game_reaches_the_window_pixel_for_pixel(play):
    machine = play(*tap(pygame.K_x, pygame.K_z, pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT))
    assert seen(machine) == "a b start select left"
    assert (on_screen(39, 19), on_screen(40, 19), on_screen(39, 20)) == (RED, WHITE, WHITE)


def test_overlapping_arrows_all_count_and_leaving_the_window_presses_and_holds_nothing(play):
    machine = play(
        *(down(pygame.K_DOWN), down(pygame.K_RIGHT), up(pygame.K_RIGHT), up(pygame.K_DOWN)),
        *(down(pygame.K_x), down(pygame.K_TAB, pygame.KMOD_LALT)),
        pygame.Event(pygame.WINDOWFOCUSLOST),
    )
    assert seen(machine) == "down right a" and not machine.hardware.held


@pytest.mark.parametrize("board", ["pygamer", "pybadge", "sprig"])
def test_buttons_can_be_clicked_and_the_stick_dragged(play, board):
    x, y = case.STEERING
    machine = play(
        *(*click(283, 67), *click(258, 85), *click(271, 127), *click(37, 127), *click(150, 90)),
        *(mouse(pygame.MOUSEBUTTONDOWN, x, y - 15), mouse(pygame.MOUSEMOTION, x + 60, y)),
        board=board,
    )
    assert seen(machine) == "a b start select up right"


def test_a_controllers_trembling_diagonal_presses_once(play):
    def lean(axis, value):
        return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    machine = play(
        *(lean(0, 9000), lean(0, 19000), lean(0, 16000), lean(1, 19000), lean(0, 19000)),
        *(lean(1, 0), lean(0, 0), lean(1, -30000)),
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A),
    )
    assert seen(machine) == "right up a"


def test_letter_keys_go_by_position_in_other_alphabets_and_by_letter_in_ours(play):
    keys = [("ч", pygame.KSCAN_X), ("ζ", pygame.KSCAN_Z), ("q", pygame.KSCAN_A), ("a", 20)]
    events = [
        pygame.Event(kind, key=ord(letter), scancode=scancode, mod=0)
        for letter, scancode in keys
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]
    assert seen(play(*events)) == "a b a"


def test_a_controller_that_has_gone_before_it_is_opened_is_passed_over(play):
    added = pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=7)
    assert seen(play(added, *tap(pygame.K_x))) == "a"


def test_the_switch_and_the_plug(play):
    machine = play(*click(*case.PLUG.center), *click(*case.SWITCH.center))
    assert machine.hardware.usb_connected and machine.app is None and on_screen(90, 90) == BLACK
    machine = play(*tap(pygame.K_x, pygame.K_F5, pygame.K_F5, pygame.K_z))
    assert seen(machine) == "b" and on_screen(90, 90) == WHITE


def test_redrawn_areas_are_outlined_at_any_zoom(play):
    play(*tap(pygame.K_F7, pygame.K_EQUALS, pygame.K_x))
    assert pygame.display.get_surface().width == 3 * case.SIZE[0]
    assert [on_screen(x, 15, zoom=3) for x in (5, 11, 12)] == [RED, (255, 0, 255), WHITE]


@pytest.mark.parametrize(("size", "zoom"), [((683, 768), 2), ((1900, 1000), 4), ((90, 700), 1)])
def test_it_refits_to_any_size_with_the_handheld_in_the_middle(play, size, zoom):
    corner = (size - size_for(zoom)) // 2
    where = corner + pygame.Vector2(283, 67) * zoom
    presses = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    clicks = [pygame.Event(kind, pos=where, button=pygame.BUTTON_LEFT) for kind in presses]
    assert seen(play(lambda: pygame.display.set_mode(size), *clicks)) == "a"
    glass = pygame.Rect(corner + pygame.Vector2(case.SCREEN.topleft) * zoom, (0, 128 * zoom))
    column = [pygame.display.get_surface().get_at((size[0] // 2, y))[:3] for y in range(size[1])]
    assert [y for y, pixel in enumerate(column) if pixel == WHITE] == [
        *range(glass.y, glass.bottom)
    ]


def test_f11_fills_the_screen_and_gives_the_window_back(play):
    sizes = []
    play(*[*tap(pygame.K_F11), lambda: sizes.append(pygame.display.get_surface().size)] * 2)
    assert sizes == [pygame.display.get_desktop_sizes()[0], tuple(size_for(ZOOM))]


@pytest.fixture
def game():
    driver = Driver(Machine("pygamer", 1), Recording("pygamer", 1, []))
    driver.settle()
    return driver


def test_the_mouse_swipes_and_presses_hints_and_any_other_click_only_points(play, game):
    x, y = case.SCREEN.topleft
    rings, cursor = [], game.machine.app.scene.cursor

    def look():
        rings.append(pygame.display.get_surface().get_at((283 * ZOOM, 52 * ZOOM))[:3] == WHITE)

    swipe = (
        mouse(pygame.MOUSEBUTTONDOWN, x + 50, y + 60),
        mouse(pygame.MOUSEBUTTONUP, x + 90, y + 65),
    )
    machine = play(look, *click(x + 50, y + 90), look, *swipe, look, driver=game)
    assert rings == [False, True, False]
    assert (screen(machine), machine.app.scene.cursor) == ("Home", cursor + 1)
    assert screen(play(*click(x + 145, y + 123), driver=game)) == "Settings"


def test_typing_a_name_works_neither_the_buttons_nor_the_tools(play, game):
    open_keyboard(game.machine)
    keys = [pygame.Event(pygame.KEYDOWN, key=ord(key), unicode=key, mod=0) for key in "zoë-y\b"]
    machine = play(*keys, driver=game, frames=70)
    assert machine.app.scene.typed == "ZOE"
    assert pygame.display.get_surface().size == tuple(size_for(ZOOM))


def test_captures_never_replace_each_other_and_a_gif_survives_closing(play, tmp_path):
    play(*tap(pygame.K_F2, pygame.K_F3, pygame.K_x, pygame.K_F2, pygame.K_F4))
    pictures = [Image.open(path) for path in sorted(tmp_path.glob("*.png"))]
    assert [picture.getpixel((0, 0)) for picture in pictures] == [WHITE, RED]
    assert Image.open(*tmp_path.glob("*.gif")).n_frames == 2 and not list(tmp_path.glob("*.txt"))


@pytest.mark.parametrize("zoom", range(1, 7))
def test_every_tool_fits_in_the_window(zoom):
    toolbar = Toolbar(zoom)
    window = pygame.FRect((0, 0), toolbar.status_area.topright)
    assert all(window.contains(area) for area in toolbar.areas.values())


def test_a_portrait_shows_the_backlight_and_each_light(drive_probe):
    machine = drive_probe("pybadge-lc").machine
    machine.hardware.brightness, machine.hardware.lights = 0.04, [(0, 9, 0)]
    picture = portrait(machine, 2)
    assert 60 < picture.getpixel((308, 200))[0] < 128
    red, green, _ = picture.getpixel((312, 328))
    assert green > 128 > red and picture.getpixel((342, 328))[1] < 40
