"""What a server does, whichever protocol asks: access, actions, carrying runs on, sweeps, the board."""
