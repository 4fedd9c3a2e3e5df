"""What differs from one supported board to the next."""

from collections import namedtuple

Profile = namedtuple("Profile", ("key_count", "has_stick", "light_count"))

# By `board.board_id`. The EdgeBadge runs the PyBadge's firmware and has the same controls. So does
# the PyBadge LC, which gives itself away by having nothing on its I2C bus.
PROFILES = {
    "pygamer": Profile(key_count=4, has_stick=True, light_count=5),
    "pybadge": Profile(key_count=8, has_stick=False, light_count=5),
    "pybadge without I2C": Profile(key_count=8, has_stick=False, light_count=1),
}
