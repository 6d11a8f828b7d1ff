"""The estimate of every verb."""

from __future__ import annotations

from typing import Final

from strategies.sanguosha.estimates import (
    arranging,
    cards,
    chance,
    characters,
    drawing,
    flow,
    own_card,
    standings,
    states,
    turns,
    using,
)
from strategies.sanguosha.estimates.walk import ESTIMATES, Estimate
from strategies.sanguosha.tables import VERB_ROWS, VERBS

_BY_VERBS: Final[dict[str, Estimate]] = {
    "select after_drawing": flow.Bookkeeping(),
    "choose": flow.Choosing(),
    "if": flow.Conditional(),
    "may": flow.Offer(),
    "options": flow.Alternatives(),
    "each": flow.ForEach(),
    "repeat": flow.Repetition(),
    "again": flow.StartingOver(),
    "lasting": turns.Lasts(),
    "draw draw_to": drawing.Draws(),
    "reveal look": drawing.Reveals(),
    "discard put_away put_bottom recast": cards.Discards(),
    "reveal_until": drawing.RevealsUntil(),
    "gain": cards.Gains(),
    "give": cards.Gives(),
    "share": cards.Shares(),
    "show peek select_cards": cards.Shows(),
    "put_top": cards.PutsOnTop(),
    "stack": cards.Stacks(),
    "equip": cards.Equips(),
    "move": cards.Shifts(),
    "swap": cards.Swaps(),
    "arrange": arranging.Arranges(),
    "judge": chance.Judges(),
    "retry retry_and_take": chance.Retries(),
    "pindian": chance.Pindians(),
    "name": chance.Names(),
    "recover recover_to": characters.Recovers(),
    "lose_hp": characters.LosesHp(),
    "raise_max_hp lower_max_hp": characters.ChangesMaxHp(),
    "die": characters.Dies(),
    "damage suffer": characters.Hurts(),
    "turn_over": states.TurnsOver(),
    "chain unchain toggle_chain": states.Chains(),
    "reset": states.Resets(),
    "mark unmark": characters.Marks(),
    "gain_skill": characters.GainsSkill(),
    "lose_skill lose_all_skills": characters.LosesSkill(),
    "wait": standings.Waits(),
    "win lose": standings.Decides(),
    "play_own": own_card.PlaysOwn(),
    "use_this": own_card.UsesThis(),
    "pass_on stay": own_card.Relocates(),
    "skip": turns.Skips(),
    "end_phase": turns.EndsPhase(),
    "end_turn": turns.EndsTurn(),
    "extra_turn extra_phase": turns.ExtraTurns(),
    "draw_more": turns.DrawsMore(),
    "draw_fewer": turns.DrawsFewer(),
    "give_up_draw": turns.GivesUpDraw(),
    "use": using.UsesAs(),
    "use_own": using.UsesOwn(),
    "use_card": using.UsesCard(),
    "add_damage cut_damage set_damage prevent": using.ChangesDamage(),
    "transfer": using.Transfers(),
    "as_hp_loss": using.BecomesHpLoss(),
    "void cancel_target": using.Voids(),
    "undodgeable answers pierce": using.HindersAnswers(),
    "redirect add_target": using.Retargets(),
    "force_hit": using.ForcesHit(),
    "uncount": using.Uncounts(),
    "become_source": using.BecomesSource(),
    "become_user": using.BecomesUser(),
    "set_element": using.SetsElement(),
}


def list_estimates() -> None:
    for verbs, estimate in _BY_VERBS.items():
        for verb in verbs.split():
            ESTIMATES[verb] = estimate
    for row, verb in enumerate(VERB_ROWS.split()):
        ESTIMATES[verb].cell = VERBS + 2 * row
