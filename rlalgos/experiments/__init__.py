"""What an experiment is, and the built-in ones."""
