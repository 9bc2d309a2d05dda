"""Counting a map, planning a sample of it, and drawing one."""
