"""From a message to commands: routing, the engines' adapters, and the guard."""
