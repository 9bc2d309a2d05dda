"""Putting a run's outputs in place: checked, all together, and never over someone's work."""
