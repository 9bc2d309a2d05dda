"""Fire points, burn evidence, and the distances between them."""
