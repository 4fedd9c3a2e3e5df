"""`paydirt flash` from start to finish: check, back up, write, and say what happened."""

from pathlib import Path

from paydirt.flash.backups import back_up, note_displaced
from paydirt.flash.drive import Drive
from paydirt.flash.plan import check_room, hiding_files, make_plan
from paydirt.flash.writer import carry_out, explaining_failure, sync


def install(drive: Drive, build: dict[str, bytes], backup_folder: Path) -> list[str]:
    """Put `build` on `drive`, printing each step. Returns warnings about what is left there."""
    root, plan = drive.root, make_plan(drive.root, build)
    changes = plan.writes or plan.removals
    if changes:
        check_room(plan)
    print(f"{root}: {drive.board} with CircuitPython {drive.firmware}", flush=True)
    if changes:
        copies = back_up(root, plan.backups, backup_folder)
        with explaining_failure(root, "paydirt flash"):
            note_displaced(root, {path: copies[path] for path in plan.displaced})
            carry_out(plan)
        print(f"Installed: {len(plan.writes)} files written, {len(plan.removals)} removed.")
        print("Eject the drive, then switch the board off and on to play. Saves are kept.")
    else:
        sync()  # An earlier run may have been stopped just short of this.
        print("Paydirt is already up to date.")
    return [
        f"{root / path} hides part of Paydirt, which may not start until you rename it"
        for path in hiding_files(plan)
    ]
