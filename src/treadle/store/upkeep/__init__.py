"""Work on a whole store: copying it, and checking its rows against its logs."""
