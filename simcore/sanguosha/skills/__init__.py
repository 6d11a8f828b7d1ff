"""Skills of generals and NPCs, and the effects of equipment."""
