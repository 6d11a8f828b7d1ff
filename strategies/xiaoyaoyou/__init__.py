"""Xiaoyaoyou's bots: `random`, `naive`, `scripted` and `search`. `bots` makes them."""
