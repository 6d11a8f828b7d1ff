"""Search, audit and learning, for any decision of any game."""
