"""From the typed text to clauses of plain words, each of which knows where it was typed."""

import re
from dataclasses import dataclass, field

from scenarios.language import Lang, tr
from scenarios.limits import MAX_CLAUSE_WORDS, MAX_TEXT_CLAUSES, MAX_TEXT_DEPTH, MAX_TEXT_LENGTH
from scenarios.names import plain, simplified
from scenarios.wording.lexicon import Names
from scenarios.wording.refusals import Span, TextError
from scenarios.wording.words import WORD, stems, unhyphenated, words_of

QUOTE = '"'  # a name in quotation marks is one word, which begins with this
BULLET = "•"
_SUITS = {"♠♤": ("黑桃", "spade"), "♥♡❤": ("红桃", "heart")}
_SUITS |= {"♣♧": ("梅花", "club"), "♦♢◆": ("方块", "diamond")}
_NAMED = re.compile(r'"([^"]{1,40})"|[\[「『《〈〖〔]([^\]」』》〉〗〕]{1,40})[\]」』》〉〗〕]')
_MARK = re.compile(r"标记| (?:mark|counter|token)s?\b")
# A mark's name needs no quotation marks, if it once follows a number.
_BARE_MARK = re.compile(
    rf"[枚个]([^\W的或和与\d]{{1,3}})标记|(?<=\w )([A-Z][a-z]+)(?={_MARK.pattern})"
)
_HAN = re.compile("[\u3400-\u9fff]")
_STOPS = {",": ",", ":": ":", ";": ";", ".": ".", "!": "."}
# After these a bracket opens a block of clauses; elsewhere it is part of its clause.
_BEFORE_BLOCKS = re.compile("然 后|则|或|否 则|then|otherwise|or|.*(可 以|可|may)")


@dataclass(frozen=True)
class Token:
    word: str
    start: int
    end: int


@dataclass
class Clause:
    """Words between two marks of punctuation; or, with `sign`, one bracket of a block."""

    tokens: list[Token] = field(default_factory=list)
    stop: str = ""  # the punctuation before it
    listed: bool = False  # it follows "1." or the like
    sign: str = ""  # "open", "define" (which opens a granted skill's text) or "close"

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)

    @property
    def span(self) -> Span:
        return self.tokens[0].start, self.tokens[-1].end


def cut(text: str, names: Names, own_name: str = "") -> tuple[Lang, list[Clause]]:
    if len(text) > MAX_TEXT_LENGTH:
        reason = tr("a text may have up to {} characters", MAX_TEXT_LENGTH)
        raise TextError(reason, text, (MAX_TEXT_LENGTH, len(text)))
    lang, tokens = _tokens(_without_title(text, own_name), names)
    clauses = _clauses(text, tokens, 0)
    if not clauses:
        raise TextError(tr("the text is empty"), text, (0, len(text)))
    if len(clauses) > MAX_TEXT_CLAUSES:
        reason = tr("a text may have up to {} clauses", MAX_TEXT_CLAUSES)
        raise TextError(reason, text, clauses[MAX_TEXT_CLAUSES].span)
    for clause in clauses:
        if len(clause.tokens) > MAX_CLAUSE_WORDS:
            raise TextError(
                tr("a clause may have up to {} words", MAX_CLAUSE_WORDS), text, clause.span
            )
    _check_strokes(text, clauses)
    return lang, clauses


def _check_strokes(text: str, clauses: list[Clause]) -> None:
    """Printed texts pair them off, as in 使用锦囊牌/装备牌，然后弃置一张锦囊牌/装备牌."""
    first: Clause | None = None
    for clause in clauses:
        first = None if clause.stop in (".", ";") else first
        if "/" in clause.words:
            if first is not None and clause.words[0] not in ("或", "or"):
                reason = tr(
                    "does this / pair off with the one before? Write the cases apart, or 或 (or)"
                )
                raise TextError(reason, text, clause.span)
            first = clause


def _without_title(text: str, own_name: str) -> str:
    """Of the same length, with a leading 【名字】 or 名字： blanked out."""
    name = re.escape(own_name)
    title = re.match(
        rf"\s*(?:[【\[]{name}[】\]]\s*[:：]|{name}\s*(?:[:：]|——))", text, re.IGNORECASE
    )
    title = title or re.match(
        rf"\s*【{name}】(?=\s*(?:当|每当|你|锁定技|限定技|觉醒技|..阶段))", text
    )
    return " " * title.end() + text[title.end() :] if title and own_name else text


def _tokens(text: str, names: Names) -> tuple[Lang, list[Token]]:
    lang: Lang = "zh" if _HAN.search(_NAMED.sub("", "".join(map(plain, text)))) else "en"
    pieces = [_plain_character(char, lang) for char in text]
    origin = [at for at, piece in enumerate(pieces) for _ in piece]
    cased = _simplified("".join(pieces))
    lower = unhyphenated("".join(char.lower()[0] for char in cased))
    marks = [found[1] or found[2] for found in _BARE_MARK.finditer(cased)]
    tokens: list[Token] = []
    at = 0
    while found := WORD.search(lower, at):
        start, at = found.span()
        if mark := next(
            (
                each
                for each in marks
                if lower.startswith(each.lower(), start) and _MARK.match(lower, start + len(each))
            ),
            None,
        ):
            words, at = [QUOTE + mark], start + len(mark)
        elif named := _NAMED.match(cased, start):
            name, at = (named[1] or named[2]).strip(), named.end()
            words = list(words_of(name.lower()))
            elemental = words[:1] in (["火"], ["雷"]) and tuple(words[1:]) in names.card_words
            if not elemental and tuple(words) not in names.card_words:
                words = [QUOTE + name]
        else:
            words = stems(found[0])
        if words == ["的"] and tokens and tokens[-1].word == "的":
            continue  # a slip that has only one meaning
        tokens += [Token(word, origin[start], origin[at - 1] + 1) for word in words]
    return lang, tokens


def _plain_character(char: str, lang: Lang) -> str:
    if "①" <= char <= "⑳":
        return BULLET
    for signs, (zh, en) in _SUITS.items():
        if char in signs:
            return zh if lang == "zh" else f" {en} "
    return " " if char.isspace() else plain(char)


def _simplified(text: str) -> str:
    simple = simplified(text)
    return simple if len(simple) == len(text) else "".join(simplified(c)[0] for c in text)


def _closing(text: str, tokens: list[Token], opening: int) -> int:
    depth = 0
    for at in range(opening, len(tokens)):
        depth += {"(": 1, ")": -1}.get(tokens[at].word, 0)
        if depth > MAX_TEXT_DEPTH:
            reason = tr("brackets may be up to {} deep", MAX_TEXT_DEPTH)
            raise TextError(reason, text, (tokens[at].start, len(text)))
        if depth == 0:
            return at
    raise TextError(tr("this bracket is never closed"), text, (tokens[opening].start, len(text)))


def _defines_letter(words: list[str]) -> bool:
    words = words[words[:1] == ["where"] :]
    words = words[2 * (words[:2] == ["其", "中"]) :]
    return (
        len(words) > 2
        and words[0] in ("x", "y", "z")
        and words[1] in ("为", "是", "等", "=", "be", "equal")
    )


def _clauses(text: str, tokens: list[Token], depth: int) -> list[Clause]:
    done: list[Clause] = []
    asides: list[Clause] = []  # definitions of X, which wait for the end of their clause
    current = Clause()

    def finish(stop: str) -> None:
        nonlocal current
        done.extend([current] * bool(current.tokens) + asides)
        asides.clear()
        current = Clause(stop=stop, listed=current.listed and not current.tokens)

    at = 0
    while at < len(tokens):
        word = tokens[at].word
        following = tokens[at + 1].word if at + 1 < len(tokens) else ""
        if word in _STOPS:
            finish(_STOPS[word])
        elif word == BULLET:
            finish(";" if current.tokens else current.stop)
            current.listed = True
        elif not current.tokens and word.isdecimal() and following in (".", "、", ")"):
            current.listed, at = True, at + 1
        elif word != "(":
            current.tokens.append(tokens[at])
        else:
            end = _closing(text, tokens, at)
            inner = tokens[at + 1 : end]
            words = [token.word for token in inner]
            before = current.tokens[-1].word if current.tokens else ""
            ends_clause = end + 1 == len(tokens) or tokens[end + 1].word in (*_STOPS, "(")
            if _defines_letter(words):
                asides.extend(_definitions(inner))
            elif not before and len(words) == 1 and words[0].isdecimal():
                current.listed = True
            elif (
                ends_clause
                and inner
                and (not before or _leads_to_block(current.words) or before[0] == QUOTE)
            ):
                opening = Clause([tokens[at]], sign="define" if before[:1] == QUOTE else "open")
                if not before:
                    opening.stop, opening.listed = current.stop, current.listed
                    current.listed = False
                finish("")
                done += [opening, *_clauses(text, inner, depth + 1)]
                done.append(Clause([tokens[end]], sign="close"))
            else:
                current.tokens += tokens[at : end + 1]
            at = end
        at += 1
    finish("")
    return done


def _leads_to_block(words: tuple[str, ...]) -> bool:
    return bool(_BEFORE_BLOCKS.fullmatch(" ".join(words)))


def _definitions(tokens: list[Token]) -> list[Clause]:
    """One clause for each letter that a bracket defines; their commas stay in them."""
    clauses = [Clause()]
    for at, token in enumerate(tokens):
        rest = [each.word for each in tokens[at + 1 : at + 6]]
        if token.word in _STOPS and _defines_letter(rest):
            clauses.append(Clause())
        elif token.word != "." or rest:
            clauses[-1].tokens.append(token)
    return clauses
