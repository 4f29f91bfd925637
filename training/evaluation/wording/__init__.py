"""Samples replies to be judged blind, and scores the labels."""
