"""Estimates and verdicts. Internal."""
