"""A game of Eureka! as text."""

from paydirt.records.eureka.hints import hint_lines
from paydirt.records.eureka.reading import replay
from paydirt.records.eureka.writing import drawing, record_text, summary

__all__ = ["drawing", "hint_lines", "record_text", "replay", "summary"]
