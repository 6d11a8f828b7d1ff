"""What a text's steps would do for the thinking player now: one estimate for each verb."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import REVIVE, SKILL_PHASE, SPARE_MOMENT
from simcore.xiaoyaoyou.battle import TRIGGER_SIDE, UNDECIDED
from simcore.xiaoyaoyou.content import Card, holds
from simcore.xiaoyaoyou.game import CARDS_STEP, DRAW_STEP, FIGHT_STEP, Game
from simcore.xiaoyaoyou.rules.turn import hand_limit
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.texts import nodes
from simcore.xiaoyaoyou.texts.abilities import Triggered
from simcore.xiaoyaoyou.texts.card_verbs import Draw, Give, Handling, Seize, Use
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.nodes import Selector
from simcore.xiaoyaoyou.texts.queries import amount, is_true, members, one
from simcore.xiaoyaoyou.texts.step import If, May, Options, Step, chooser
from simcore.xiaoyaoyou.texts.verbs import Burst, Hurt, Modify, Release, side_named
from strategies.xiaoyaoyou.forecast import forecast
from strategies.xiaoyaoyou.mind import NEVER, Mind, clamp
from strategies.xiaoyaoyou.odds import UNDER_WAY, lead, stake, threat_to, win_chance
from strategies.xiaoyaoyou.tables import VERB_ROWS, VERBS

_MOST: Final = 30  # of any amount that still makes a difference
_MOST_CARDS: Final = 8


@final
class Verb:
    """How one step is priced, and its place in `verbs` if it has one."""

    def __init__(self, verb: str) -> None:
        rows = VERB_ROWS.split()
        self.estimate = ESTIMATES[verb]
        self.cell: i64 = VERBS + 2 * rows.index(verb) if verb in rows else -1


def steps_worth(steps: list[Step], f: Frame, mind: Mind) -> i64:
    """It changes the frame as the steps would, so give it a copy."""
    total: i64 = 0
    for step in steps:
        if isinstance(step, If):
            total += steps_worth(step.body if is_true(step.test, f) else step.otherwise, f, mind)
        elif step.verb == "roll" and f.die == 0:
            rolled: i64 = 0
            for face in range(i64(1), 7):
                rolled += worth_of_roll(step, f, mind, face)
            return total + rolled // 6
        else:
            if isinstance(step, Handling) and step.is_counted:
                f.forget_cards()
            total += _over(step, step.who, f, mind, None)
    return total


def worth_of_roll(roll: Step, f: Frame, mind: Mind, face: i64) -> i64:
    after = f.copy()
    after.die = face
    return steps_worth(roll.rest, after, mind)


def worth_of_aim(step: Step, choice: Selector, f: Frame, mind: Mind, aim: Character) -> i64:
    """Of the step that is making this choice, and those after it."""
    after = f.copy()
    after.aimed = choice
    after.aim = aim
    if choice is step.whom:
        return _over(step, choice, after, mind, f.it) + steps_worth(step.rest, after, mind)
    return steps_worth([step, *step.rest], after, mind)


def _over(step: Step, who: Selector, f: Frame, mind: Mind, subject: Character | None) -> i64:
    """Over the step's subjects; or, given one, over its second parties."""
    if who.code < nodes.THOSE:
        each = one(who, f)
        return _for(step, f, mind, subject, each) if each.alive else i64(0)
    total: i64 = 0
    for part in who.parts:
        total += _over(step, part, f, mind, subject)
    if who.code == nodes.BOTH:
        return total
    is_open = who.code == nodes.CHOOSE and who is not f.aimed
    named = _likely(step, who, f, mind, subject) if is_open else members(who, f)
    for each in named:
        if each.alive:
            total += _for(step, f, mind, subject, each)
    if who.code >= nodes.ALL:
        f.those = named
    return total


def _likely(
    step: Step, choice: Selector, f: Frame, mind: Mind, subject: Character | None
) -> list[Character]:
    """An opponent is taken to choose what is worst for this player."""
    options = [each for each in members(choice, f) if each.alive]
    sign: i64 = 1 if chooser(choice, f) is mind.me else -1
    if step.verb == "select" and f.aimed is None:
        values = [sign * worth_of_aim(step, choice, f, mind, each) for each in options]
    else:
        values = [sign * _for(step, f.copy(), mind, subject, each) for each in options]
    count = choice.count
    chosen: list[Character] = []
    for _ in range(min(i64(1) if count is None else amount(count, f), i64(len(options)))):
        place = values.index(max(values))
        if values[place] > 0 or not choice.up_to:
            chosen.append(options[place])
        values[place] = NEVER
    return chosen


def _for(step: Step, f: Frame, mind: Mind, subject: Character | None, each: Character) -> i64:
    whom = step.whom
    f.it = each if subject is None else subject
    if subject is None and whom is not None:
        return _over(step, whom, f, mind, each)
    if isinstance(step, May):
        return _best_way(step, [step.steps, step.otherwise], f, mind, each)
    if isinstance(step, Options):
        return _best_way(step, step.ways, f, mind, each)
    verb = step.opinion
    if not isinstance(verb, Verb):
        verb = step.opinion = Verb(step.verb)
    worth = verb.estimate(step, f, mind, f.it, each)
    return worth if verb.cell < 0 else mind.signed_times(verb.cell, worth)


def _best_way(step: Step, ways: list[list[Step]], f: Frame, mind: Mind, actor: Character) -> i64:
    is_mine = actor.player is mind.me
    values: list[i64] = []
    for way in ways:
        after = f.copy()
        if step.who.code >= nodes.THOSE:
            after.those = [actor]
        # Whether another's hand has the cards for a way is hidden.
        if len(way) == 0 or isinstance(way[0], Handling) or way[0].possible(after):
            values.append(steps_worth(way, after, mind))
    if len(values) == 0:
        return 0
    return max(values) if is_mine else min(values)


def _size(step: Step, f: Frame) -> i64:
    return clamp(amount(step.amount, f), 0, _MOST)


def _hurt(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Hurt)
    size = min(step.size(f, subject), subject.hp + _MOST)
    harm = mind.harm(subject, size, step.nature(f))
    return mind.victim_leaning(subject) - mind.for_me(subject.player, harm) if harm else i64(0)


def _heal(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    return mind.for_me(subject.player, mind.cure(subject, _size(step, f)))


def _draw(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Draw)
    count = clamp(step.change(f, subject), -_MOST_CARDS, _MOST_CARDS)
    return mind.for_me(subject.player, mind.cards_worth(count))


def _in_view(step: Handling, f: Frame, mind: Mind, holder: Character) -> i64:
    """How many cards it would move, if another's whole hand is of the kind."""
    if holder.player is mind.me:
        return clamp(step.wanted(f), 0, len(step.held(holder)))
    count = holder.player.hand_size() if step.in_hand != 0 else i64(0)
    for card in holder.equipment:
        count += step.worn >> card.type & 1
    return clamp(step.wanted(f), 0, count)


def _discard(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Handling)
    game = f.game
    if subject.player is not mind.me:
        count = i64(0) if step.takes_any else _in_view(step, f, mind, subject)
        step.record(f, subject, count)
        return -mind.for_me(subject.player, mind.cards_worth(count))
    held = step.held(subject)
    lowest: i64 = -NEVER
    total: i64 = 0
    spare: i64 = 0
    for card in held:
        price = card_price(game, mind, card)
        lowest = min(lowest, price)
        total += price
        spare += 1 if price < mind.weights.card else 0
    count = clamp(step.wanted(f), 0, len(held))
    if step.takes_any:
        count = min(count, max(spare, 1))
    step.record(f, subject, count)
    paid = count - forfeit(game, mind) if step.in_hand != 0 else count
    if paid <= 0:
        return 0
    cost = total if step.takes_all else lowest + (paid - 1) * max(lowest, mind.weights.card)
    if step.in_hand != 0 and count >= mind.me.hand_size():
        return _empty_hand_worth(game, mind) - cost
    return -cost


def card_price(game: Game, mind: Mind, card: Card) -> i64:
    """Of giving up one's own card, held or worn."""
    return mind.price(game, card) if holds(mind.me.hand, card) else mind.worn_worth(card)


def forfeit(game: Game, mind: Mind) -> i64:
    """The hand cards that are about to be lost anyway: to the hand limit, or to a death."""
    me = mind.me
    if game.window != SPARE_MOMENT:
        return 0
    if not game.is_rescuing:
        is_discarding = game.step == DRAW_STEP and me is game.current
        return max(me.hand_size() - hand_limit(game, me, False), 0) if is_discarding else i64(0)
    for card in me.hand:
        if card.answers & REVIVE:
            return 0
    for own in me.living:
        if own.hp == 0:
            return me.hand_size()
    return 0


def _empty_hand_worth(game: Game, mind: Mind) -> i64:
    """Of the player's own skills that wait for it to have no hand at its draw phase."""
    total: i64 = 0
    me = mind.me
    if me.texts & masks.DRAW_PHASE and game.window == SKILL_PHASE and mind.depth == 0:
        mind.depth += 1
        for owner in me.living:
            for skill in owner.skills:
                if isinstance(skill, Triggered) and skill.texts & masks.DRAW_PHASE:
                    for guard in skill.guards:
                        if guard.code == nodes.COMPARE and not guard.value & nodes.MORE:
                            if guard.parts[0].code == nodes.HAND and guard.parts[1].value == 0:
                                total += steps_worth(
                                    skill.steps, Frame(game, game.battle, owner), mind
                                )
        mind.depth -= 1
    return total


def _seize(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Seize)
    count = min(_in_view(step, f, mind, other), _MOST_CARDS)
    step.record(f, subject, count)
    best = mind.weights.card if step.in_hand != 0 and other.player.hand_size() > 0 else i64(0)
    for card in other.equipment:
        if step.worn >> card.type & 1:
            best = max(best, mind.worn_worth(card))
    loss = best + mind.cards_worth(count - 1) if count > 0 else i64(0)
    gain = mind.for_me(subject.player, mind.cards_worth(count)) if step.keeps else i64(0)
    return gain - mind.for_me(other.player, loss)


def _give(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Give)
    if other is subject or (other.player is subject.player and not step.equips):
        return 0
    if not step.equips:
        gain = mind.for_me(other.player, mind.cards_worth(_in_view(step, f, mind, subject)))
        return gain + _discard(step, f, mind, subject, other)
    best: i64 = NEVER
    count: i64 = 0
    for card in subject.equipment:
        if step.worn >> card.type & 1:
            gain = mind.for_me(other.player, mind.wearing_gain(f.game, other, card))
            best = max(best, gain - mind.for_me(subject.player, mind.worn_worth(card)))
            count += 1
    count = clamp(step.wanted(f), 0, count)
    step.record(f, subject, count)
    return best * count


def _swap(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    gain = mind.cards_worth(other.player.hand_size() - subject.player.hand_size())
    return mind.for_me(subject.player, gain) - mind.for_me(other.player, gain)


def _use(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Use)
    if not step.reaches(f, subject, other):
        return 0
    return mind.advice[step.card.number].worth(f.game, mind, subject, other, 0)


def swing(step: Modify, f: Frame, subject: Character) -> i64:
    """What a change for this battle adds to the trigger's lead."""
    battle = f.battle
    if step.is_of_side:
        side = side_named(step.word, battle, f.you)
    elif subject.landed:
        side = battle.side_of(subject.player)
    else:
        return 0
    change = clamp(step.change(f), -1000, 1000)
    return change if side == TRIGGER_SIDE else -change


def _modify(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Modify)
    game = f.game
    weights = mind.weights
    if step.word == "draws":
        return mind.for_me(subject.player, mind.cards_worth(clamp(step.change(f), -2, 4)))
    if step.span != "battle":
        each = (weights.power if step.word == "power" else weights.hit) * mind.future // 100
        if step.span == "turn":
            each = weights.power // 3 if game.step <= FIGHT_STEP else i64(0)
            each = each if subject.player is game.current and step.word == "power" else each // 3
        return mind.for_me(subject.player, each * clamp(step.change(f), -6, 6))
    battle = game.battle
    if not battle.is_under_way() or battle.result != UNDECIDED:
        return 0
    if not mind.knows_odds:
        mind.knows_odds = True
        mind.margin = battle.attack - battle.defence
        if game.step != CARDS_STEP:
            lore = mind.book.monsters[battle.monster.number]
            mind.margin = forecast(game, mind).margin(battle.monster, lore)
        mind.threat = threat_to(game, mind, battle.trigger.player)
        mind.win_worth = stake(game, mind)
    after = win_chance(mind, UNDER_WAY, mind.margin + swing(step, f, subject), mind.threat)
    return (after - win_chance(mind, UNDER_WAY, mind.margin, mind.threat)) * mind.win_worth // 100


def _tap(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    loss = i64(0) if subject.player.tapped else mind.weights.turn * mind.future // 100
    return -mind.for_me(subject.player, loss)


def _redraw(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    total: i64 = 0
    if subject.player is mind.me:
        for card in mind.me.hand:
            total += mind.weights.keep_trick - mind.keep_worth(f.game, card)
    return total


def _look(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    is_news = subject.player.foresight < min(_size(step, f), i64(len(f.game.monster_deck)))
    return mind.for_me(subject.player, mind.weights.foresight) if is_news else i64(0)


def _points(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    size = _size(step, f)
    return mind.for_me(
        subject.player, 100 * (-min(size, subject.player.score) if step.harms else size)
    )


def _release(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Release)
    losses = [mind.pet_worth(subject, pet) for pet in step.pets(f, subject)]
    if len(losses) == 0:
        return 0
    gain = mind.pet_worth(subject, f.monster()) if step.adopts else i64(0)
    return mind.for_me(subject.player, gain - min(losses))


def _burst(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    assert isinstance(step, Burst)
    pet = step.pet(subject)
    skill = mind.weights.gear * mind.future // 100  # which is not lost, but used
    return (
        i64(0) if pet is None else mind.for_me(subject.player, skill - mind.pet_worth(subject, pet))
    )


def _transform(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    form = subject.hero.other_form
    if form is None:
        return 0
    gain = mind.book.heroes[form.number].talent - mind.lore(subject).talent
    return mind.for_me(subject.player, gain * mind.future // 100)


def _end(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    gap = lead(f.game, mind.me)
    return mind.weights.last_life * clamp(gap, -1, 1)


def _for_later_steps(step: Step, f: Frame, mind: Mind, subject: Character, other: Character) -> i64:
    return 0


ESTIMATES: Final[dict[str, Callable[[Step, Frame, Mind, Character, Character], i64]]] = {
    "hurt": _hurt,
    "drop": _hurt,
    "heal": _heal,
    "modify": _modify,
    "tap": _tap,
    "redraw": _redraw,
    "look": _look,
    "points": _points,
    "release": _release,
    "adopt": _release,
    "burst": _burst,
    "transform": _transform,
    "end": _end,
    "roll": _for_later_steps,
    "select": _for_later_steps,
    "draw": _draw,
    "adjust": _draw,
    "discard": _discard,
    "take": _seize,
    "destroy": _seize,
    "give": _give,
    "equip": _give,
    "swap": _swap,
    "use": _use,
}
