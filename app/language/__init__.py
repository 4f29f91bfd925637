"""All that the project knows of English: patterns, word lists and the grammar of values."""
