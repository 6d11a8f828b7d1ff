"""Games a second and time left, on standard error. Internal."""

import time
from collections import deque
from contextlib import suppress
from datetime import timedelta
from typing import Final

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from scenarios.description import Text as Phrase
from scenarios.language import Lang, speaking, tr

_RATE_WINDOW: Final = 20.0
_PAUSE: Final = 1.0  # a step this long without games is no slow pace
_LOG_EVERY: Final = 5.0  # seconds at first, where there is no terminal to redraw


class Progress:
    """A bar on a terminal, and otherwise a line now and then."""

    def __init__(self, lang: Lang, shown: bool) -> None:
        self._lang = lang
        self._console = Console(stderr=True, force_jupyter=False, quiet=not shown)
        self._live: Live | None = None
        self._done = self._total = self._played = 0
        self._began = self._logged = time.monotonic()
        self._history = deque([(self._began, 0)])

    def plan(self, done: int, total: int) -> None:
        self._done, self._total = done, total
        now = time.monotonic()
        if now - self._history[-1][0] > _PAUSE:
            self._history = deque([(now, self._played)])
            self._logged = now
        if self._live is None and self._console.is_interactive:
            self._live = Live(
                console=self._console,
                get_renderable=self._bar,
                transient=True,
                redirect_stdout=False,
            )
            self._live.start(refresh=True)

    def advance(self, games: int) -> None:
        now = time.monotonic()
        self._done += games
        self._played += games
        self._history.append((now, self._played))
        # The wait for the first games is mostly the workers' start, so it is soon forgotten.
        window = _RATE_WINDOW if self._history[0][1] else 1.0
        if len(self._history) > 2 and now - self._history[1][0] > window:
            self._history.popleft()
        wait = min(max(_LOG_EVERY, (now - self._began) / 10), 60)
        if self._live is None and now - self._logged >= wait:
            self._logged = now
            with suppress(OSError):  # nobody is listening, which is no reason to stop
                self._console.print(Text(self.line()), soft_wrap=True)

    def tell(self, message: Phrase) -> None:
        with suppress(OSError):
            self._console.print(Text(message(self._lang)), soft_wrap=True)

    def close(self) -> None:
        if self._live is not None:
            self._live.stop()

    def line(self) -> str:
        (then, before), (now, played) = self._history[0], self._history[-1]
        rate = (played - before) / (now - then) if now > then else 0.0
        left = timedelta(seconds=round((self._total - self._done) / rate)) if rate else "-:--:--"
        pace = f"{rate:,.0f}" if rate >= 10 else f"{rate:.2g}"
        with speaking(self._lang):  # the bar is drawn by a thread of its own
            return tr(
                "{:,} of {:,} games, {} games/s, {} left", self._done, self._total, pace, left
            )

    def _bar(self) -> Table:
        row = Table.grid(padding=(0, 1))
        row.add_row(ProgressBar(self._total, self._done, width=20), Text(self.line()))
        return row
