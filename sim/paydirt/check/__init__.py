"""`paydirt check`: whether a project will run on a board and fit it. A fault is a line of text."""
