"""The driver for coding CLIs, over the Agent Client Protocol."""
