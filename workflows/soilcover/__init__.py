"""Soil cover in colour photos. The network and its training need numpy alone."""
