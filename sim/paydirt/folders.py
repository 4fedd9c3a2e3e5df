"""Where Paydirt keeps things on this computer."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def data_folder() -> Path:
    """Holds the simulator's saves and the installer's backups."""
    return user_data_path("paydirt", appauthor=False)


def cache_folder() -> Path:
    """Holds only what can be made again."""
    return user_cache_path("paydirt", appauthor=False)
