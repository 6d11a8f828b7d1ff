"""Sanguosha bots and drafters."""
