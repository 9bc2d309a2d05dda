"""One file an algorithm: its parameters, its help, one call to a workflow, and its outputs."""
