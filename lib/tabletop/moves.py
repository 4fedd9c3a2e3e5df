"""The one way in which either game refuses a move."""


class IllegalMoveError(ValueError):
    """The rules refuse a move, and nothing has changed.

    Its argument is one of the game's own reason codes. The sentences live on the desktop, where
    they cost the board no memory.
    """
