"""Past these, input is refused at once."""

from typing import Final

MAX_FILE_BYTES: Final = 5_000_000  # for xlsx, once unpacked
MAX_EXTENDS: Final = 20
MAX_POINTS: Final = 10_000
MAX_GAMES: Final = 10**10
MAX_CARDS: Final = 2_000
MAX_MEMBERS: Final = 1_000  # generals, or the rows of any other table of names
MAX_HP: Final = 999
MAX_ROUNDS: Final = 10_000
