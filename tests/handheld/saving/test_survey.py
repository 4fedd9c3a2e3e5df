"""Damage is found and named, and a write torn by a cut is not taken for it."""

import io
import random
import zlib
from pathlib import Path

import pytest

from handheld.savefile import BLOCK, read_record
from handheld.survey import Survey
from paydirt.contents import SAVE_FILE
from pilots.saves import old_file, old_record, save, switch_on

RELEASED = [
    zlib.decompress((Path(__file__).parents[1] / f"format-{version}.sav.zlib").read_bytes())
    for version in (1, 2)
]


def survey_of(image):
    return Survey(io.BytesIO(image))


@pytest.fixture
def played(store_alone):
    """A file with old copies, moved records and records of several blocks. "game" is the last."""
    machine, chance = switch_on(store_alone()), random.Random(1)
    for _ in range(40):
        names = [f"record{number}" for number in chance.sample(range(20), 2)]
        save(machine, {name: chance.randbytes(chance.choice([20, 700])) for name in names})
    save(machine, {"game": b"the last move"})
    return machine.hardware.drive.get(SAVE_FILE)


def flipped(image, *places):
    changed = bytearray(image)
    for place in places:
        changed[place] ^= 4
    return bytes(changed)


def test_a_bit_flipped_anywhere_in_a_record_in_use_is_damage(played):
    chance, survey = random.Random(2), survey_of(played)
    assert not survey.fault
    for place in survey.places.values():
        if place.write < survey.writes:
            length = read_record(survey.file, place.block).length
            for at in (chance.randrange(35), chance.randrange(min(length, 511))):
                assert survey_of(flipped(played, place.block * BLOCK + 1 + at)).fault == "damaged"


def test_a_damaged_payload_is_named_even_in_the_last_write(played):
    places = survey_of(played).places
    for name in ("record3", "game"):
        survey = survey_of(flipped(played, places[name].block * BLOCK + 40))
        assert (survey.fault, survey.damaged) == ("damaged", [name])
        assert set(survey.places) >= set(places) - {name}


def test_a_slot_that_is_wiped_is_damage(played):
    start = survey_of(played).places["record3"].block * BLOCK
    assert survey_of(played[:start] + bytes(BLOCK) + played[start + BLOCK :]).fault == "damaged"


def test_a_flip_in_a_copy_that_was_replaced_loses_nothing_and_is_no_damage(played):
    survey = survey_of(played)
    in_use = [place.block for place in survey.places.values()]
    records = {block: read_record(survey.file, block) for block in range(len(played) // BLOCK)}
    # A write's last record vouches for the others, so it is of use even when it has been replaced.
    stale = [at for at, record in records.items() if record and record.payload and not record.tally]
    stale = [at for at in stale if at not in in_use]
    assert stale and not survey_of(flipped(played, *[at * BLOCK + 40 for at in stale])).fault


@pytest.mark.parametrize("image", RELEASED, ids=["format 1", "format 2"])
def test_a_released_file_is_sound_until_each_copy_of_a_record_is_damaged(image):
    survey = survey_of(image)
    assert not survey.fault and not survey.is_empty()
    for name in [name for name, place in survey.places.items() if name and place.age]:
        label = name.encode() + b"\0"
        copies = [at for at in range(0, len(image), BLOCK) if image.startswith(label, at + 16)]
        damaged = survey_of(flipped(image, *[at + 38 for at in copies]))
        assert (damaged.fault, damaged.damaged) == ("damaged", [name])
    assert survey_of(image[:100_000]).fault == "cut-short"


def test_an_old_formats_torn_write_is_no_damage():
    torn = old_record("game", 512, b"second" * 100, 2)[:256].ljust(1022, b"\xff")
    survey = survey_of(old_file({8: old_record("game", 256, b"first", 2), 40: torn}))
    assert (survey.fault, survey.places["game"].block) == ("", 8)
