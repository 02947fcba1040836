"""What only a SQLite store has, and the path from each format to the next."""

import apsw

from treadle.core.errors import StoreError
from treadle.store import tables

APPLICATION_ID = 0x5452444C  # "TRDL"

# MIGRATIONS[n] takes a store from format n to n + 1. A released one never changes.
MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    {tables.FORMAT_1}
    CREATE VIRTUAL TABLE search USING fts5 (
        text, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
    );
    INSERT INTO search (search, rank) VALUES ('secure-delete', 1);
    CREATE VIRTUAL TABLE search_words USING fts5vocab (search, instance);

    CREATE TRIGGER trim_changes AFTER INSERT ON changes WHEN new.id % 1000 = 0 BEGIN
        DELETE FROM changes WHERE id <= new.id - 100000;
    END;
    """,
]


def format_of(connection: apsw.Connection) -> int:
    """The store's format, which is 0 for an empty file. This only reads."""
    if connection.pragma("application_id") != APPLICATION_ID:
        # One statement, since another process may be making the store just now.
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ).get
        if application != APPLICATION_ID and (application or version or tables):
            raise not_a_store(connection.filename)
    version = connection.pragma("user_version")
    if version > len(MIGRATIONS):
        raise StoreError(
            "store_too_new",
            f"{connection.filename} has format {version}, and this Treadle reads up to {len(MIGRATIONS)}; "
            "upgrade Treadle",
        )
    return int(version)


def migrate(connection: apsw.Connection) -> None:
    """Bring the store up to date, in the caller's write transaction."""
    for script in MIGRATIONS[format_of(connection) :]:
        connection.execute(script).fetchall()
    connection.pragma("user_version", len(MIGRATIONS))


def not_a_store(path: object) -> StoreError:
    return StoreError("not_a_store", f"{path} is not a Treadle store, and was left as it is; choose another path")
