"""Running threads unasked, as servers and workers do: taking work, recovering it, and telling each other."""
