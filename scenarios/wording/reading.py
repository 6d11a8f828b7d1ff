"""A text to its tree: read whole, or refused."""

from dataclasses import dataclass
from itertools import product
from math import prod

from scenarios.language import Lang, later, tr
from scenarios.limits import MAX_TEXT_NUMBER
from scenarios.wording.binding import Setting
from scenarios.wording.cutting import Clause, Token, cut
from scenarios.wording.drafts import Item
from scenarios.wording.hints import nearest_phrases, strange_words
from scenarios.wording.lexicon import Names
from scenarios.wording.refusals import SenseError, Span, TextError
from scenarios.wording.saying import say
from scenarios.wording.tree import (
    Node,
    Numeral,
    Tree,
    node,
    numerals_in,
    parts_of,
    spelling,
    with_numerals,
)
from scenarios.wording.words import words_of

MAX_CLAUSES_TRIED = 4_000  # over all the ways to read a text; printed ones need under 100
_YOU = frozenset(word for each in ("你", "you", "your", "yourself") for word in words_of(each))
_NO_OWNER = later(
    "a house rule has no 你 (you); say who is meant, as with 每名角色 (each character), or "
    "其 (that character) after a timing that names one"
)
_SIGNS = {"open": "open", "define": "define_skill", "close": "close"}


@dataclass(frozen=True)
class Quantity:
    """A number in a text, which a setting may change."""

    value: int
    span: Span
    clause: str


@dataclass(frozen=True)
class Reading:
    tree: Tree
    lang: Lang
    numbers: tuple[Quantity, ...]  # from the left


def read(
    text: str, names: Names, own_name: str = "", as_card: bool = False, card_type: str = ""
) -> Reading:
    """Raises TextError unless the whole text has exactly one meaning."""
    lang, clauses = cut(text, names, own_name)
    if names.ownerless:
        _refuse_an_owner(text, clauses)
    lines = _lines(text, clauses, lang, names)
    if prod(map(len, lines)) * len(lines) > MAX_CLAUSES_TRIED:
        worst = max(range(len(lines)), key=lambda place: len(lines[place]))
        raise TextError(
            tr("it can be read in too many ways; split it up"), text, clauses[worst].span
        )
    trees: dict[str, tuple[Tree, tuple[Node, ...]]] = {}
    errors: list[SenseError] = []
    for chosen in product(*lines):
        try:
            tree = names.dialect.meaning(
                _items(chosen, clauses), Setting(names, lang, own_name, as_card, card_type)
            )
        except SenseError as error:
            errors.append(error)
        else:
            known = trees.setdefault(spelling(tree), (tree, chosen))
            if len(numerals_in(tree)) > len(numerals_in(known[0])):
                trees[spelling(tree)] = tree, chosen
    if not trees:
        furthest = max(errors, key=lambda error: (error.place or 0, len(error.reason)))
        raise TextError(furthest.reason, text, clauses[furthest.place or 0].span)
    (tree, chosen), *others = trees.values()
    if others:
        place = next(at for at, line in enumerate(chosen) if line is not others[0][1][at])
        both = tr(" or as ").join(repr(say(each, lang, names)) for each in (tree, others[0][0]))
        raise TextError(tr("it can be read as {}", both), text, clauses[place].span)
    return Reading(with_numerals(tree, int), lang, _quantities(text, tree, clauses))


def _refuse_an_owner(text: str, clauses: list[Clause]) -> None:
    """But within the brackets of a skill that the rule gives."""
    brackets: list[str] = []
    for clause in clauses:
        if clause.sign:
            brackets = brackets[:-1] if clause.sign == "close" else [*brackets, clause.sign]
        elif "define" not in brackets and _YOU.intersection(clause.words):
            raise TextError(tr(_NO_OWNER), text, clause.span)


def _why_unknown(text: str, clause: Clause, lang: Lang, names: Names) -> str:
    words = clause.words
    for lacked, why in names.dialect.lacks.items():
        if any(words[at : at + len(lacked)] == lacked for at in range(len(words))):
            return why
    strange = strange_words(words, lang, names)
    typed = [text[token.start : token.end] for token in clause.tokens if token.word in strange]
    if not typed:
        return tr(TextError.UNKNOWN)
    return tr(
        "{}, none of which has {}", TextError.UNKNOWN, ", ".join(map(repr, dict.fromkeys(typed)))
    )


def _lines(text: str, clauses: list[Clause], lang: Lang, names: Names) -> list[list[Node]]:
    """Each clause's readings. Their numerals point into the text."""
    from scenarios.wording.grammar import readings

    def parsed(tokens: list[Token]) -> list[Node]:
        def placed(numeral: Numeral) -> Numeral:
            if numeral > MAX_TEXT_NUMBER:
                raise SenseError(tr("a number may be up to {}", MAX_TEXT_NUMBER))
            return Numeral.spelt(numeral, tokens[numeral.first].start, tokens[numeral.last - 1].end)

        found: list[Node] = readings(tuple(token.word for token in tokens), lang, names)
        return [with_numerals(line, placed) for line in found]

    lines: list[list[Node]] = []
    stem: list[Token] = []  # 若结果为：, which each of the cases after it completes
    for at, clause in enumerate(clauses):
        try:
            found = [node("line", body=node(_SIGNS[clause.sign]))] if clause.sign else []
            if stem and clause.stop in (":", ";") and not found:
                found = parsed(stem + clause.tokens)
            found = found or parsed(clause.tokens)
        except SenseError as error:
            raise TextError(error.reason, text, clause.span) from None
        introduces = at + 1 < len(clauses) and clauses[at + 1].stop == ":"
        if introduces and not found and parsed(clause.tokens + clauses[at + 1].tokens):
            stem, found = clause.tokens, [node("line")]
        if not found:
            hints = nearest_phrases(clause.words, lang, names.dialect)
            raise TextError(_why_unknown(text, clause, lang, names), text, clause.span, hints)
        lines.append(found)
    return lines


def _items(lines: tuple[Node, ...], clauses: list[Clause]) -> list[Item]:
    items: list[Item] = []
    stop = None
    for place, (line, clause) in enumerate(zip(lines, clauses, strict=True)):
        if line == node("line"):
            stop = clause.stop
            continue
        parts = parts_of(with_numerals(line.get("body", node("lead")), lambda n: n), "list")
        lead = "listed" if clause.listed else line.get("lead", "")
        items.append(Item(parts[0], clause.stop if stop is None else stop, lead, place))
        items += [Item(part, place=place) for part in parts[1:]]
        stop = None
    return items


def _quantities(text: str, tree: Tree, clauses: list[Clause]) -> tuple[Quantity, ...]:
    found = {(each.first, each.last): int(each) for each in numerals_in(tree)}
    spans = sorted((clause.span for clause in clauses), key=lambda span: span[1] - span[0])
    return tuple(
        Quantity(value, span, next(text[a:b] for a, b in spans if a <= span[0] < b))
        for span, value in sorted(found.items())
    )
