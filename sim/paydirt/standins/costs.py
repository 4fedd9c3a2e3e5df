"""What the firmware's own work takes on the board. docs/makers/performance.md has the method."""

US_AN_INSTRUCTION = 1.4 / 120  # 1.4 cycles each, at 120 MHz.
US_A_STEP = 6.5
US_A_PIXEL_SENT = 3.4
US_A_SECTOR_WRITTEN = 55_000
US_AN_NVM_WRITE = 75_000

# In instructions, or as many as would take as long.
NATIVE_CALL = 600
PIXEL_BLITTED = 100
PIXEL_FILLED = 50
PIXEL_UNPACKED = 65
WORD_FILLED = 6
LIGHT_BYTE_SENT = 860
NAME_LOOKED_UP = 12_000
BLOCK_READ = 8_500
BYTE_OF_A_LINE_READ = 150
BYTE_HELD_IN_A_COLLECTION = 6.5

GARBAGE_THAT_FORCES_A_COLLECTION = 20_000
