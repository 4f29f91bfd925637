"""The running process: its stores, its copy of the cache, and all that surrounds a turn."""
