"""Algorithms that try whole policies and keep the best."""
