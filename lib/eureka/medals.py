"""What a score is worth, and how it is shown."""

from __future__ import annotations

from eureka.game import HELPED


def marked(score: int, flags: int) -> str:
    """A score as it is shown anywhere: with a star, if hints or a second try helped to make it."""
    return f"{score}*" if flags & HELPED else str(score)


def medal(score: int, targets: tuple[int, ...]) -> int:
    """0 for none, then 1 to 4 for bronze, silver, gold and platinum."""
    earned = 0
    for target in targets:
        if score >= target:
            earned += 1
    return earned
