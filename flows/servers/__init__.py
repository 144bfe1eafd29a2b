"""The store's Prefect and MLflow servers, and the session in which a command uses them."""
