"""Tables in; statistics, findings, charts and pages out. Internal; runs no game."""
