"""Sanguosha: one engine and its modes.

From the ground up: cards, state and the `Skill`, `Strategy` and `Mode` base classes;
`rules`, which call hooks and name no general, skill or mode; `skills`; `modes`.
"""
