"""Which medal a score earns."""


def medal(score: int, targets: tuple[int, ...]) -> int:
    """0 for none, then 1 to 4 for bronze, silver, gold and platinum."""
    earned = 0
    for target in targets:
        if score >= target:
            earned += 1
    return earned
