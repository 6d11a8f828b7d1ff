"""Card texts, with how each was read and its numbers. Internal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding

from balancesim.views.parts import bullets, heading, text
from scenarios.content.texts import language_of
from scenarios.description import Text
from scenarios.language import Lang
from scenarios.settings.listing import CardText

_READ_AS = Text(en="Read as: ", zh="解读为：")
_IN_A_GAME = Text(en="In a game", zh="对局片段")
_WORTH = Text(en="What is it worth?", zh="它值多少？")


def text_list(texts: Sequence[CardText], lang: Lang) -> Group:
    return Group(*(line for each in texts for line in _lines(each, lang)))


def _lines(card: CardText, lang: Lang) -> Iterator[RenderableType]:
    start = card.typed_as(lang)
    head = text(start, "cyan") + text(f"  {card.label(lang)}", "bold")
    yield Padding(head, (0, 1))
    lines = [text(card.card.summary(lang), "dim")] if card.card else []
    lines += [text(card.text)] if card.text else []
    if card.in_english:
        lines.append(text(card.in_english, "green"))
    if card.said and card.text:
        for said in dict.fromkeys([card.said(language_of(card.text)), card.said(lang)]):
            lines.append(text(_READ_AS(lang), "dim") + text(said, "green"))
    if card.on is not None:
        switch, value = ("启用", "否是"[card.on]) if lang == "zh" else ("on", str(card.on).lower())
        lines.append(text(f"{start}.{switch}", "cyan") + text(f" = {value}", "bold"))
    for number in card.numbers:
        key = text(f"{start}.{number.field}", "cyan")
        lines.append(key + text(f" = {number.value}", "bold") + text(f"  {number.clause}", "dim"))
    yield Padding(Group(*lines), (0, 0, 0, 5))


def texts_json(texts: Sequence[CardText], lang: Lang) -> dict[str, object]:
    return {card.id: text_json(card, lang) for card in texts}


def text_json(card: CardText, lang: Lang) -> dict[str, object]:
    return {
        "name": card.label(lang),
        "text": card.text,
        "read_as": card.said and card.said(lang),
        **({} if card.on is None else {"on": card.on}),
        **({"card": card.card.summary(lang), "copies": card.card.copies} if card.card else {}),
        "numbers": {
            f"{card.id}.{number.field}": {"value": number.value, "clause": number.clause}
            for number in card.numbers
        },
    }


def trial_sheet(
    card: CardText, example: list[str], findings: list[str], method: str, lang: Lang
) -> Group:
    parts: list[RenderableType] = [text_list([card], lang)]
    if example:
        parts += [heading(_IN_A_GAME(lang)), Padding(Group(*map(text, example)), (0, 0, 0, 3))]
    note = text(f"\n{method}", "dim")
    return Group(*parts, heading(_WORTH(lang)), bullets(findings), note)
