"""Xiaoyaoyou for three players: its parameters, content and replays."""
