import os

import pytest


@pytest.fixture(autouse=True)
def quick_disks(monkeypatch):
    """Really syncing would wait for everything else that this computer is writing."""
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    monkeypatch.setattr("paydirt.folders.cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("paydirt.folders.data_folder", lambda: tmp_path / "data")


@pytest.fixture
def make_drive(tmp_path):
    def make(name="CIRCUITPY", version="10.2.1", board="pygamer"):
        root = tmp_path / name
        root.mkdir()
        (root / "boot_out.txt").write_bytes(
            f"Adafruit CircuitPython {version} on 2026-05-01; Adafruit PyGamer with samd51j19\r\n"
            f"Board ID:{board}\r\nUID:0123ABCD\r\n".encode()
        )
        return root

    return make
