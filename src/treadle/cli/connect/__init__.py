"""Editing a coding CLI's own configuration, with all else in it left as it is."""
