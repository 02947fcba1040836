"""Each module has `start(path, url, variant)`, a context manager that gives `async turn(thread, number, text)`.

`path` is a SQLite file. `url` is a Chat Completions server, or None for a model in the process.
All sync every commit to disk before they go on.
"""
