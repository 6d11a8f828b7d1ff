"""Binds the nouns of a text: who is meant, and whether they can be meant there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from scenarios.language import tr, translated
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import IT, YOU, Node, joined, mentions, node, number, parts_of, without

NOUNS: Final = ("characters", "players", "participants")
ROLES: Final = ("trigger", "supporter", "hinderer")
THOSE: Final = node("those")
_OF_BATTLES: Final = ("participant", "landed", "element", "dodge", "monster_power")
_OF_CHARACTERS: Final = (
    *("hp", "lost_hp", "max_hp", "power", "hit", "base_hit"),
    *("gender", "participant", "landed", "wears", "transformed"),
)
_SEATS: Final = 3


@dataclass(frozen=True)
class Party:
    """A bound selector, and what it names."""

    node: Node
    is_player: bool = False
    is_several: bool = False

    def again(self) -> "Party":
        """As a later step names the same ones."""
        if self.node["op"] == "both":
            parts = [Party(part).again().node for part in self.node["parts"]]
            return replace(self, node=joined("both", parts))
        return replace(self, node=THOSE) if self.node["op"] in ("all", "choose") else self

    def each(self) -> "Party":
        """As its own step's amount names each of them."""
        is_group = self.is_several or self.node["op"] == "choose"
        return Party(IT, self.is_player) if is_group else self


def needs_character(party: Party, what: str) -> None:
    if party.is_player:
        raise SenseError(
            tr(
                "{} is a character's, and a player may have two; say 角色 (character), as in "
                "其每名角色 or 落后玩家的角色",
                what,
            )
        )


@dataclass
class Scope:
    """Where a text stands, and what it has named so far."""

    you: Party | None  # none in a house rule
    battle: str  # "during", "after", "maybe" or "never"
    letters: Mapping[str, Node]
    has_sides: bool = True  # 我方 and 敌方 mean something
    moment: str = ""
    concerned: Party | None = None  # whom the moment is about
    dead: Party | None = None  # after a death
    subject: Party | None = None  # of a clause that names none
    last: Party | None = None  # whom 其 means
    those: Party | None = None
    it: Party | None = None
    topic: Party | None = None  # whose figure a bare 体力 is
    has_die: bool = False
    has_same: bool = False
    bound_letters: dict[str, Node] = field(default_factory=dict)
    unbound: tuple[str, ...] = ()  # the letters whose definitions are being bound

    def needs_battle(self, what: str) -> None:
        if self.battle == "never":
            raise SenseError(tr("there is no battle at this time, so no {}", what))

    def needs_life(self, party: Party) -> None:
        if party == self.dead:
            raise SenseError(
                tr(
                    "this character is dead by then; name its player, as in 其玩家 or 我方玩家 "
                    "(the allied player), or use 即将阵亡时 (when it would die)"
                )
            )

    def party(self, said: Node, chooser: Party | None = None) -> Party:
        """It becomes the one last named."""
        found = self._party(said, chooser)
        if found.node["op"] in ("all", "choose"):
            if self.subject and mentions(self.subject.node, "those"):
                self.subject = None
            self.last = self.those = found.again()
        elif found.node["op"] not in ("you", "both", "it"):
            self.last = found
        return found

    def _party(self, said: Node, chooser: Party | None = None) -> Party:
        op = said["op"]
        if op in ("all", "choose"):
            return self._group(said, chooser)
        if op == "both":
            parts = [self.party(part, chooser) for part in said["parts"]]
            if sum(mentions(part.node, "all", "choose", "those") for part in parts) > 1:
                raise SenseError(tr("give each of these groups a clause of its own"))
            is_player = any(part.is_player for part in parts)
            return Party(joined("both", [part.node for part in parts]), is_player, True)
        if op in ROLES:
            self.needs_battle(translated(op))
        if op in (*ROLES, "current", "foes"):
            self._check_sides(op == "foes")
            return Party(node(op), op in ("current", "foes"))
        known = {
            "you": self.you,
            "them": self.last,
            "those": self.those,
            "subject": self.concerned,
            "it": self.it,
        }[op]
        if known is None and op == "you":
            raise SenseError(tr("a house rule is nobody's, so 你 (you) means no one; say who"))
        if known is None:
            raise SenseError(tr("it is not clear who is meant; name them"))
        return known

    def _check_sides(self, needed: bool) -> None:
        if needed and not self.has_sides:
            raise SenseError(
                tr("this rule is about no one player, so it has no 我方 or 敌方 (sides)")
            )

    def _group(self, said: Node, chooser: Party | None) -> Party:
        parts = parts_of(said["quality"], "and")
        nouns = {part["op"] for part in parts if part["op"] in NOUNS}
        if len(nouns) > 1:
            raise SenseError(tr("say either 角色 (characters) or 玩家 (players)"))
        noun = nouns.pop()
        if noun == "participants":
            self.needs_battle(tr("participant"))
        tested = Party(IT, noun == "players")
        tests = [self.quality(part, tested) for part in parts if part["op"] not in NOUNS]
        bound = node(said["op"], word=noun, quality=joined("and", tests) if tests else None)
        if said["op"] == "all":
            return Party(bound, tested.is_player, True)
        by = self._party(said["who"]) if "who" in said else chooser
        if by is None or by.is_several:
            raise SenseError(tr("say who chooses, as in 一名由其选择的角色 (chosen by …)"))
        how = said["how"]
        count = self.amount(how.get("most", how["amount"]))
        is_own = by in (self.you, self.you or self.concerned)
        bound |= node("choose", amount=count, up_to="most" in how, by=None if is_own else by.node)
        return Party(bound, tested.is_player, count != number(1))

    def quality(self, said: Node, tested: Party) -> Node:
        outer = self.it, self.topic
        self.it = self.topic = Party(IT, tested.is_player)
        found = self.test(said)
        self.it, self.topic = outer
        return found

    def test(self, said: Node) -> Node:
        op = said["op"]
        if op in _OF_BATTLES and not (op == "element" and self.moment == "pet_gained"):
            self.needs_battle(tr("monster or participant"))
        if op in _OF_CHARACTERS and self.it:
            needs_character(self.it, tr("this"))
        self._check_sides(op in ("ally", "enemy", "attacking", "victory"))
        if op in ("all_of", "any_of", "and", "or"):
            return joined(op, [self.test(part) for part in said["parts"]])
        if op == "not":
            return node(op, parts=[self.test(said["parts"][0])])
        if op == "holds":
            about = self._about(said)
            return node(op, who=about.node, quality=self.quality(said["quality"], about))
        if op == "compare":
            return said | {"amount": self.amount(said["amount"]), "most": self.amount(said["most"])}
        if op == "exists":
            return node(op, who=self._party(said["who"]).node)
        if op == "done":
            raise SenseError(tr("若如此做 (if you do) must follow a 可以 (may)"))
        if op == "victory" and self.moment != "battle_end":
            raise SenseError(tr("the result is known only at 战斗结束时 (the end of a battle)"))
        if op == "attacking" and self.battle not in ("during", "after"):
            raise SenseError(tr("there are sides only in a battle"))
        return self._of_it(said)

    def _of_it(self, said: Node) -> Node:
        op, is_player = said["op"], bool(self.it and self.it.is_player)
        if op in ("is", "belongs"):
            is_bare = said["who"] == YOU and self.you is None and self.concerned is not None
            other = self._party(node("subject") if is_bare else said["who"])
            if other.is_several:
                raise SenseError(tr("it is not clear who is meant; name one"))
            if op == "is" and said["who"] != YOU:
                needs_character(self.it or other, tr("a role"))
            of_player = op == "belongs" or is_player or other.is_player
            return node("is", who=other.node, of_player=of_player)
        if op == "extreme":
            return said | node(op, amount=self.amount(said["amount"]), of_player=is_player)
        if op == "seat" and not 1 <= said["amount"].get("value", 0) <= _SEATS:
            raise SenseError(tr("the seats are 1 to {}", _SEATS))
        return said

    def _about(self, said: Node) -> Party:
        """The one whose figure or quality this is. Unnamed, it is the one before."""
        who = said.get("who")
        is_own = who is not None and who["op"] == "them" and self.topic and self.topic.node == IT
        about = self.topic if who is None or is_own else self.party(who)
        if about is None:
            raise SenseError(tr("say whose"))
        if about.is_several:
            raise SenseError(tr("this is said of one; for several, put it before their name"))
        if self.topic is None or self.topic.node != IT:
            self.topic = about
        return about

    def amount(self, said: Node) -> Node:
        op = said["op"]
        if op in _OF_BATTLES and self.moment != "pet_gained":
            self.needs_battle(tr("monster"))
        self._check_sides(op == "enemy_pets")
        if op == "stat":
            about, word = self._about(said), said["word"]
            if word in _OF_CHARACTERS:
                needs_character(about, tr("this figure"))
            of_player = about.is_player and word in ("pets", "equipment")
            return node(word, who=about.node, of_player=of_player)
        if op == "heads":
            return node(op, who=self._party(said["who"]).node)
        if op == "letter":
            return self._letter(said["word"])
        if op == "half":
            return said | {"amount": self.amount(said["amount"])}
        if "parts" in said:
            return said | {"parts": [self.amount(part) for part in said["parts"]]}
        if op == "die" and not self.has_die:
            raise SenseError(tr("no die has been rolled; begin with 掷骰子 (roll a die)"))
        if op == "same" and not self.has_same:
            raise SenseError(tr("no cards have just been discarded, taken or given"))
        if op == "size" and self.moment != "damaged":
            raise SenseError(tr("there is damage to count only after 受到伤害后 (taking damage)"))
        return without(said, "place")

    def _letter(self, word: str) -> Node:
        if word not in self.letters or word in self.unbound:
            raise SenseError(tr("say what {} is, as in （{}为你的宠物数）", word, word))
        if word not in self.bound_letters:
            self.unbound += (word,)
            self.bound_letters[word] = self.amount(self.letters[word]["amount"])
            self.unbound = self.unbound[:-1]
        elif mentions(self.bound_letters[word], "it", "same"):
            raise SenseError(
                tr("{} differs from one character to the next, so use it only once", word)
            )
        return node("letter", word=word, amount=self.bound_letters[word])
