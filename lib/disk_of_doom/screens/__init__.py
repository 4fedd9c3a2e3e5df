"""Everything of Disk of Doom that is seen or heard."""
