"""The modes: DOTA and 3v3."""
