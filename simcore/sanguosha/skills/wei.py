"""The skills of Wei (魏)."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    ANY_SUIT,
    BLACK,
    DUEL,
    HEART,
    JINK,
    NO_KIND,
    SLASH,
    SUPPLY_SHORTAGE,
    Card,
    bit,
    holds,
    is_equipment,
    is_trick,
    pull,
    virtual,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import (
    CARDS_A_TURN,
    DRAW_PHASE,
    JUDGE_PHASE,
    MAX_REPEATS,
    PLAY_PHASE,
    Game,
)
from simcore.sanguosha.happenings import Damage, Judgement
from simcore.sanguosha.rules.asking import (
    ask_cards,
    ask_character,
    invokes,
    offer_cards,
    offer_character,
)
from simcore.sanguosha.rules.health import hurt
from simcore.sanguosha.rules.judging import judge, offer_retrial, resolve_judgement
from simcore.sanguosha.rules.slash import use_slash
from simcore.sanguosha.rules.targets import everyone_attackable
from simcore.sanguosha.rules.zones import (
    discard,
    give,
    take_card_of,
    take_from_table,
    turn_up_many,
)
from simcore.sanguosha.skill import Skill


@final
class Jianxiong(Skill):
    """奸雄: after taking damage, take the cards that caused it."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        play = damage.play
        if play is None or not play.cards:
            return
        for card in play.cards:
            if not holds(game.table, card):
                return
        if invokes(game, owner, self, owner):
            take_from_table(game, owner, play.cards)


@final
class Fankui(Skill):
    """反馈: after taking damage, take one card from its source."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = damage.source
        if source is None or not (source.equipment or (source.hand and source is not owner)):
            return
        if invokes(game, owner, self, source):
            take_card_of(game, owner, self, source)


@final
class Guicai(Skill):
    """鬼才: replace anyone's judgement card with a hand card."""

    def retry(self, game: Game, owner: Character, judgement: Judgement) -> None:
        offer_retrial(game, owner, self, judgement, owner.hand)


def retaliate(game: Game, owner: Character, skill: Skill, culprit: Character) -> None:
    """The owner judges. Unless ♥, the culprit discards two hand cards or takes 1 damage."""
    if judge(game, owner, skill, ANY_SUIT & ~HEART, culprit) and culprit.alive:
        cards = offer_cards(game, culprit, skill, owner, culprit.hand, 2)
        if cards:
            discard(game, culprit, cards)
        else:
            hurt(game, owner, culprit)


@final
class Ganglie(Skill):
    """刚烈: after taking damage, retaliate against its source."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = damage.source
        if source is not None and invokes(game, owner, self, source):
            retaliate(game, owner, self, source)


@final
class Ganglie3v3(Skill):
    """刚烈, as printed for 3v3: after taking damage, retaliate against any enemy."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        enemies = [each for each in game.living if each.side != owner.side]
        enemy = offer_character(game, owner, self, owner, enemies)
        if enemy is not None:
            game.invoke(owner, self, enemy)
            retaliate(game, owner, self, enemy)


@final
class Tuxi(Skill):
    """突袭: instead of drawing, take a hand card from each of one or two others."""

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        if game.cards_to_draw < CARDS_A_TURN:
            return  # part of the draw has already paid for another skill
        options = [each for each in game.living if each is not owner and each.hand]
        first = offer_character(game, owner, self, owner, options)
        if first is None:
            return
        rest = [each for each in options if each is not first]
        second = offer_character(game, owner, self, first, rest)
        game.invoke(owner, self)
        game.cards_to_draw = 0
        for victim in options:
            if (victim is first or victim is second) and victim.hand:
                give(game, victim, owner, [game.chance.pick(victim.hand)])


@final
class Luoyi(Skill):
    """裸衣: draw one card fewer; this turn his Slashes and Duels deal 1 more to their target."""

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        if invokes(game, owner, self, owner):
            game.cards_to_draw -= 1
            owner.turn_notes[self] = 1

    def boost_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        play = damage.play
        if damage.source is owner and play is not None and owner.turn_note(self):
            if play.kind == SLASH or play.kind == DUEL:
                damage.amount += 1


@final
class Tiandu(Skill):
    """天妒: take his own judgement cards."""

    def after_judgement(self, game: Game, owner: Character, card: Card) -> None:
        if invokes(game, owner, self, owner):
            take_from_table(game, owner, [card])


@final
class Yiji(Skill):
    """遗计: for each point of damage taken, share out the top two cards."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        for _ in range(damage.amount):
            if not owner.alive or not invokes(game, owner, self, owner):
                return
            cards = turn_up_many(game, 2)
            while cards:
                receiver = ask_character(game, owner, self, owner, game.living)
                gift = ask_cards(game, owner, self, receiver, cards, 1, 2)
                for card in gift:
                    pull(cards, card)
                take_from_table(game, receiver, gift, openly=False)


@final
class Qingguo(Skill):
    """倾国: a black hand card is a Jink."""

    def set_up(self) -> None:
        self.converts_to = bit(JINK)

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return JINK if owner.suit_of(card) & BLACK else NO_KIND


@final
class Luoshen(Skill):
    """洛神: at the start phase, judge and keep black cards until a red one comes."""

    def at_start_phase(self, game: Game, owner: Character) -> None:
        for _ in range(MAX_REPEATS):
            if not owner.alive or not invokes(game, owner, self, owner):
                return
            judgement = Judgement(owner, self, BLACK, owner)
            judgement.kept_on_match = True
            if not resolve_judgement(game, judgement):
                return


@final
class Shensu(Skill):
    """神速: a Slash at any distance for the judge and draw phases, or for the play phase
    and an equipment card."""

    def before_phase(self, game: Game, owner: Character, phase: i64) -> None:
        if phase == JUDGE_PHASE and not game.is_skipped(DRAW_PHASE):
            self._offer(game, owner, JUDGE_PHASE, [])
        elif phase == PLAY_PHASE:
            costs = [card for card in owner.cards() if is_equipment(card.kind)]
            if costs:
                self._offer(game, owner, PLAY_PHASE, costs)

    def _offer(self, game: Game, owner: Character, phase: i64, costs: list[Card]) -> None:
        slash = virtual(SLASH, self)
        target = offer_character(game, owner, self, owner, everyone_attackable(game, owner, slash))
        if target is None:
            return
        game.invoke(owner, self, target)
        game.skip(phase)
        if phase == JUDGE_PHASE:
            game.skip(DRAW_PHASE)
        else:
            discard(game, owner, ask_cards(game, owner, self, target, costs, 1, 1))
        use_slash(game, owner, slash, target)


@final
class Duanliang(Skill):
    """断粮: a black basic or equipment card is a Supply Shortage, and his reach distance 2."""

    def set_up(self) -> None:
        self.converts_to = bit(SUPPLY_SHORTAGE)
        self.converts_equipped = True

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        usable = owner.suit_of(card) & BLACK and not is_trick(card.kind)
        return SUPPLY_SHORTAGE if usable else NO_KIND

    def trick_reach(self, kind: i64) -> i64:
        return 2 if kind == SUPPLY_SHORTAGE else 1


@final
class Zhenwei(Skill):
    """镇卫: enemies are 1 further from his other allies."""

    def set_up(self) -> None:
        self.covers_allies = 1
