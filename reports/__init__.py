"""Results as blocks, and blocks as files."""
