"""The scripted bot's answers to questions asked in the middle of an effect."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou import strategy as asks
from simcore.xiaoyaoyou.action import Move
from simcore.xiaoyaoyou.content import BLIND, NO_MONSTER, Card, Monster, holds
from simcore.xiaoyaoyou.effects.hand_cards import THUNDER_NATURE
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.dying import admirers_can_rescue
from simcore.xiaoyaoyou.rules.responses import REVIVING, WARDING
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.step import May, Options
from strategies.xiaoyaoyou.arranging import worth_on_top
from strategies.xiaoyaoyou.estimates import card_price, steps_worth, worth_of_aim, worth_of_roll
from strategies.xiaoyaoyou.forecast import forecast
from strategies.xiaoyaoyou.mind import NEVER, Mind
from strategies.xiaoyaoyou.tables import ANSWERING
from strategies.xiaoyaoyou.turn_advice import duel_worth, gift_worth, move_pet_gain

FORCED: Final = NEVER + 1


def agrees(game: Game, mind: Mind, ask: i64, about: Character, amount: i64) -> bool:
    if ask == asks.TO_CONCEDE:
        return _is_hopeless(game, mind, about)
    return consent_worth(game, mind, ask, about, amount) > 0


def consent_worth(game: Game, mind: Mind, ask: i64, about: Character, amount: i64) -> i64:
    """By how much yes beats no."""
    f = game.asking
    if f is not None and ask != asks.TO_SWAP_PET:
        return _consent_to_text(f, mind, about, amount)
    if ask == asks.TO_AVOID:
        saved = mind.hp_gap(about, about.hp - amount, about.hp + 1)
        return saved - (mind.weights.gear + mind.weights.hit) * mind.future // 100
    if ask == asks.TO_BURST:
        if about.player is mind.me and len(mind.me.living) == 1:
            return -100 * amount - 1 if _is_safe(game, mind, about) else i64(-NEVER)
        return _revival_worth(game, mind, about) * 3 // 2 - amount * 100
    if ask == asks.TO_COOK:
        return _revival_worth(game, mind, about) - mind.fodder_price(game, amount)
    if ask == asks.TO_SWAP_PET:
        return 100 * amount
    if ask == asks.TO_PURSUE:
        total: i64 = 0
        for victim in game.just_hurt:
            total += mind.hurting(victim, 1)
        return total - mind.fodder_price(game, 1)
    if ask == asks.TO_REROLL_DUEL:
        return mind.harm(about, 3, 0) * (7 - 2 * amount) // 12 - mind.fodder_price(game, 1)
    if ask == asks.TO_REPLACE_MONSTER:
        ahead = forecast(game, mind)
        return ahead.prospects(game, mind) - ahead.worth(game, mind, game.battle.monster) // 100
    return NEVER


def _consent_to_text(f: Frame, mind: Mind, about: Character, amount: i64) -> i64:
    step = f.step
    if isinstance(step, May):
        gain = steps_worth(step.steps, f.copy(), mind) - steps_worth(step.otherwise, f.copy(), mind)
        return gain + (step.text.eagerness if f.you.player is mind.me else i64(0))
    if isinstance(step, Options):
        values = [
            steps_worth(way, f.copy(), mind) for way in step.open_ways(f.copy(), about)[amount:]
        ]
        return values[0] - max(values[1:] or values) + 1
    assert step is not None
    if not mind.book.is_poor_roll(step, amount):
        return NEVER
    again: i64 = 0
    for face in range(i64(1), 7):
        again += worth_of_roll(step, f, mind, face)
    return again // 6 - worth_of_roll(step, f, mind, amount) - mind.fodder_price(f.game, 1)


def _is_hopeless(game: Game, mind: Mind, ahead: Character) -> bool:
    """Even every monster left would not close the gap, and the leader is in no danger."""
    reach = mind.me.score
    for monster in game.monsters_left:
        reach += monster.score + mind.me.lead().pet_bonus + mind.me.lead().teammate().pet_bonus
    for character in ahead.player.living:
        if character.hp <= 2:
            return False
    return reach < ahead.player.score


def _is_safe(game: Game, mind: Mind, dying: Character) -> bool:
    """Whether it comes back at no cost in cards."""
    if dying.texts & masks.DOOM and mind.is_reprieved(dying):
        return True
    if admirers_can_rescue(game, dying):
        for other in game.living:
            if other.hp > 1 and (
                dying.hero.names_admirer or holds(dying.hero.admirers, other.hero)
            ):
                return True
    return False


def _revival_worth(game: Game, mind: Mind, dying: Character) -> i64:
    if _is_safe(game, mind, dying):
        return 0
    worth = mind.hp_gap(dying, 0, 2)
    if game.settings.first_death_discards_hand:
        worth += mind.cards_worth(dying.player.hand_size()) // 2
    return mind.for_me(dying.player, worth)


def character_worth(game: Game, mind: Mind, ask: i64, amount: i64, each: Character) -> i64:
    player = each.player
    f = game.asking
    if f is not None and f.step is not None and f.choosing is not None:
        return worth_of_aim(f.step, f.choosing, f, mind, each)
    if ask == asks.TO_HURT:
        return mind.hurting(each, amount)
    if ask == asks.TO_THUNDER:
        return -mind.for_me(player, mind.harm(each, amount, THUNDER_NATURE))
    if ask == asks.TO_HEAL:
        return mind.for_me(player, mind.cure(each, amount))
    if ask == asks.TO_DRAW:
        return mind.stance(player)
    if ask == asks.TO_DROP_TO_ONE:
        return -mind.hp_gap(each, 1, each.hp)
    if ask == asks.TO_SWEAR:
        return each.power + (100 if player is mind.me else 0)
    if ask == asks.TO_DUEL:
        return i64(0) if player is mind.me else duel_worth(mind, game.characters[amount], each)
    if ask == asks.TO_LOSE_PET:
        pet = each.pet_of(amount)
        return 0 if pet is None else -mind.for_me(player, mind.pet_worth(each, pet))
    return -mind.stance(player)


def best_character(
    game: Game, mind: Mind, ask: i64, amount: i64, options: list[Character], optional: bool
) -> Character | None:
    choice: Character | None = None
    best: i64 = 0 if optional else NEVER
    f = game.asking
    if optional and f is not None and f.step is not None and f.you.player is mind.me:
        best -= f.step.text.eagerness
    for each in options:
        worth = character_worth(game, mind, ask, amount, each)
        if worth > best or (choice is None and not optional):
            choice = each
            best = worth
    return choice


def best_card(
    game: Game, mind: Mind, ask: i64, about: Character, amount: i64, options: list[Card]
) -> Card | None:
    gain = gain_of_any_card(game, mind, ask, about, amount)
    if gain == NEVER:
        return None
    choice = options[0]
    best: i64 = NEVER
    for card in options:
        worth = card_worth(game, mind, ask, about, card)
        if worth > best:
            choice = card
            best = worth
    return choice if gain == FORCED or gain + best > 0 else None


def gain_of_any_card(game: Game, mind: Mind, ask: i64, about: Character, amount: i64) -> i64:
    """What paying a card would buy: `NEVER` if nothing, or `FORCED` if it is not left to choose."""
    if ask == asks.TO_CANCEL:
        pending = game.pending
        worth = i64(0) if pending is None else _pending_worth(game, mind, pending)
        return _believed(mind, 0, worth if amount == 1 else -worth)
    if ask == asks.TO_WARD:
        return _believed(mind, 1, mind.hp_gap(about, about.hp - amount, about.hp))
    if ask == asks.TO_REVIVE:
        return _believed(mind, 2, _revival_worth(game, mind, about))
    f = game.asking
    if ask == asks.TO_SPEND and f is not None and f.step is not None:
        more = f.copy()
        more.count_cards(about, 1)
        return steps_worth(f.step.rest, more, mind) - steps_worth(f.step.rest, f.copy(), mind)
    return mind.hp_gap(about, about.hp, about.hp + amount) if ask == asks.TO_FEAST else i64(FORCED)


def _believed(mind: Mind, answer: i64, worth: i64) -> i64:
    if worth <= 0:
        return NEVER
    row = ANSWERING + 4 * answer
    worth = mind.times(row, worth) + mind.at(row + 1) + mind.when(mind.is_hand_full(), row + 2)
    return worth + mind.when(mind.is_late, row + 3)


def _pending_worth(game: Game, mind: Mind, move: Move) -> i64:
    target = move.target
    if move.action is WARDING:
        return mind.for_me(target.player, mind.hp_gap(target, target.hp - move.option, target.hp))
    if move.action is REVIVING:
        return _revival_worth(game, mind, target)
    return mind.advice[move.action.number].worth(game, mind, move.user, target, move.option)


def card_worth(game: Game, mind: Mind, ask: i64, about: Character, card: Card) -> i64:
    """Of choosing this card."""
    if asks.TO_CANCEL <= ask <= asks.TO_REVIVE or ask == asks.TO_SPEND:
        return -card_price(game, mind, card)
    if ask == asks.TO_HAND_OUT:
        return mind.keep_worth(game, card)
    if ask == asks.TO_TAKE or ask == asks.TO_DESTROY:
        loss = mind.weights.card if card is BLIND else mind.worn_worth(card)
        return -mind.for_me(about.player, loss)
    if holds(mind.me.hand, card):
        return -mind.keep_worth(game, card)
    return gift_worth(game, mind, about, card) if ask == asks.TO_GIVE else -mind.worn_worth(card)


def best_monster(
    game: Game, mind: Mind, ask: i64, about: Character, options: list[Monster]
) -> Monster:
    worths = [monster_worth(game, mind, ask, about, monster) for monster in options]
    return options[worths.index(max(worths))]


def monster_worth(game: Game, mind: Mind, ask: i64, about: Character, monster: Monster) -> i64:
    if ask == asks.TO_KEEP:
        return mind.pet_worth(about, monster)
    if ask == asks.TO_RELEASE:
        return -mind.pet_worth(about, monster)
    if ask == asks.TO_MOVE_PET:
        return mind.for_me(about.player, move_pet_gain(mind, about, monster))
    if ask == asks.TO_KEEP_ON_TOP:
        return worth_on_top(game, mind, monster, NO_MONSTER)
    deck = game.monster_deck
    return worth_on_top(game, mind, monster, deck[-2] if monster is deck[-1] else deck[-1])
