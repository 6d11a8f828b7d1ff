"""What the Sanguosha modes share: content, names, the bridge to the engine, and narration."""
