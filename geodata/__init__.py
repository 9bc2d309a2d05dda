"""Rasters, geometry, tables and outputs, with no notion of what they are for."""
