"""Data, trainers and evaluation."""
