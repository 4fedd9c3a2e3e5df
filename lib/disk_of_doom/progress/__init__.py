"""All that Disk of Doom saves, apart from the game in hand."""
