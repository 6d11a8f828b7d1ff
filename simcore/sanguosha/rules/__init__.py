"""The rules common to every mode. They call hooks, and name no general, skill or mode."""
