"""The rules of each game. Internal: no I/O and no bot logic; compiled by mypyc."""
