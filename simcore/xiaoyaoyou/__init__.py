"""Xiaoyaoyou (仙剑逍遥游) for three players: the state, then `rules`, then `effects`."""
