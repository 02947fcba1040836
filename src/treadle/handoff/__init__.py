"""Telling an agent of a thread whose conversation it does not have. All of it is made from the log, with no model."""
