"""The rules X1 to X21. They call hooks, and never name a card, skill or monster."""
