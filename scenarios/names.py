"""Finding a thing by any name that people give it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache

from scenarios.description import Named, Text
from scenarios.errors import InputError, quoted, suggestion
from scenarios.language import Lang, language_in_force, later, tr

_LOOKALIKES = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "—": "-", "‐": "-"}
    | {"。": ".", "≥": ">=", "≤": "<=", "≠": "!=", "【": "[", "】": "]"}
    | {"≧": ">=", "≦": "<=", "⩾": ">=", "⩽": "<=", "〜": "~", "―": "-", "‧": "·"}
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\u00ad", "")
)
_HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]+")
BRACKETS = "[]「」『』《》〈〉〖〗〔〕"  # around a name; `plain` has turned 【】 into []


def plain(text: str) -> str:
    """Full-width forms, curly quotes and odd spaces as their ASCII twins."""
    return unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).strip()


@cache
def _to_simplified() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def simplified(text: str) -> str:
    """Traditional characters as simplified ones. For matching: users' text is shown as it is."""
    return _HAN.sub(lambda run: _to_simplified()(run[0]), text)


def wording(text: str) -> str:
    """Text to look for words in: plain, simplified and in lower case."""
    return simplified(plain(text)).casefold()


@lru_cache(maxsize=8192)
def folded(name: str) -> str:
    """What is left of a name without case, spacing and joining marks."""
    return re.sub(r"[\s_\-·・•'\"]+", "", plain(name).casefold())


def folded_key(key: str) -> str:
    """A key keeps its word breaks, so that scripts do not come to rely on a misspelling."""
    return re.sub(r"[\s_-]+", "_", plain(key).casefold())


def named(item_id: str, en: str, zh: str) -> Named:
    return Named(id=item_id, label=Text(en=en, zh=zh))


class Vocabulary:
    """A set of ids, each also known by its English and Chinese name and any aliases."""

    def __init__(
        self,
        noun: str | Text,
        items: Iterable[Named],
        aliases: Mapping[str, str] | None = None,
        fold: Callable[[str], str] = folded,
    ) -> None:
        self.noun = later(noun) if isinstance(noun, str) else noun
        self.items = {item.id: item for item in items}
        self._fold = fold
        self.aliases = dict(aliases or {})
        self._meanings: dict[str, list[str]] = {}
        for item in self.items.values():
            for name in {fold(item.label.en), fold(item.label.zh)}:
                self._meanings.setdefault(name, []).append(item.id)
        self._meanings |= {fold(alias): [meant] for alias, meant in (aliases or {}).items()}
        self._meanings |= {fold(item_id): [item_id] for item_id in self.items}

    def extended(self, items: Iterable[Named]) -> "Vocabulary":
        """With more items. One that is here already is renamed, and keeps its old names too."""
        added = tuple(item for item in items if self.items.get(item.id) != item)
        return _extended(self, added) if added else self

    @cached_property
    def _simplified_meanings(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, ids in self._meanings.items():
            meanings = found.setdefault(simplified(name), [])
            meanings += [each for each in ids if each not in meanings]
        return found

    def _meant(self, name: str) -> list[str]:
        """The very spelling wins, since two names may be one once simplified."""
        key = self._fold(name)
        if key in self._meanings:
            return self._meanings[key]
        bare = key.rstrip(".").strip(BRACKETS)
        if bare in self._meanings or bare.isascii():
            return self._meanings.get(bare, [])
        return self._simplified_meanings.get(simplified(bare), [])

    def label(self, item_id: str) -> Text:
        item = self.items.get(item_id)
        return item.label if item else Text(en=item_id, zh=item_id)

    def find(self, name: str) -> str | None:
        if name in self.items:
            return name
        meanings = self._meant(name)
        if len(meanings) > 1:
            raise InputError(
                tr("{} could mean {}; write the id", quoted(name), tr(" or ").join(meanings))
            )
        return meanings[0] if meanings else None

    def resolve(self, name: str) -> str:
        found = self.find(name)
        if found is None:
            raise InputError(tr("unknown {} {}; {}", self.noun, quoted(name), self.hint(name)))
        return found

    def best_chinese(self, item_id: str) -> str:
        """Its Chinese name if that is one word and means nothing else, or else the id."""
        name = self.label(item_id).zh
        return (
            name
            if name.replace("·", "").isalnum() and self._meanings.get(self._fold(name)) == [item_id]
            else item_id
        )

    def in_language(self, item_id: str, lang: Lang) -> str:
        """For a cell of its own: its Chinese name, if that reads back as it; or else the id."""
        name = self.label(item_id).zh
        return name if lang == "zh" and self._meant(name) == [item_id] else item_id

    def hint(self, name: str) -> str:
        chinese = [item.label.zh for item in self.items.values()]
        if language_in_force() == "zh":
            return suggestion(simplified(name[:100]), chinese, self.items)
        return suggestion(simplified(name[:100]), self.items, chinese)


@lru_cache(maxsize=64)
def _extended(known: Vocabulary, added: tuple[Named, ...]) -> Vocabulary:
    taken = {name for item in added for name in (item.label.en, item.label.zh)}
    renamed = [known.items[item.id] for item in added if item.id in known.items]
    aliases = {name: old.id for old in renamed for name in (old.label.en, old.label.zh)}
    aliases = {name: meant for name, meant in aliases.items() if name not in taken}
    new = {item.label.zh for item in added if item.id not in known.items}
    aliases |= {name: meant for name, meant in known.aliases.items() if name not in new}
    return Vocabulary(known.noun, [*known.items.values(), *added], aliases, known._fold)
