"""One module a kind of result: its sentences, its blocks and its JSON."""
