"""Plays ranges of games here, in worker processes or on a cluster. Internal."""
