"""The parts that the reports of all studies are built from. Internal."""
