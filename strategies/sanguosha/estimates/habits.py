"""What an ability means for the rest of a bot's play, read from the verbs of its text."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha import moments
from simcore.sanguosha.cards import ANY_SUIT
from simcore.sanguosha.effects.amounts import Tally
from simcore.sanguosha.effects.node import ON_HANDS, CardTest, Node, Step
from simcore.sanguosha.effects.standing import Conversion, Rule
from simcore.sanguosha.effects.steps.choosing import Choose
from simcore.sanguosha.effects.steps.meddling import ChangeDamage, Meddling
from simcore.sanguosha.effects.triggers import Trigger
from simcore.sanguosha.effects.written import Aimed, When, Written
from simcore.sanguosha.kinds import ACTIVATION, ANY_KIND, DUEL, JINK, PEACH, SLASH, WEAPON, bit
from strategies.sanguosha import traits
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.card_play import DUELLING, HEALING, SETTLING, SHEDDING
from strategies.sanguosha.estimates import rating, slashes
from strategies.sanguosha.estimates.walk import Look, block_worth, estimate_of
from strategies.sanguosha.weights import share

_OWN_TURN: Final = (moments.GAME_START - 1) | moments.FREE_MOVE | rating.CARD_USED
_AIMING_AT_ONE: Final = moments.USES | moments.AIMED | moments.TARGETING | moments.TARGETED
# Rows of `picking`.
_CARDS: Final = 1
_HEALING: Final = 2
_CONVERTING: Final = 3
_CARD_VERBS: Final = ["draw", "draw_more", "draw_to", "gain", "give", "share", "swap"]
_STRENGTH: Final = 170  # percent: a rating is of one round, and strength is set against HP


def describe(advice: Advice, ability: Written) -> None:
    plan = ability.plan
    nodes = plan.descendants()
    advice.tokens = sorted(
        {node.name for node in nodes if node.op == "marks" or "pile" in node.zones}
    )
    rated = rating.Rating(ability, [])
    advice.a_use = rated.a_use
    advice.a_round = rated.a_round
    if advice.tokens:
        stocked = rating.Rating(ability, advice.tokens)
        advice.token_worth = max(stocked.a_round - rated.a_round, 0)
        advice.a_use = stocked.a_use
        advice.a_round += advice.token_worth // 4
    advice.strength = share(max(min(advice.a_round, 400), -400), _STRENGTH)
    if ability.skill.from_equipment:
        advice.strength = min(advice.a_round * (2 if ability.is_armour else 1), 170)
        if ability.hears == moments.LOSES:  # it will be lost some day
            advice.strength = max(advice.strength, advice.a_use // 3)
        if ability.extra_slashes:
            advice.strength = 10  # the rest depends on the hand
    advice.family = _family(ability, nodes)
    advice.flags = _flags(ability, nodes, rated)
    if ability.hears & moments.DEATH:
        advice.revenge = rated.a_use // 2
    advice.has_payback = (
        ability.hears & rating.DAMAGE_SUFFERED != 0
        and not advice.flags & traits.CHANGES_DAMAGE_TAKEN
    ) or grows_with_wounds(ability)
    if ability.hears & _OWN_TURN or ability.converts_to or ability.overrules:
        advice.threat = max(min(advice.a_round // 9, 25), 0)
    advice.shapes_plays = (
        (isinstance(ability, Rule) and ability.measure & _SHAPING != 0)
        or ability.converts_to != 0
        or advice.flags & traits.CHANGES_DAMAGE_DEALT != 0
    )
    is_for_play = ability.converts_to != 0 and not ability.converts_to & 3 << JINK
    is_for_play = is_for_play or (advice.shapes_plays and not ability.converts_to)
    if ability.hears & (moments.FREE_MOVE | rating.CARD_USED) or is_for_play:
        advice.play_phase = max(min(advice.a_round // 2, 100), 0)
    if advice.flags & traits.KEEPS_WHOLE_HAND:
        advice.play_phase = -90
    advice.stage = _stage(nodes)
    if advice.stage == HEALING and hand_cards_needed(ability) > 0:
        advice.stage = SETTLING  # with the cards that are left over
    if advice.stage == DUELLING and plan.limit_span == moments.GAME_SPAN:
        advice.stage = SHEDDING  # a blow that comes once a game waits to see what the cards do
    advice.helps_target = _helps_target(ability, nodes)
    _favour_cards(advice, ability, nodes)


def _family(ability: Written, nodes: list[Node]) -> i64:
    verbs = {node.op for node in nodes}
    if "recover" in verbs or ability.converts_to == bit(PEACH):
        return _HEALING
    if ability.converts_to:
        return _CONVERTING
    return i64(0) if verbs.isdisjoint(_CARD_VERBS) else i64(_CARDS)


_SHAPING: Final = (
    moments.SLASH_LIMIT
    | moments.REACH
    | moments.DISTANCE
    | moments.CARD_RANGE
    | moments.CANNOT_USE
    | moments.PIERCING
    | moments.UNANSWERABLE
)


def _own_steps(ability: Written) -> list[Step]:
    """Without those of the effects that it sets going."""
    found: list[Step] = []
    waiting = [ability.plan.body]
    while waiting:
        step = waiting.pop()
        if step is not None:
            found.append(step)
            waiting.extend([step.next, step.body, step.otherwise, *step.ways])
    return found


def _is_certain(step: Step) -> bool:
    """Whether only conditions stand between the event and it."""
    parent = step.parent
    return parent is None or (parent.op == "if" and _is_certain(parent))


def _flags(ability: Written, nodes: list[Node], rated: rating.Rating) -> i64:
    flags: i64 = 0
    plan = ability.plan
    if isinstance(ability, Rule) and ability.is_own and not plan.has_test:
        flags |= traits.PIERCES_ARMOUR if ability.measure == moments.PIERCING else 0
        if ability.measure == moments.UNANSWERABLE and plan.kind.kinds & bit(SLASH):
            flags |= traits.HALF_UNDODGEABLE
    if rated.empty_handed > 0 and any(_tests_own_hand(node) for node in nodes):
        flags |= traits.LIKES_EMPTY_HAND
    for trigger in plan.triggers:
        if trigger.moment == moments.LOSES and trigger.is_own and rated.a_use > 0:
            flags |= traits.LIKES_EMPTY_HAND if trigger.word == "last_hand" else 0
            if trigger.word == "equipment" and rated.a_use > 140:
                flags |= traits.LIKES_LOSING_EQUIPMENT
        for step in _own_steps(ability):
            flags |= _flags_of(trigger, step)
        if trigger.is_own and trigger.moment == moments.USES and rated.a_use > 0:
            flags |= traits.GAINS_BY_DODGING if trigger.kind.kinds == bit(JINK) else 0
    if flags & traits.PASSES_SLASH_ON and slashes.toll_of(ability) is not None:
        flags ^= traits.PASSES_SLASH_ON | traits.TAXES_SLASH
    return flags


def _tests_own_hand(node: Node) -> bool:
    counted = node.amount.cards
    return node.op == "compare" and "hand" in counted.zones and counted.who.is_owner


def _flags_of(trigger: Trigger, step: Step) -> i64:
    moment = trigger.moment
    verb = step.op
    if isinstance(step, ChangeDamage) and _is_certain(step):
        if moment == moments.TAKING:
            return traits.CHANGES_DAMAGE_TAKEN
        return traits.CHANGES_DAMAGE_DEALT
    if not trigger.is_own:
        return 0
    of_slash = trigger.kind.kinds & bit(SLASH) != 0
    if of_slash and moment == moments.USES and verb == "set_element":
        return traits.KINDLES
    if of_slash and moment & _AIMING_AT_ONE and (verb == "answers" or verb == "undodgeable"):
        if slashes.is_foreseeable(step) and (trigger.has_whom or step.parent is not None):
            return traits.HINDERS_SOME
    if moment & rating.CARD_USED:
        if verb == "answers" and not trigger.has_whom:
            of_duel: i64 = traits.NEEDS_TWO_SLASHES if trigger.kind.kinds & bit(DUEL) else 0
            return of_duel | (traits.NEEDS_TWO_JINKS if of_slash else 0)
        if of_slash and (verb == "pierce" or verb == "undodgeable"):
            return traits.PIERCES_ARMOUR if verb == "pierce" else traits.HALF_UNDODGEABLE
    if moment & (moments.TARGETING | moments.TARGETED) and of_slash:
        if verb == "redirect" or verb == "void" or verb == "cancel_target":
            return traits.PASSES_SLASH_ON
    if moment == moments.NEEDS and trigger.kind.kinds & bit(JINK):
        return traits.HALF_DODGES
    if moment == moments.DODGED and (verb == "force_hit" or verb == "discard" or verb == "gain"):
        return traits.PUNISHES_DODGE
    if verb == "skip" and step.word == "discard" and step.next is None:
        return traits.KEEPS_WHOLE_HAND
    if verb == "arrange" and moment == moments.PHASE_START << moments.START_PHASE:
        return traits.ARRANGES_JUDGEMENT
    return 0


def _stage(nodes: list[Node]) -> i64:
    """Shedding cards comes last, whatever it is for. Else the last verb with a stage decides."""
    stage: i64 = SETTLING
    for node in nodes:
        if isinstance(node, Step):
            own = estimate_of(node).stage(node)
            if own == SHEDDING:
                return own
            if own != SETTLING:
                stage = own
    return stage


def _helps_target(ability: Written, nodes: list[Node]) -> bool:
    """Whether it is better used on a friend than on an enemy."""
    for node in nodes:
        if isinstance(node, Step) and node.op == "share":
            return True
        if isinstance(node, Choose):
            game = rating.table_for(ability, 1, [])
            game.characters[2].hp = game.characters[1].hp = 2
            worths: list[int] = []
            for target in game.characters[1:3]:
                look = Look(
                    rating.WEIGHTS, game, game.characters[0], rating.frame_at(game, ability)
                )
                look.frame.choose(node.number, target.bit)
                worths.append(block_worth(look, node.next))
            return worths[1] >= worths[0]
    return False


def _favour(advice: Advice, kind: CardTest, favour: i64) -> None:
    if kind.kinds != ANY_KIND or kind.suits != ANY_SUIT:
        advice.favoured_kinds = kind.kinds
        advice.favoured_suits = kind.suits
        advice.favour = max(favour, 0)


def _favour_cards(advice: Advice, ability: Written, nodes: list[Node]) -> None:
    """Those that it converts, is set off by, or is paid with."""
    if isinstance(ability, Conversion):
        if ability.converts_cards == 1 and ability.zone.in_hand:
            _favour(advice, ability.zone.kind, rating.favour_of(ability.play))
        return
    if advice.flags & traits.LIKES_LOSING_EQUIPMENT:
        advice.favoured_kinds = bit(ACTIVATION) - bit(WEAPON)
        advice.favoured_suits = ANY_SUIT
        advice.favour = share(advice.a_use, 55)
    for trigger in use_triggers(ability):
        if trigger.kind.is_plain:
            is_rationed = trigger.has_test or trigger.kind.kinds == bit(SLASH)
            _favour(advice, trigger.kind, min(share(advice.a_use, 20 if is_rationed else 60), 90))
    if ability.plan.limit_span != moments.GAME_SPAN and isinstance(ability, (When, Aimed)):
        for step in _own_steps(ability):
            if step.is_cost and step.who.is_owner and "hand" in step.cards.cards.zones:
                _favour(advice, step.cards.cards.kind, min(share(advice.a_use, 65), 70))


def use_triggers(ability: Written) -> list[Trigger]:
    """Those by which merely using a card gains or loses something."""
    for step in _own_steps(ability):
        if isinstance(step, Meddling):
            return []
    triggers = ability.plan.triggers
    return [each for each in triggers if each.is_own and each.moment & rating.CARD_USED]


def hand_cards_needed(ability: Written) -> i64:
    """How many a move must be left with, to be paid for or to earn its bonus."""
    needed: i64 = 0
    if ability.is_active():
        for step in _own_steps(ability):
            zone = step.cards.cards
            if step.is_cost and step.who.is_owner and zone.zones == ["hand"]:
                needed = max(needed, step.cards.amount.number)
            if step.test.op == "first_reaches":
                needed = max(needed, step.test.amount.number)
    return needed


def grows_with_wounds(ability: Written) -> bool:
    """Whether it comes round by itself, and asks about its owner's HP."""
    if not ability.hears & moments.GAME_START - 1 or ability.plan.is_lasting:
        return False
    nodes = ability.plan.descendants()
    return any(node.op in ("hp", "lost_hp") and node.who.is_owner for node in nodes)


def abstention(ability: Written) -> Tally | None:
    """The count of cards used that must be 0 for the ability to work."""
    for node in ability.plan.descendants():
        tested = node.parts[0] if node.op == "not" else node
        tally = tested.amount
        if tested.op == "compare" and isinstance(tally, Tally) and tally.moments & moments.USES:
            wants_none = tested.word in ("=", "<=") and tested.most.number == 0
            wants_none = wants_none or (tested.word == "<" and tested.most.number == 1)
            if tally.who.is_owner and (wants_none or (node.op == "not" and ">" in tested.word)):
                return tally
    return None


def reads_others_hands(ability: Written) -> bool:
    """Whether it asks which cards are in a hand that may not be its owner's."""
    if not ability.plan.depends & ON_HANDS:
        return False
    for node in ability.plan.descendants():
        if node.op == "zone" and "hand" in node.zones and node.who.op not in ("you", "actor"):
            return True
        if isinstance(node, Step) and node.depends & ON_HANDS and not node.who.is_owner:
            return True
    return False


def costs_source_cards(ability: Written) -> bool:
    for step in _own_steps(ability):
        if step.op == "discard" and step.who.op in ("party", "actor"):
            return True
    return False
