"""Judging a map: by a sample, a matrix, another map or a ranking."""
