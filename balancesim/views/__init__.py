"""Presets, scenarios and replays, set out for reading. Internal."""
