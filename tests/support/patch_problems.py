"""Made-up rosters whose every change has a known effect. Run it to see how the searches fare."""

import numpy as np

from balancesim.patching.knobs import Knob
from balancesim.patching.search import Trial, mend, narrow
from reports.stats.estimates import around

MARGIN = 0.02


class Roster:
    """Each member has HP and up to two numbers, of which some are costs and some do nothing."""

    def __init__(self, seed, spread=0.07, members=32):
        self.rng = rng = np.random.default_rng(seed)
        self.own = rng.normal(0, spread, members)
        self.slopes = {}
        for member in range(members):
            self.slopes[Knob(f"hp{member}", 4, (3, 5), (member,), "hp")] = rng.normal(0.07, 0.015)
            for number in range(rng.integers(3)):
                knob = Knob(f"n{member}.{number}", 2, (1, 3, 4), (member,), f"s{member}", True)
                self.slopes[knob] = rng.choice([0, 1, 1, -1]) * rng.exponential(0.04)
        self.knobs = list(self.slopes)

    def ratings(self, patch):
        found = self.own.copy()
        for knob, value in patch.items():
            step = value - knob.value
            found[knob.owners] += self.slopes[knob] * np.sign(step) * abs(step) ** 0.8
        return found - found.mean()

    def trial(self, patch, error, members=None):
        noisy = self.ratings(patch) + self.rng.normal(0, error, len(self.own))
        return Trial({at: around(noisy[at], error, 5000) for at in members or range(len(noisy))})

    def narrowed(self, most=12):
        """With the errors of `balance 3v3` at its default size."""

        def measure(patches):
            return [self.trial(patch, 0.0064) for patch in patches]

        return narrow(self.knobs, self.trial({}, 0.0045), measure, most, MARGIN)[0]

    def best_spread(self, most=12):
        """Of one who knew every effect, and chose one change at a time."""
        patch = {}
        for _ in range(most):
            further = [patch | {k: v} for k in self.knobs if k not in patch for v in k.reach]
            patch = min([patch, *further], key=lambda each: self.ratings(each).std())
        return self.ratings(patch).std()

    def mended(self, member):
        knobs = [knob for knob in self.knobs if member in knob.owners]

        def measure(patches):
            return [self.trial(patch, 0.007, [member]) for patch in patches]

        return mend(knobs, measure([{}])[0], len(self.own), measure, MARGIN)

    def can_be_mended(self, member):
        patches = [{}]
        for knob in (each for each in self.knobs if member in each.owners):
            patches += [patch | {knob: value} for patch in patches for value in knob.reach]
        return any(abs(self.ratings(patch)[member]) < MARGIN for patch in patches)


def narrowing_record(seeds):
    """The spread left against the best, and the share of changes that widened the roster."""
    ratios, harmful = [], []
    for roster in map(Roster, seeds):
        patch = roster.narrowed()
        left = roster.ratings(patch).std()
        ratios.append(left / roster.best_spread())
        without = ({k: v for k, v in patch.items() if k != knob} for knob in patch)
        harmful += [roster.ratings(each).std() < left for each in without]
    return np.mean(ratios), np.mean(harmful)


def mending_record(seeds):
    """Of the outliers whom some patch brings into line, the share who are offered such a one."""
    found = []
    for roster in map(Roster, seeds):
        for member in range(4):
            if abs(roster.ratings({})[member]) > 2 * MARGIN and roster.can_be_mended(member):
                offers = roster.mended(member)
                found.append(any(abs(roster.ratings(each)[member]) < MARGIN for each in offers))
    return np.mean(found), len(found)


if __name__ == "__main__":
    print(narrowing_record(range(30)), mending_record(range(100)))
