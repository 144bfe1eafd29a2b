"""Algorithms that know the model."""
