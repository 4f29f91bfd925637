"""Model-written services and the seeded generator of their dialogues."""
