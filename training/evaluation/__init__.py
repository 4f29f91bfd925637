"""Scores the models."""
