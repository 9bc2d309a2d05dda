"""One package a job, from plain inputs to a frozen result."""
