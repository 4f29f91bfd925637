"""What the assistant does with what it has understood. It is pure, and never sees a message's text."""
