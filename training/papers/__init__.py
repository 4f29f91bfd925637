"""Trains and scores the FiD-TOD and SchemaTOD models."""
