"""`phrases`. Internal."""

from rich.console import Group, RenderableType
from rich.padding import Padding

from balancesim.views.parts import bullets, heading, text
from scenarios.errors import InputError, quoted
from scenarios.language import tr
from scenarios.names import wording
from scenarios.wording import PhraseBook


def having(book: PhraseBook, word: str) -> PhraseBook:
    wanted = wording(word)
    found = tuple(
        section.model_copy(update={"phrases": phrases})
        for section in book.sections
        if (phrases := tuple(p for p in section.phrases if wanted in wording(p.pattern)))
    )
    if not found:
        raise InputError(tr("No phrase has {}; try a shorter word, or leave it out.", quoted(word)))
    return PhraseBook(lang=book.lang, rules=(), sections=found)


def phrase_sheet(book: PhraseBook) -> Group:
    parts: list[RenderableType] = [bullets(book.rules)]
    for section in book.sections:
        parts.append(heading(section.title))
        for phrase in section.phrases:
            parts.append(Padding(text(phrase.pattern, "cyan"), (0, 0, 0, 1)))
            parts.append(Padding(text(phrase.example, "dim"), (0, 0, 0, 5)))
    return Group(*parts)
