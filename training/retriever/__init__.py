"""Trains the retriever."""
