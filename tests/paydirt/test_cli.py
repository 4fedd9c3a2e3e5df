import io
import json
import re
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from eureka.levels import Campaign
from eureka.progress.booklet import Booklet
from eureka.progress.deep_run import Depths
from paydirt import GAME_ROOT, folders
from paydirt.cli import main
from paydirt.cli.arguments import parse_arguments
from paydirt.levels import compile_levels
from paydirt.play import launch
from paydirt.saves import Records
from pilots import plant

EUREKA = "game eureka\nroll 6 6 1 2 2\nplace 6 sixes\n"
DOOM = "game disk-of-doom\nplayers 2\nseed 7\nend\n"


@pytest.fixture
def paydirt(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(folders, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("paydirt.flash.drive.mount_points", list)
    monkeypatch.setattr("paydirt.flash.writer.os.sync", lambda: None, raising=False)
    monkeypatch.setattr("paydirt.flash.writer.os.fsync", lambda descriptor: None)
    (tmp_path / "eureka.txt").write_text(EUREKA)
    (tmp_path / "doom.txt").write_text(DOOM)

    def run(command, *more):
        return (main([*command.split(), *more]), *capsys.readouterr())

    return run


def test_replay_reads_either_game(paydirt):
    assert json.loads(paydirt("replay eureka.txt --json")[1])["supply"] == 12
    assert json.loads(paydirt("replay doom.txt --json")[1])["turn"] == 2
    for name in ("eureka.txt", "doom.txt"):
        status, drawing, errors = paydirt(f"replay {name}")
        assert (status, errors) == (0, "") and drawing.isascii() and drawing.count("\n") > 5


def test_a_hint_can_be_added_to_its_record(paydirt, tmp_path):
    (tmp_path / "more.txt").write_text(EUREKA + paydirt("hint eureka.txt")[1])
    assert json.loads(paydirt("replay more.txt --json")[1])["tray"] == []


def test_autoplay_writes_records_that_replay_to_its_result(paydirt, tmp_path):
    result = json.loads(paydirt("autoplay eureka --games 1 --seed 5 --records e --json")[1])
    (record,) = (tmp_path / "e").iterdir()
    assert json.loads(paydirt("replay --json", str(record))[1])["score"] == result["mean"]
    duels = paydirt("autoplay disk-of-doom --players Blind,scanner --games 2 --json")
    assert len(json.loads(duels[1])["wins"]) == 2 and duels[2] == ""


def test_a_seed_fixes_the_screenshot_and_leaves_the_players_saves_alone(paydirt, tmp_path):
    for name in ("one.png", "two.png"):
        assert paydirt(f"--headless --seed 3 --screenshot {name} --keys", "A, a a") == (0, "", "")
    assert Image.open("one.png").size == (160, 128)
    assert (tmp_path / "one.png").read_bytes() == (tmp_path / "two.png").read_bytes()
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("command", "folder"),
    [("", "data/saves"), ("--seed 0", None), ("--record r", None), ("--seed 1 --save-dir s", "s")],
)
def test_only_ordinary_play_uses_the_players_saves(paydirt, tmp_path, command, folder):
    chosen = launch._save_folder(parse_arguments(command.split()))
    assert (chosen and chosen.resolve()) == (folder and tmp_path / folder)


def test_a_save_folder_serves_one_simulator_at_a_time(paydirt, tmp_path):
    with launch._sole_use(tmp_path / "saves"):
        status, _, errors = paydirt("--headless --save-dir saves")
    assert status == 2 and "another simulator" in errors
    assert paydirt("--headless --save-dir saves --keys", "a a a")[0] == 0
    assert any((tmp_path / "saves/paydirt.sav").read_bytes())


def test_saves_lists_a_released_backup_and_its_games_replay(paydirt, tmp_path):
    backup = zlib.decompress((GAME_ROOT / "tests/handheld/format-1.sav.zlib").read_bytes())
    (tmp_path / "paydirt.sav").write_bytes(backup)
    saved = json.loads(paydirt("saves . --json")[1])
    assert [player["name"] for player in saved["players"]] == ["ADA", "MWW", "Z 9"]
    assert saved["players"][0]["best"]["2"] == 233
    assert [game["game"] for game in saved["games"]] == ["disk-of-doom", "eureka"]
    (tmp_path / "taken.txt").write_text(saved["games"][1]["record"])
    assert json.loads(paydirt("replay taken.txt --json")[1])["score"] == 120
    report = paydirt("saves paydirt.sav")[1]
    hinted = saved["players"][0]["hinted"]["4"]
    assert "level 2: 233," in report and f"level 4: {hinted}*" in report
    assert (tmp_path / "paydirt.sav").read_bytes() == backup
    (tmp_path / "paydirt.sav").write_bytes(backup[:100_000])
    assert "cut short" in paydirt("saves .")[2]


def test_saves_lists_what_is_whole_and_names_what_is_damaged(paydirt, tmp_path):
    backup = zlib.decompress((GAME_ROOT / "tests/handheld/format-2.sav.zlib").read_bytes())
    (tmp_path / "paydirt.sav").write_bytes(backup)
    status, report, _ = paydirt("saves .")
    assert status == 0 and "Sniffer beat Ada: 1" in report
    label = b"eureka/booklet1\0\0\0\0\0"
    (tmp_path / "paydirt.sav").write_bytes(backup.replace(label, label[:-1] + b"\1"))
    status, report, errors = paydirt("saves . --json")
    assert status == 2 and "damaged" in errors and "eureka/booklet1" in errors
    saved = json.loads(report)
    assert saved["damaged"] == ["eureka/booklet1"] and saved["players"][0]["best"]["8"] == 310


def test_saves_lists_own_levels_and_depths(paydirt, make_simulator, tmp_path):
    (tmp_path / "mine.toml").write_text(
        "[[chapter]]\ntargets = [1, 2, 3, 4]\n[[chapter.level]]\ntargets = [1, 2, 3]\ndice = 9"
    )
    records = Records(players=b"0\n0 player1 Ada")
    booklet = Booklet(records, 0, Campaign(io.BytesIO(compile_levels(tmp_path / "mine.toml"))))
    booklet.enter(booklet.keys[1], 1, 120, is_hinted=False)
    booklet.enter(booklet.keys[1], 2, 150, is_hinted=True)
    booklet.open_next_chapter()
    log = Depths(records, 0)
    log.unaided = 4
    log.save()
    machine = make_simulator(save_dir=tmp_path)
    machine.power_on()
    plant(machine, records)
    assert paydirt("saves .")[1].startswith("Ada: own level: 120 and 150*, Deep Dig: 4\n")


def test_every_move_is_saved_at_a_computer(paydirt):
    records = []
    keys = "a down a a a a a a"
    for folder, flag, notice in (("plugged", "--usb", "a "), ("battery", "", "")):
        paydirt(f"--headless --seed 3 --save-dir {folder} {flag} --keys", notice + keys)
        records += [
            game["record"] for game in json.loads(paydirt(f"saves {folder} --json")[1])["games"]
        ]
    assert records[0] == records[1] and "place" in records[0]


@pytest.fixture
def drive(tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    (drive / "boot_out.txt").write_text("Adafruit CircuitPython 9.2.9\nBoard ID:pybadge\n")
    (drive / "code.py").write_text("mine")
    return drive


def test_with_an_unwritable_user_folder_the_option_that_helps_is_named(
    paydirt, tmp_path, drive, monkeypatch
):
    (tmp_path / "data").write_text("not a folder")
    played = []
    monkeypatch.setattr(launch, "_run", lambda driver, *_: played.append(driver.machine.app))
    status, _, errors = paydirt("play")
    assert status == 0 and all(played) and played and "--save-dir" in errors
    status, _, errors = paydirt("flash drive")
    assert status == 2 and "--backup-dir" in errors and (drive / "code.py").read_text() == "mine"


def test_a_path_that_the_console_cannot_print_stops_nothing(paydirt, drive, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    assert paydirt("build --output Маша")[0] == paydirt("flash drive --backup-dir Маша")[0] == 0
    assert b"Installed" in console.buffer.getvalue()


def test_untried_firmware_gets_the_source_of_every_module_too(paydirt, drive):
    (drive / "boot_out.txt").write_text("Adafruit CircuitPython 11.0.0\nBoard ID:pybadge\n")
    status, _, errors = paydirt("flash drive")
    assert status == 0 and "not been tried" in errors
    compiled = {path.relative_to(drive / "lib") for path in drive.glob("lib/**/*.mpy")}
    assert all((drive / "lib-source" / path.with_suffix(".py")).is_file() for path in compiled)
    assert compiled and "/lib-source" in (drive / "code.py").read_text()


def test_flash_undo_gives_the_drive_back(paydirt, drive):
    assert paydirt("flash drive")[0] == paydirt("flash drive --undo")[0] == 0
    assert sorted(path.name for path in drive.rglob("*")) == ["boot_out.txt", "code.py", "lib"]
    assert (drive / "code.py").read_text() == "mine"


def test_flash_installs_what_build_builds(paydirt, tmp_path, drive):
    assert paydirt("build")[0] == paydirt("flash drive")[0] == 0
    built = tmp_path / "build/CIRCUITPY"
    for file in (*built.rglob("*.mpy"), *built.rglob("*.b??"), built / "code.py"):
        assert (drive / file.relative_to(built)).read_bytes() == file.read_bytes()
    assert [file.read_text() for file in tmp_path.glob("data/backups/*/code.py")] == ["mine"]
    assert paydirt("flash --only tabletop.chance drive")[0] == 0
    assert [file.name for file in drive.glob("lib/tabletop/chance.*")] == ["chance.py"]


@pytest.mark.parametrize(
    ("command", "start"),
    [
        ("replay missing.txt", "missing.txt: No such file"),
        ("replay empty.txt", "empty.txt:1: the file is empty"),
        ("replay chess.txt", "chess.txt:2: a record starts with 'game disk-of-doom' or"),
        ("hint doom.txt", "doom.txt:1: the advisor gives no hints for this game"),
        ("saves .", "paydirt.sav: No such file"),
        ("saves doom.txt", "doom.txt: this is not a Paydirt save"),
        ("flash --wait 0", "found no CIRCUITPY drive. Plug the board in with a data cable, and"),
        ("flash --undo --source", "--undo takes none of"),
        ("flash missing", "missing is not a folder"),
        ("--headless --record doom.txt", "doom.txt already exists"),
        ("flash .", ". is not a CIRCUITPY drive"),
        ("build --output doom.txt", "doom.txt"),
        ("build --levels doom.txt", "doom.txt"),
        ("--headless --keys jump", "--keys: 'jump' is not a key"),
        ("--headless --screenshot no/x.png", "no"),
        ("--headless --save-dir doom.txt", "cannot keep saves in doom.txt"),
        ("--headless --presses doom.txt --seed 1", "a file of presses sets"),
        ("--scale 1.5", "paydirt play: argument --scale: must be a whole number from 1 to 12"),
        ("autoplay eureka --games 0", "paydirt autoplay eureka: argument --games"),
        ("dance", "paydirt: argument COMMAND: invalid choice"),
    ],
)
def test_a_mistake_gets_status_2_and_one_plain_line(paydirt, tmp_path, command, start):
    (tmp_path / "empty.txt").write_text("# nothing\n")
    (tmp_path / "chess.txt").write_text("\ngame chess\n")
    status, output, errors = paydirt(command)
    assert (status, output, errors.count("\n")) == (2, "", 1) and errors.startswith(start)


@pytest.mark.parametrize("command", ["", "play", "flash", "autoplay disk-of-doom", "--version"])
def test_help(paydirt, capsys, command):
    with pytest.raises(SystemExit) as stop:
        paydirt(f"{command} --help")
    assert stop.value.code == 0 and "paydirt" in capsys.readouterr().out


def test_a_new_process_starts_in_silence_even_beside_code_py(tmp_path):
    arguments = ["play", "--headless", "--screenshot", tmp_path / "x.png"]
    command = [sys.executable, "-W", "error", "-m", "paydirt", *arguments]
    done = subprocess.run(command, cwd=GAME_ROOT, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_records_in_the_manual_are_legal(paydirt, tmp_path):
    manual = (GAME_ROOT / "docs/makers/records.md").read_text("utf-8")
    eureka, doom = re.findall(r"```record\n(.*?)```", manual, re.DOTALL)
    for record in (eureka, doom):
        (tmp_path / "example.txt").write_text(record)
        status, output, _ = paydirt("replay example.txt --json")
        assert status == 0 and all(f"`{key}`" in manual for key in json.loads(output))
