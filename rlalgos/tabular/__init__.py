"""Algorithms that learn a table from experience of a finite problem."""
