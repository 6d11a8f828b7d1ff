"""`list`. Internal."""

from collections.abc import Mapping, Sequence

from rich.console import Group

from balancesim.views.parts import table, text
from scenarios.description import Text
from scenarios.language import Lang
from scenarios.settings.listing import Preset

_HEADERS = (Text(en="Preset", zh="预设"), Text(en="What it is", zh="说明"))
_ADDITION_HEADERS = (
    Text(en="From plugins", zh="插件内容"),
    Text(en="Name", zh="名称"),
    Text(en="Kind", zh="类别"),
    Text(en="Game", zh="游戏"),
)
_KINDS = {
    "bot": Text(en="bot", zh="机器人"),
    "drafter": Text(en="drafter", zh="选将策略"),
    "skill": Text(en="skill", zh="技能"),
}
_NEXT = Text(
    en="\nPlay one:          balancesim run PRESET\n"
    "See its settings:  balancesim show PRESET\n"
    "Make it your own:  balancesim init PRESET FOLDER",
    zh="\n开始模拟：balancesim run 预设\n"
    "查看设置：balancesim show 预设\n"
    "自己修改：balancesim init 预设 文件夹",
)


def preset_list(presets: Sequence[Preset], lang: Lang) -> Group:
    listing = table(*(header(lang) for header in _HEADERS))
    for preset in presets:
        listing.add_row(text(preset.name, "bold cyan"), text(preset.summary(lang)))
    return Group(listing, text(_NEXT(lang), "dim"))


def addition_list(additions: Sequence[Mapping[str, str]], lang: Lang) -> Group:
    listing = table(*(header(lang) for header in _ADDITION_HEADERS))
    for each in additions:
        kind = _KINDS[each["kind"]](lang)
        listing.add_row(
            text(each["id"], "bold cyan"), *map(text, (each["name"], kind, each["game"]))
        )
    return Group(listing, text(""))
