"""Bots and drafters. Internal; compiled by mypyc."""
