"""Loads plugins, and joins what they define to the engines. Internal."""
