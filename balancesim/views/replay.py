"""`replay`. Internal."""

from rich.text import Text as RichText

from balancesim.commandline import value_text
from balancesim.replays import Replay
from balancesim.views.parts import text
from scenarios.description import Lang, Text

_TITLE = Text(en="{title}: game {game}, seed {seed}", zh="{title}：第 {game} 局，种子 {seed}")


def game_log(replay: Replay, lang: Lang) -> RichText:
    title = _TITLE(lang).format(title=replay.title, game=replay.game, seed=replay.seed)
    settings = " ".join(f"{key}={value_text(value)}" for key, value in replay.settings.items())
    lines = [text(f"{title}  {settings}".rstrip(), "bold"), text("")]
    # A log sets out rounds and turns by indenting what happens in them.
    for line, following in zip(replay.log, [*replay.log[1:], ""], strict=False):
        lines.append(text(line, "bold" if _indent(following) > _indent(line) else ""))
    return RichText("\n").join(lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
