"""Learning the bots' weights and tables from their own games. Internal."""
