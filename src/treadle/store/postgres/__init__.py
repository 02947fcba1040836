"""A store in PostgreSQL, for the processes of many machines."""
