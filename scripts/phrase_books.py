"""Composes the phrase books from the phrase table, for docs/ and for `balancesim phrases`.

python scripts/phrase_books.py [sanguosha] [xiaoyaoyou]
"""

import sys
from pathlib import Path

from scenarios.language import Lang
from scenarios.modes.sanguosha import words
from scenarios.modes.xiaoyaoyou.wording.lexicon import lexicon
from scenarios.wording import Names
from scenarios.wording.book import composed, stored_at

DOCS = Path(__file__).parent.parent / "docs"
ENDINGS: dict[Lang, str] = {"en": ".md", "zh": ".zh.md"}


def write(names: Names, page: str) -> None:
    for lang, ending in ENDINGS.items():
        book = composed(lang, names)
        stored = book.model_dump_json() + "\n"
        (DOCS / (page + ending)).write_text(book.markdown(names), encoding="utf-8", newline="\n")
        stored_at(lang, names).write_text(stored, encoding="utf-8", newline="\n")


def main() -> None:
    cards, skills = words.cards().items.values(), words.skills().items.values()
    names = Names(tuple(cards), tuple(skills), equipment=frozenset({"eight_diagram"}))
    books = {"sanguosha": (names, "phrases"), "xiaoyaoyou": (lexicon("any"), "phrases-xiaoyaoyou")}
    for game in sys.argv[1:] or books:
        write(*books[game])


if __name__ == "__main__":
    main()
