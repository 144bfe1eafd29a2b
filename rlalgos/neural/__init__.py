"""Algorithms that learn a network from experience of a Gymnasium environment."""
