"""The first game number for each purpose. No study is long enough to reach the next. Internal."""

from typing import Final

MEASURING: Final = 0
LEARNING: Final = 10**12
RACING: Final = 2 * 10**12
CONFIRMING: Final = 3 * 10**12
TUNING: Final = 4 * 10**12
AUDITING: Final = 5 * 10**12
