"""What a running stage hears from Prefect: that its server is gone, or that it should pause or stop."""
