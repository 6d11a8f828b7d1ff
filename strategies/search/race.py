"""Looking for a better answer than the usual one, within a budget of play-outs."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.rng import Rng
from strategies.search.question import Answer
from strategies.search.tape import VOID, Fork

MOST_RIVALS: Final = 15
_DEALS_TO_DIFFER: Final = 10  # an answer that has changed nothing in so many is the usual one


@final
class Rival:
    """An answer, and how it has fared against the usual one on the same deals."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.deals: i64 = 0
        self.lead: i64 = 0
        self.squares: i64 = 0

    def meet(self, fork: Fork, deal: i64, turns: i64, is_blind: bool, usual: i64) -> None:
        chance = fork.play_out(self.answer, deal, turns, is_blind)
        if chance != VOID:
            self.deals += 1
            self.lead += chance - usual
            self.squares += (chance - usual) * (chance - usual)

    def _stands_out(self, squared_errors: float) -> bool:
        return float(self.lead) * float(self.lead) > squared_errors * float(self.squares)

    def is_clearly_ahead(self) -> bool:
        """By a standard error and a half, since the best of many is often just the luckiest."""
        return self.lead > 0 and self._stands_out(2.25)

    def is_hopeless(self) -> bool:
        if self.squares == 0:
            return self.deals >= _DEALS_TO_DIFFER
        return self.lead < 0 and self._stands_out(3.0)


def _shortfall(rival: Rival) -> int:
    return -rival.lead


def some_of(answers: list[Answer], most: i64, rng: Rng) -> list[Answer]:
    rng.shuffle(answers)
    return answers[:most]


def better_answer(
    fork: Fork, usual: Answer, answers: list[Answer], playouts: i64, turns: i64, rng: Rng
) -> Answer | None:
    """By successive halving: all rivals meet the same deals, and each pass drops the worse half."""
    rivals = [Rival(answer) for answer in answers]
    passes: i64 = len(rivals).bit_length()
    while rivals:
        left_after = playouts - playouts // passes
        while rivals:
            deal = rng.word()
            baseline = fork.play_out(usual, deal, turns, True)
            playouts -= len(rivals) + 1
            if baseline != VOID:
                for rival in rivals:
                    rival.meet(fork, deal, turns, True, baseline)
                rivals = [rival for rival in rivals if not rival.is_hopeless()]
            if playouts - len(rivals) <= left_after:
                break
        passes -= 1
        rivals.sort(key=_shortfall)
        if passes == 0:
            return rivals[0].answer if rivals and rivals[0].is_clearly_ahead() else None
        rivals = rivals[: (1 << passes) - 1]
    return None


def gain_of(
    fork: Fork, usual: Answer, better: Answer, deals: i64, turns: i64, is_blind: bool, rng: Rng
) -> Rival:
    """On fresh deals, so that the luck which chose it counts for nothing."""
    rival = Rival(better)
    for _deal in range(deals):
        deal = rng.word()
        baseline = fork.play_out(usual, deal, turns, is_blind)
        if baseline != VOID:
            rival.meet(fork, deal, turns, is_blind, baseline)
    return rival
