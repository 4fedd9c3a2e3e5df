"""A game of Disk of Doom as text."""

from paydirt.records.disk_of_doom.reading import replay
from paydirt.records.disk_of_doom.writing import drawing, record_text, summary

__all__ = ["drawing", "record_text", "replay", "summary"]
