"""`replay`. Internal."""

from rich.text import Text as RichText

from balancesim.commandline import value_text
from balancesim.replays import Replay
from balancesim.views.parts import text
from scenarios.description import Text
from scenarios.language import Lang

_TITLE = Text(en="{title}: game {game}, seed {seed}", zh="{title}：第 {game} 局，种子 {seed}")


def game_log(replay: Replay, lang: Lang) -> RichText:
    title = _TITLE(lang).format(title=replay.title, game=replay.game, seed=replay.seed)
    settings = " ".join(f"{key}={value_text(value)}" for key, value in replay.settings.items())
    lines = [text(f"{title}  {settings}".rstrip(), "bold"), text("")]
    # A log indents what happens under the round or turn in which it happens.
    lines += [text(line, "" if line.startswith(" ") else "bold") for line in replay.log]
    return RichText("\n").join(lines)
