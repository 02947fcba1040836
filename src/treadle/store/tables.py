"""The tables that both kinds of store have, as SQLite spells them. Those of a released format never change."""

FORMAT_1 = """
    -- The truth. Rows lie in the order they were written, so a commit for many threads touches few pages.
    CREATE TABLE events (
        branch INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        body BLOB NOT NULL,                    -- MessagePack: [seq, time, data, version]
        UNIQUE (branch, seq)
    ) STRICT;

    -- Apart from its descent and its lease, the rest is projected from the events, in their transaction.
    CREATE TABLE branches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: a stale writer may still hold one
        thread TEXT NOT NULL,
        name TEXT NOT NULL,
        parent INTEGER NOT NULL,               -- of a fork: the branch that wrote the last event which it shares
        shared INTEGER NOT NULL,               -- the seq of that event. Both are 0 for main.
        ancestors TEXT NOT NULL,               -- JSON: the branches whose budgets bind it, nearest last
        head INTEGER NOT NULL DEFAULT 0,
        state TEXT NOT NULL DEFAULT 'draft',
        waiting INTEGER NOT NULL DEFAULT 0,
        cancelling INTEGER NOT NULL DEFAULT 0,
        agent TEXT NOT NULL DEFAULT '',
        duty TEXT,                             -- what a server must watch: held, idle, reported, cancelling or ready
        taker TEXT NOT NULL DEFAULT '',        -- who can run it: its agent, and for a coding CLI the device
        holder TEXT,
        expires REAL NOT NULL DEFAULT 0,       -- by the database's clock, unless `renewals` says later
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

    -- The rest is not projected from the log.
    CREATE TABLE renewals (                    -- apart from `branches`, so that no commit can hold a renewal up
        holder TEXT PRIMARY KEY,
        expires REAL NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE workers (                     -- and servers
        id TEXT PRIMARY KEY,
        takes TEXT NOT NULL,                   -- JSON: values of `branches.taker`
        facts TEXT NOT NULL,                   -- JSON
        expires REAL NOT NULL
    ) STRICT, WITHOUT ROWID;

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
        name TEXT NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE mirrors (
        node TEXT NOT NULL,
        device TEXT NOT NULL,                  -- empty in SQLite, where there is only one
        folder TEXT NOT NULL,
        PRIMARY KEY (node, device)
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
"""
