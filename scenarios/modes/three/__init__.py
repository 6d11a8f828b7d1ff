"""The 3v3 commander mode. Internal."""
