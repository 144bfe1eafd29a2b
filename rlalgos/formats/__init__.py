"""Problem and policy files."""
