"""A Monte Carlo balance simulator for card games and house rules."""

__version__ = "1.0.0"
