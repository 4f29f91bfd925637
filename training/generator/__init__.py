"""Trains the response generator."""
