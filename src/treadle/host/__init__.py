"""What a server does, whichever protocol asks: access, actions, sweeps, the board."""
