"""Page one of each study: what to do, what it changes, how sure that is, and what could undo it.

All of it is in a player's words: no setting's key, no option, and no term of statistics.
"""
