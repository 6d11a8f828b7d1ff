"""The cards and skills that a text may name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from scenarios.description import Named
from scenarios.errors import InputError
from scenarios.language import Lang
from scenarios.names import Vocabulary, wording
from scenarios.wording.refusals import SenseError
from scenarios.wording.words import words_of

if TYPE_CHECKING:
    from scenarios.wording.dialect import Dialect


@dataclass(frozen=True)
class Names:
    cards: tuple[Named, ...]
    skills: tuple[Named, ...] = ()
    equipment: frozenset[str] = frozenset()  # ids, among `cards`
    card_aliases: tuple[tuple[str, str], ...] = ()  # (alias, id)
    skill_aliases: tuple[tuple[str, str], ...] = ()
    absent: tuple[tuple[str, str], ...] = ()  # nouns that the mode lacks, each with why
    ownerless: bool = False  # the text is a house rule, and has no "you"

    @property
    def dialect(self) -> "Dialect":
        """Sanguosha's. Another game's names override this."""
        from scenarios.wording.sanguosha import SANGUOSHA

        return SANGUOSHA

    @cached_property
    def _skills(self) -> Vocabulary:
        return Vocabulary("skill", self.skills, dict(self.skill_aliases))

    @cached_property
    def card_words(self) -> dict[tuple[str, ...], str]:
        """The id that each spelling of a card's name stands for."""
        return dict(_spellings(self.cards, self.card_aliases))

    @cached_property
    def skill_words(self) -> dict[tuple[str, ...], str]:
        """A skill's name, by its spelling without quotation marks."""
        names = (name for skill in self.skills for name in (skill.label.zh, skill.label.en))
        return {words_of(wording(name)): name for name in names}

    def skill_id(self, name: str, own_name: str) -> str:
        try:
            if name == own_name:
                return self._skills.find(name) or name
            return self._skills.resolve(name)
        except InputError as error:
            raise SenseError(str(error)) from None

    def card_name(self, card_id: str, lang: Lang) -> str:
        return next((card.label(lang) for card in self.cards if card.id == card_id), card_id)

    def skill_name(self, skill_id: str, lang: Lang) -> str:
        """Its name, or its id where two skills share the name."""
        name = self._skills.label(skill_id)(lang)
        try:
            return name if self._skills.find(name) == skill_id else skill_id
        except InputError:
            return skill_id


def _spellings(
    items: tuple[Named, ...], aliases: tuple[tuple[str, str], ...]
) -> Iterator[tuple[tuple[str, ...], str]]:
    labels = [(name, item.id) for item in items for name in (item.label.zh, item.label.en)]
    ids = [(item.id.replace("_", " "), item.id) for item in items]
    for name, meant in (*aliases, *ids, *labels):
        yield words_of(wording(name)), meant
