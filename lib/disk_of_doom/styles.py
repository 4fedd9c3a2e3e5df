"""What sets the three grades of computer player apart: a column of numbers each.

Worth is counted in hundredths of a victory point. A grade's style is the table from its own column
on, so `style[STEP_COST]` reads that grade's number.
"""

from micropython import const

POINT = const(100)
GRADES = const(3)

STEP_COST = const(0 * GRADES)
DIG_COST = const(1 * GRADES)
SCAN_WORTH = const(2 * GRADES)  # of standing on a tile that has yet to be scanned
STAY_WORTH = const(3 * GRADES)  # of finishing this stack before walking to a better one
NEIGHBOUR_WORTH = const(4 * GRADES)  # of having a good stack to go on to
# A pair of trash costs a point. This is the first piece's share, and its rise for each VP needed.
FIRST_TRASH_COST = const(5 * GRADES)
FIRST_TRASH_RISE = const(6 * GRADES)
PART_WORTH = const(7 * GRADES)  # extra for a disk part, growing as anyone collects them
READS_TABLE = const(8 * GRADES)  # 1 to count the tiles left and watch what rivals scan
HASTE = const(9 * GRADES)  # how often in 100 it digs without scanning
SALE_CAUTION = const(10 * GRADES)  # what a sale costs beyond its point, for each player
CARD_WORTH = const(11 * GRADES)  # of a $5 card
SACK_WORTH = const(12 * GRADES)
SPEED_UP = const(13 * GRADES)  # what each equipment card saves for each VP still needed

# fmt: off
STYLES = (
    # easy, normal, hard
    60, 16, 11,   # STEP_COST
    16, 18, 25,   # DIG_COST
    20, 16, 7,    # SCAN_WORTH
    0, 0, 19,     # STAY_WORTH
    0, 0, 4,      # NEIGHBOUR_WORTH
    50, 50, 18,   # FIRST_TRASH_COST
    0, 0, 5,      # FIRST_TRASH_RISE
    0, 20, 41,    # PART_WORTH
    0, 0, 1,      # READS_TABLE
    50, 0, 0,     # HASTE
    99, 99, 25,   # SALE_CAUTION
    0, 0, 14,     # CARD_WORTH
    0, 0, 40,     # SACK_WORTH
    0, 0, 0,      # SPEED_UP: Beginner's Detector
    0, 30, 40,    # Advanced Detector
    0, 0, 51,     # Expert Detector
    0, 0, 0,      # Small Shovel
    0, 0, 23,     # Spade
    0, 0, 34,     # Big Shovel
    0, 0, 0,      # Work Gloves
    0, 25, 30,    # Pinpointer
    0, 0, 0,      # Rubbish Sack: see SACK_WORTH
    0, 0, 27,     # Wide Coil
    0, 35, 38,    # Bicycle
    0, 0, 38,     # Thermos
)
# fmt: on
