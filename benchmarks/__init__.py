"""Times Slotwise beside Rasa and the papers' model shape. docs/performance.md has the method."""
