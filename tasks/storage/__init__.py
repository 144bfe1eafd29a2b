"""The store's folder, and the files that a run keeps there."""
