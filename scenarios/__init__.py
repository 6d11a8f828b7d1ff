"""What to play: schemas, presets and content, and a scenario's games in batches. Internal."""
