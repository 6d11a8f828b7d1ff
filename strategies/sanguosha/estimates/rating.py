"""What an ability is worth in general: its text, priced at ordinary tables."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha import kinds, moments
from simcore.sanguosha.cards import ANY_SUIT, ELEMENT_IDS, PLAIN, SPADE, Card, Play
from simcore.sanguosha.character import NO_STRATEGY, Character, Stacked
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import is_possible
from simcore.sanguosha.effects.standing import Conversion, Rule
from simcore.sanguosha.effects.triggers import OF_CARDS, OF_NOBODY, OF_TARGETS, Trigger
from simcore.sanguosha.effects.written import Active, When, Written
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Damage, Event, Judgement, Use
from simcore.sanguosha.rules.turn import open_phase
from simcore.sanguosha.topic import INDULGING
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.estimates import typical
from strategies.sanguosha.estimates.walk import Look, block_worth
from strategies.sanguosha.weights import DEFAULT_WEIGHTS, Weights, share
from strategies.sanguosha.worth import kind_worth

# Ratings are shared by all bots, so they rest on no bot's own weights.
WEIGHTS: Final = Weights(DEFAULT_WEIGHTS)

DAMAGE_GIVEN: Final[int] = moments.DEALING | moments.DEALT
DAMAGE_SUFFERED: Final[int] = moments.TAKING | moments.TAKEN
CARD_USED: Final[int] = moments.USES | moments.USED | moments.AIMING | moments.AIMED
_AIMED_AT: Final = moments.TARGETING | moments.TARGETED | moments.TAKING_EFFECT
_PHASES: Final = (moments.PHASE_END << 6) - 1
_DEATHS: Final = moments.DYING | moments.RESCUE | moments.SAVED | moments.DEATH | moments.KILL
_FIRE: Final = ELEMENT_IDS.index("fire")
_HURTING: Final = 1 << kinds.SLASH | 1 << kinds.DUEL | 3 << kinds.SAVAGE_ASSAULT
_ANSWERS: Final = 1 << kinds.JINK | 1 << kinds.NULLIFICATION

# How often each comes to one character in a hundred rounds. Any other comes once a round.
_RATES: Final = {
    DAMAGE_GIVEN | DAMAGE_SUFFERED: 80,
    moments.USES | moments.USED: 260,
    OF_TARGETS | _AIMED_AT: 200,
    moments.PLAYS | moments.PLAYED: 35,
    moments.DODGED: 35,
    _DEATHS: 16,
    moments.JUDGES | moments.JUDGING | moments.JUDGED: 22,
    moments.PILED: 1800,  # at the whole table
    moments.LOSES: 300,
    moments.DISCARDS: 60,
    moments.GAINS: 130,
    moments.RECOVERS: 25,
    moments.LOSES_HP | moments.TURNS_OVER | moments.PINDIAN | moments.CHAINED: 6,
    moments.HEALTH: 105,
    moments.GAME_START: 15,
    moments.DESTROYED | moments.DESTROYS | moments.RETURNS: 10,
}
_DEMANDS: Final = {1 << kinds.JINK: 70, 1 << kinds.SLASH: 40, 1 << kinds.PEACH: 20}
# A standing rule, to the one whom it is about, in a round: for each step of it, up to three.
_RULES: Final = {
    moments.SLASH_LIMIT: 30,
    moments.HAND_SIZE: 18,
    moments.REACH: 18,
    moments.DISTANCE: -35,
    moments.CARD_RANGE: 10,
    moments.EXTRA_TARGETS: 45,
    moments.UNANSWERABLE: 70,
    moments.UNNULLIFIABLE: 20,
    moments.PIERCING: 18,
    moments.GUARDED: 15,
    moments.SUIT: 35,
    moments.CANNOT_DISCARD: -5,
    moments.RESPAWN_WAIT: -14,
    moments.NO_RETURN: -100,
    moments.KILL_REWARD: 16,
}


@final
class Rating:
    """To its owner's side, with or without a card in each pile and a mark of each name."""

    def __init__(self, ability: Written, tokens: list[str]) -> None:
        self.a_use: i64 = 0
        self.a_round: i64 = 0
        self.empty_handed: i64 = 0  # `a_round` at that table, less at the others
        self.uses: i64 = 0
        for number in range(i64(typical.TABLES)):
            game = table_for(ability, number, tokens)
            worth = self._at(game, ability)
            self.a_round += worth
            is_bare = number == typical.EMPTY_HANDED
            self.empty_handed += worth if is_bare else -worth
        self.a_round //= typical.TABLES
        self.a_use //= max(self.uses, 1)
        if _itself(ability) is not None:  # it is spent, put on or lost only once
            self.a_round = self.a_use // 4
        elif ability.plan.limit_span == moments.GAME_SPAN and not ability.plan.is_lasting:
            self.a_round = self.a_use // 5 if self.uses else self.a_round // 5

    def _counted(self, worth: i64) -> i64:
        if worth:
            self.a_use += worth
            self.uses += 1
        return worth

    def _at(self, game: Game, ability: Written) -> i64:
        owner = game.characters[0]
        if isinstance(ability, When):
            total: i64 = 0
            for trigger in ability.plan.triggers:
                total += self._triggered(game, ability, trigger)
            return total
        frame = frame_at(game, ability)
        if isinstance(ability, Conversion):
            return _conversion_worth(frame, ability)
        if isinstance(ability, Rule):
            return _rule_worth(frame, ability)
        if not isinstance(ability, Active):
            return 0
        _begin(game, owner, moments.PLAY_PHASE)
        if not ability.is_open(frame) or not is_possible(frame, ability.plan.body):
            return 0
        return self._counted(
            max(block_worth(Look(WEIGHTS, game, owner, frame), ability.plan.body), 0)
        )

    def _triggered(self, game: Game, ability: When, trigger: Trigger) -> i64:
        is_about_owner = ability.hears & trigger.moment or trigger.moment & OF_NOBODY
        total: i64 = 0
        for who in game.characters[: 1 if is_about_owner else 6]:
            rival = game.characters[1 - who.side]
            worth = reaction(game, ability, trigger, who, rival)
            if worth == 0 and trigger.has_whom:
                worth = reaction(game, ability, trigger, who, game.characters[3 - who.side])
            if trigger.moment == moments.TAKING and _asks_what_damage(ability):
                heavy = reaction(game, ability, trigger, who, rival, 2)
                fiery = reaction(game, ability, trigger, who, rival, 1, _FIRE)
                worth = share(worth, 65) + share(heavy, 15) + share(fiery, 20)
            total += share(self._counted(worth), _rate(frame_at(game, ability), trigger))
        return total


def by_wounds(ability: Written) -> list[int]:
    """What a round of it is worth at 1 HP, at 2, and so on; a third, if it works only once."""
    worths: list[int] = []
    for hp in range(i64(1), 5):
        game = table_for(ability, 0, [])
        game.characters[0].hp = hp
        worth: i64 = 0
        if isinstance(ability, When):
            for trigger in ability.plan.triggers:
                worth += reaction(game, ability, trigger, game.characters[0], game.characters[1])
        worths.append(worth // 3 if ability.plan.limit_span == moments.GAME_SPAN else worth)
    return worths


def _asks_what_damage(ability: Written) -> bool:
    return any(node.op == "size" or node.op == "damage_is" for node in ability.plan.descendants())


def _itself(ability: Written) -> Card | None:
    """A copy of the piece of equipment whose text this is, if the text names it."""
    card_id = ability.skill.id
    if not ability.skill.from_equipment:
        return None
    if not any(node.op == "card" and node.word == card_id for node in ability.plan.descendants()):
        return None
    return Card(card_id, ability.plan.catalogue.printings[card_id].row, SPADE, 7)


def table_for(ability: Written, number: i64, tokens: list[str]) -> Game:
    game = typical.ordinary_table(ability.plan.catalogue, number)
    owner = game.characters[0]
    own = _itself(ability)
    if own is not None:
        owner.equipment = [card for card in owner.equipment if card.kind != own.kind] + [own]
    for name in tokens:
        owner.marks[name] = 1
        owner.stacked.append(Stacked(typical.UNKNOWN_HAND[len(owner.stacked) % 24], name, False))
    return game


def frame_at(game: Game, ability: Written) -> Frame:
    """What a lasting effect would remember is taken to be an enemy and some card."""
    frame = Frame(game, ability, game.characters[0])
    frame.imagined = typical.UNKNOWN_CARDS
    if ability.plan.is_lasting:
        frame.choice_0 = frame.subject = frame.party = game.characters[1].bit
        frame.handle(typical.UNKNOWN_CARDS[:1], frame.owner)
        frame.judged = typical.UNKNOWN_CARDS[0].as_printed
    return frame


def _begin(game: Game, player: Character, phase: i64) -> None:
    game.current = player
    game.next_phase = phase + 1
    open_phase(game, phase)


def _plays_for(trigger: Trigger) -> list[Play]:
    among: i64 = kinds.ANY_KIND
    if trigger.moment & (DAMAGE_GIVEN | DAMAGE_SUFFERED):
        among = _HURTING
    elif trigger.moment & (moments.PLAYS | moments.PLAYED | moments.NEEDS):
        among = 1 << kinds.SLASH | 1 << kinds.JINK
    elif trigger.moment & moments.DODGED:
        among = 1 << kinds.SLASH
    elif trigger.moment & (OF_TARGETS | _AIMED_AT):
        among &= ~_ANSWERS
    return [play for play in typical.PLAYS if among & kinds.bit(play.kind)]


def percent_passing(frame: Frame, trigger: Trigger) -> i64:
    passing: i64 = 0
    total: i64 = 0
    for play in _plays_for(trigger):
        total += typical.uses_of(play)
        passing += typical.uses_of(play) if trigger.kind.passes(frame, play) else i64(0)
    return 100 * passing // total


def _rate(frame: Frame, trigger: Trigger) -> i64:
    rate: i64 = 100
    for among, times in _RATES.items():
        if trigger.moment & among:
            rate = times
    if trigger.moment == moments.NEEDS:
        return sum([times for kind, times in _DEMANDS.items() if trigger.kind.kinds & kind])
    if trigger.moment == moments.LOSES and trigger.has_word:
        rate = 250 if trigger.word == "hand" else 45
    if trigger.has_test and trigger.moment & (moments.USES | moments.LOSES | moments.DISCARDS):
        rate //= 3  # in turn or out of it, but not both
    return share(rate, percent_passing(frame, trigger)) if trigger.has_kind else rate


def _event(game: Game, frame: Frame, trigger: Trigger, who: Character, other: Character) -> Event:
    moment = trigger.moment & -trigger.moment
    event = Event(moment, who, other)
    plays = [play for play in _plays_for(trigger) if trigger.kind.passes(frame, play)]
    own = _itself(frame.ability)
    play = plays[0] if plays else typical.PLAYS[0] if own is None else own.as_printed
    event.flag = trigger.word not in ("not_won", "play", "answer")
    if moment == moments.HEALTH:
        event.size = moments.OF_HP | moments.OF_MAX_HP | moments.OF_LOST_HP
    if moment & _PHASES:
        event.other = None
        event.size = (int(moment).bit_length() - 1) % 6
        _begin(game, who, event.size)
        if moment < moments.PHASE_START:
            game.phase = moments.BETWEEN_PHASES
        if moment == moments.PHASE_END << moments.DISCARD_PHASE:
            game.discard_pile = typical.UNKNOWN_HAND[: max(who.hand_size() - who.hp, 0)]
            for card in game.discard_pile:
                game.remember(moments.DISCARDS, who, 1, card.as_printed)
        return event
    if moment & (moments.TURN_START | moments.TURN_END):
        _begin(game, who, moments.START_PHASE if moment == moments.TURN_START else 5)
        return event
    is_acting = moment & (DAMAGE_GIVEN | CARD_USED | moments.DODGED | moments.KILL) != 0
    _begin(game, who if is_acting else other, moments.PLAY_PHASE)
    event.cards = play.cards
    game.table = play.cards.copy()
    if moment == moments.JUDGING:
        game.judgement = Judgement(who, INDULGING, ANY_SUIT, who)
    if moment & OF_CARDS or moment == moments.PINDIAN:
        event.others = play.cards if trigger.word == "equipment" or not moment & OF_CARDS else []
        return event
    event.play = play
    if moment & (DAMAGE_GIVEN | DAMAGE_SUFFERED):
        event.damage = Damage(who if is_acting else other, other if is_acting else who, 1, play)
        event.damage.by_user = True
    elif moment & (CARD_USED | moments.DODGED | _AIMED_AT):
        event.aim = Aim(other if is_acting else who)
        event.use = Use(who if is_acting else other, play, [event.aim])
        event.use.counted = True
    return event


def reaction(
    game: Game,
    ability: When,
    trigger: Trigger,
    who: Character,
    other: Character,
    points: i64 = 1,
    element: i64 = PLAIN,
) -> i64:
    """The worth of the ability if its event came to `who`, in its own turn or else in another's."""
    owner = game.characters[0]
    event = _event(game, frame_at(game, ability), trigger, who, other)
    if event.damage is not None:
        event.damage.amount = points
        event.damage.element = element
    who.alive = event.moment != moments.DEATH
    hp = who.hp
    if event.moment & (moments.DYING | moments.RESCUE):
        who.hp = 0
    worth: i64 = 0
    for player in (game.current, other if game.current is who else who):
        game.current = player
        frame = frame_at(game, ability)
        if ability.lies_on_subject:
            frame.choice_0 = who.bit
        if _fits(frame, trigger, event) and ability.plan.test.holds(frame):
            worth = block_worth(Look(WEIGHTS, game, owner, frame), ability.plan.body)
            break
    who.hp = hp
    who.alive = True
    return worth


def _fits(frame: Frame, trigger: Trigger, event: Event) -> bool:
    """A lasting trigger about someone remembered is taken to be about the holder."""
    if trigger.fits(frame, event):
        return True
    return frame.ability.plan.is_lasting and frame.ability.hears & event.moment != 0


def favour_of(made: Play) -> i64:
    """What being usable as this adds to a card."""
    return share(kind_worth(WEIGHTS, _NOBODY, made.kind, 0) - 60, 50 if made.kind else 40)


_NOBODY: Final = Character("", 0, 0, NO_STRATEGY)


def _conversion_worth(frame: Frame, conversion: Conversion) -> i64:
    zone = conversion.zone
    if zone.in_pile:
        return kind_worth(WEIGHTS, _NOBODY, conversion.play.kind, 0) // 2 * zone.size(frame)
    fitting: i64 = 0
    for card in typical.UNKNOWN_CARDS[:12]:
        fitting += 1 if zone.kind.passes(frame, card.as_printed) else 0
    a_card = favour_of(conversion.play) + (45 if conversion.play.row.is_trick else 25)
    if conversion.play.kind == kinds.JINK:  # there is seldom a call for more than one
        a_card //= 2
    cards = conversion.converts_cards
    return a_card * min(fitting + 2, 8) // 4 // (cards * cards)


def _rule_worth(frame: Frame, rule: Rule) -> i64:
    """A rule about others counts by how many more friends than enemies it is about."""
    plan = rule.plan
    game = frame.game
    owner = frame.owner
    _begin(game, owner, moments.PLAY_PHASE)
    frame.subject = owner.bit
    if not plan.test.holds(frame):
        return 0
    steps = max(min(plan.amount.value(frame), 3), -3) if "amount" in plan.given else i64(1)
    if rule.sets:
        usual = owner.hp if rule.measure == moments.HAND_SIZE else i64(2)
        steps = max(min(plan.amount.value(frame) - usual, 3), -3)
    share_of_uses: i64 = 0
    for play in typical.PLAYS:
        if plan.kind.passes(frame, play):
            is_wanted = rule.measure & (moments.CANNOT_USE | moments.CANNOT_PLAY) != 0
            is_aimed = play.row.is_aimed or _HURTING & kinds.bit(play.kind) != 0
            if is_wanted or is_aimed:
                share_of_uses += typical.uses_of(play) * (4 if play.row.is_mass else 1)
    share_of_uses //= 4
    if rule.measure & (moments.NO_TARGET | moments.IMMUNE):
        worth = share_of_uses * 2
    elif rule.measure & (moments.CANNOT_USE | moments.CANNOT_PLAY):
        worth = -share_of_uses
    elif rule.measure == 0:
        worth = -90
    else:
        worth = _RULES[rule.measure] * steps
        if not plan.kind.is_plain:
            worth //= 8
    if rule.is_own:
        return worth
    edge: i64 = 0
    for each in game.living:
        if plan.who.has(frame, each):
            edge += 1 if is_friend(owner, each) else -1
    return worth * max(min(edge, 2), -2)
