"""Drafters: who picks, bans and seats the generals. Internal."""
