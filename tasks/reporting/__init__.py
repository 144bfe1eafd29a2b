"""What a run tells people: in the terminal, in MLflow and in Prefect."""
