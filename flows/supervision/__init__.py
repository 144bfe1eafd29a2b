"""What keeps a flow run from getting stuck, and its state in Prefect true."""
