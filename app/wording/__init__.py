"""Turns the assistant's acts into a reply."""
