"""What each card, skill, monster, NPC action and event does, as small classes found by id."""
