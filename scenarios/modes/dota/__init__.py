"""The DOTA mode of Sanguosha."""
