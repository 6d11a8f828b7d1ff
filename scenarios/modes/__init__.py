"""One package a mode. Each has a `mode` module with a `MODE`, named in `scenarios.registry`."""
