"""Installing on a board: find the drive, plan the changes, then write them."""
