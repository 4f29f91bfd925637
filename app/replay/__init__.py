"""Scripted conversations, as `slotwise test` runs them."""
