"""Noise is never dependence, and doubt is never "holds"."""

import numpy as np
import pytest

from reports.claims import Claim
from reports.stats.estimates import Estimate, wilson
from reports.stats.robustness import Condition, judge_claims

STYLE = Condition(kind="style", key="bots.all", value="slow")


def judged(baseline, others, low, high):
    claim = Claim("share", str, str, [0], lambda played: played[0], "rate", low, high)
    return judge_claims([claim], {0: baseline}, [(STYLE, {0: each}) for each in others])[0]


@pytest.mark.parametrize("truth", [0.5, 0.52, 0.56], ids=["inside", "on the edge", "outside"])
def test_conditions_that_change_nothing_are_seldom_blamed(truth):
    runs = np.random.default_rng(0).binomial(2000, truth, (300, 11)).tolist()
    rates = [[wilson(wins, 2000) for wins in run] for run in runs]
    assert sum(judged(run[0], run[1:], 0.48, 0.52).status == "depends" for run in rates) <= 15


@pytest.mark.parametrize(
    ("other", "status"),
    [
        (wilson(5800, 10_000), "holds"),
        (wilson(5030, 10_000), "unsettled"),
        (wilson(4970, 10_000), "unsettled"),
        (wilson(4700, 10_000), "depends"),
        (Estimate(0.4, 0.39, 0.41, 10_000), "depends"),
        (Estimate(), "unsettled"),
    ],
)
def test_a_lead_is_judged_by_its_weakest_check(other, status):
    lead = wilson(6000, 10_000)
    assert judged(lead, [lead, other], 0.5, 1).status == status


def test_a_claim_with_no_check_does_not_hold():
    assert judged(wilson(6000, 10_000), [], 0.5, 1).status == "unsettled"
