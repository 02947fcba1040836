"""The tables of a SQLite store, and the path from each format to the next."""

import apsw

from treadle.core.errors import StoreError

APPLICATION_ID = 0x5452444C  # "TRDL"

# MIGRATIONS[n] takes a store from format n to n + 1. A released one never changes.
MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};

    -- The truth. Rows lie in the order they were written, so a commit for many threads touches few pages.
    CREATE TABLE events (
        branch INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        body BLOB NOT NULL,                    -- MessagePack: [seq, time, data, version]
        UNIQUE (branch, seq)
    ) STRICT;

    -- Apart from lineage, ancestors and the lease, the rest is projected from the events, in their transaction.
    CREATE TABLE branches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: a stale writer may still hold one
        thread TEXT NOT NULL,
        name TEXT NOT NULL,
        lineage TEXT NOT NULL,                 -- JSON: [ancestor's id, last seq shared], oldest first
        ancestors TEXT NOT NULL,               -- JSON: the branches whose budgets bind it, nearest last
        head INTEGER NOT NULL DEFAULT 0,
        state TEXT NOT NULL DEFAULT 'draft',
        waiting INTEGER NOT NULL DEFAULT 0,
        cancelling INTEGER NOT NULL DEFAULT 0,
        agent TEXT NOT NULL DEFAULT '',
        duty TEXT,                             -- what a server must watch: held, idle, reported, cancelling or ready
        holder TEXT,
        expires REAL NOT NULL DEFAULT 0,
        clock REAL NOT NULL DEFAULT 0,         -- when its run last added to `seconds`, or reported a step
        -- Spend, with that of its descendants.
        model_requests INTEGER NOT NULL DEFAULT 0,
        input_tokens INTEGER NOT NULL DEFAULT 0,
        output_tokens INTEGER NOT NULL DEFAULT 0,
        cached_tokens INTEGER NOT NULL DEFAULT 0,
        cache_write_tokens INTEGER NOT NULL DEFAULT 0,
        cost_usd REAL NOT NULL DEFAULT 0,
        unpriced_requests INTEGER NOT NULL DEFAULT 0,
        seconds REAL NOT NULL DEFAULT 0,
        UNIQUE (thread, name)
    ) STRICT;
    CREATE INDEX branches_by_duty ON branches (duty) WHERE duty IS NOT NULL;

    CREATE TABLE threads (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL DEFAULT '',
        agent TEXT NOT NULL DEFAULT '',
        state TEXT NOT NULL DEFAULT 'draft',
        waiting INTEGER NOT NULL DEFAULT 0,
        budget TEXT,
        agent_budget TEXT,
        lead TEXT,
        root TEXT,                             -- of its tree, if it is a member
        account TEXT NOT NULL,
        node TEXT,
        task TEXT NOT NULL DEFAULT '',
        device TEXT NOT NULL DEFAULT '',
        reported INTEGER NOT NULL DEFAULT 0,
        problem TEXT,                          -- why its latest run or turn fell short
        created INTEGER NOT NULL,              -- microseconds since 1970
        updated INTEGER NOT NULL,
        started INTEGER,
        closed INTEGER
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX threads_by_account ON threads (account, state, updated, id, node) WHERE lead IS NULL;
    CREATE INDEX threads_by_node ON threads (node, state, updated, id) WHERE lead IS NULL AND node IS NOT NULL;
    CREATE INDEX members_by_lead ON threads (lead, created) WHERE lead IS NOT NULL;
    CREATE INDEX members_by_root ON threads (root, state) WHERE root IS NOT NULL;

    CREATE TABLE requests (
        branch INTEGER NOT NULL,
        id TEXT NOT NULL,
        started INTEGER NOT NULL,
        ended INTEGER,
        PRIMARY KEY (branch, id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX open_requests ON requests (branch) WHERE ended IS NULL;

    -- Only for threads with members or a summary; the others see all their ids in their conversation.
    CREATE TABLE call_ids (
        root TEXT NOT NULL,
        id TEXT NOT NULL,
        thread TEXT NOT NULL,
        PRIMARY KEY (root, id)
    ) STRICT, WITHOUT ROWID;

    CREATE VIRTUAL TABLE search USING fts5 (
        text, content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
    );
    INSERT INTO search (search, rank) VALUES ('secure-delete', 1);
    CREATE VIRTUAL TABLE search_words USING fts5vocab (search, instance);

    -- The latest changes to what lists show, in the order of their commits, whichever process made them.
    CREATE TABLE changes (
        id INTEGER PRIMARY KEY,
        thread TEXT NOT NULL,
        branch TEXT NOT NULL,
        seq INTEGER NOT NULL,
        account TEXT NOT NULL,
        node TEXT,
        state TEXT NOT NULL,                   -- the thread's, or 'deleted'
        waiting INTEGER NOT NULL,
        ready INTEGER NOT NULL,
        alarm TEXT                             -- 'waiting' or 'failed'
    ) STRICT;
    CREATE TRIGGER trim_changes AFTER INSERT ON changes WHEN new.id % 1000 = 0 BEGIN
        DELETE FROM changes WHERE id <= new.id - 100000;
    END;

    -- The rest is not projected from the log.
    CREATE TABLE receipts (
        scope TEXT NOT NULL,
        key BLOB NOT NULL,
        value BLOB NOT NULL,
        thread TEXT,
        expires REAL,
        PRIMARY KEY (scope, key)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX receipts_by_thread ON receipts (thread) WHERE thread IS NOT NULL;
    CREATE INDEX receipts_by_age ON receipts (expires) WHERE expires IS NOT NULL;

    CREATE TABLE clients (
        key TEXT PRIMARY KEY,
        account TEXT NOT NULL,
        agent TEXT NOT NULL,
        process TEXT,                          -- with which it ends, where that is known
        thread TEXT,
        attached INTEGER NOT NULL,
        seen REAL NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX clients_by_thread ON clients (thread) WHERE thread IS NOT NULL;
    CREATE INDEX clients_by_process ON clients (attached, process, seen);

    CREATE TABLE nodes (
        id TEXT PRIMARY KEY,
        account TEXT NOT NULL,
        name TEXT NOT NULL,
        mirror TEXT
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE shares (account TEXT NOT NULL, node TEXT NOT NULL, PRIMARY KEY (account, node)) STRICT, WITHOUT ROWID;

    -- Nodes that an account has taken off its open list.
    CREATE TABLE shelved (account TEXT NOT NULL, node TEXT NOT NULL, PRIMARY KEY (account, node)) STRICT, WITHOUT ROWID;

    CREATE TABLE grants (
        id TEXT PRIMARY KEY,
        account TEXT NOT NULL,
        thread TEXT,                           -- it has either this or a node
        node TEXT,
        runner TEXT NOT NULL,
        rule TEXT NOT NULL,
        by TEXT NOT NULL,
        created REAL NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX grants_by_scope ON grants (coalesce(thread, node));

    CREATE TABLE tokens (
        id TEXT PRIMARY KEY,                   -- the start of its hash
        hash TEXT NOT NULL,
        account TEXT NOT NULL,
        report_only INTEGER NOT NULL,
        device INTEGER NOT NULL,
        created REAL NOT NULL
    ) STRICT, WITHOUT ROWID;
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
