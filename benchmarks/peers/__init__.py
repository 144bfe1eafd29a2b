"""The same work, done by other libraries. Each module prints one JSON object."""
