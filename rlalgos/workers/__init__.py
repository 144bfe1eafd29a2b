"""Worker processes, for work that holds the GIL."""
