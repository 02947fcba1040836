"""What only a PostgreSQL store has, and the path from each format to the next. All of it is in the schema `treadle`."""

import secrets

from treadle.core.errors import StoreError
from treadle.store import tables
from treadle.store.database import no_store
from treadle.store.postgres import dialect
from treadle.store.sql import Sql

SETTING_UP, NUMBERING = 0x5452444C_01, 0x5452444C_02  # advisory locks
TOO_NEW = "TR001"  # an SQLSTATE
QUEUE_CHANNEL = "treadle_jobs"

_SHIMS = """
    CREATE FUNCTION json_each(text) RETURNS TABLE (value text) IMMUTABLE ROWS 5 LANGUAGE plpgsql
    AS 'BEGIN RETURN QUERY SELECT json_array_elements_text($1::json); END';
    CREATE FUNCTION unixepoch(text) RETURNS float8 STABLE LANGUAGE sql
    AS 'SELECT date_part(''epoch'', statement_timestamp())';

    CREATE TABLE search (rowid bigint PRIMARY KEY, search tsvector NOT NULL);
    CREATE INDEX search_by_word ON search USING gin (search);
    CREATE INDEX search_by_branch ON search ((rowid >> 32));
    ALTER TABLE branches SET (fillfactor = 70);  -- a step then updates its row in place, and no index
"""

# Readers follow `changes` by its ids, so a row gets its id as it commits, in turn. That lock is never
# held while a client is waited for.
_NUMBERING = f"""
    CREATE SEQUENCE unnumbered INCREMENT -1;
    ALTER TABLE changes ALTER id SET DEFAULT nextval('unnumbered');
    CREATE FUNCTION number_change() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE number bigint;
    BEGIN
        PERFORM pg_advisory_xact_lock({NUMBERING});
        number := 1 + greatest((SELECT id FROM changes ORDER BY id DESC LIMIT 1), 0);
        UPDATE changes SET id = number WHERE id = NEW.id;
        IF number % 1000 = 0 THEN DELETE FROM changes WHERE id BETWEEN 1 AND number - 100000; END IF;
        RETURN NULL;
    END $$;
    CREATE CONSTRAINT TRIGGER number_change AFTER INSERT ON changes DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW WHEN (NEW.id < 0) EXECUTE FUNCTION number_change();
"""

# A branch has a job for just as long as it is ready: the commit that makes it so enqueues one, and the
# commit that starts its run, or cancels it, takes that away.
_QUEUEING = """
    CREATE FUNCTION queue_branch() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF OLD.duty = 'ready' THEN
            DELETE FROM pgqueuer WHERE dedupe_key = OLD.id::text AND status IN ('queued', 'picked');
        END IF;
        IF NEW.duty = 'ready' AND NEW.taker != '' THEN
            INSERT INTO pgqueuer (priority, status, entrypoint, dedupe_key, payload) VALUES (
                0, 'queued', NEW.taker, NEW.id, convert_to(json_build_array(NEW.thread, NEW.name)::text, 'UTF8')
            ) ON CONFLICT DO NOTHING;
        END IF;
        RETURN NULL;
    END $$;
    CREATE TRIGGER queue_inserted AFTER INSERT ON branches
    FOR EACH ROW WHEN (NEW.duty = 'ready') EXECUTE FUNCTION queue_branch();
    CREATE TRIGGER queue_updated AFTER UPDATE OF duty, taker ON branches
    FOR EACH ROW WHEN ('ready' IN (OLD.duty, NEW.duty) AND (OLD.duty, OLD.taker) IS DISTINCT FROM (NEW.duty, NEW.taker))
    EXECUTE FUNCTION queue_branch();
    CREATE TRIGGER queue_deleted AFTER DELETE ON branches
    FOR EACH ROW WHEN (OLD.duty = 'ready') EXECUTE FUNCTION queue_branch();
"""

# The two ways in for `writer.py`.
_WRITING = f"""
    CREATE TABLE writers (id bigint PRIMARY KEY, batch bigint NOT NULL, seen timestamptz NOT NULL DEFAULT now());

    -- Gives the locks that others hold. It waits a little for `overdue`, before it holds any, so it cannot deadlock.
    CREATE FUNCTION begin_batch(known int, writer bigint, number bigint, locks bigint[], overdue bigint)
    RETURNS SETOF bigint LANGUAGE plpgsql SET lock_timeout = '50ms' AS $$
    BEGIN
        IF (SELECT format FROM meta) != known THEN RAISE SQLSTATE '{TOO_NEW}'; END IF;
        INSERT INTO writers VALUES (writer, number) ON CONFLICT (id) DO UPDATE SET batch = number, seen = now();
        IF overdue IS NOT NULL THEN
            BEGIN PERFORM pg_advisory_xact_lock(overdue); EXCEPTION WHEN lock_not_available THEN NULL; END;
        END IF;
        RETURN QUERY SELECT key FROM unnest(locks) AS key WHERE NOT pg_try_advisory_xact_lock(key);
    END $$;

    CREATE TYPE step AS (
        lock bigint, branch bigint, head bigint, bodies bytea[], clock float8, model_requests bigint,
        input_tokens bigint, output_tokens bigint, cached_tokens bigint, cache_write_tokens bigint, cost_usd float8,
        unpriced_requests bigint, seconds float8,
        budget text, limits float8[]  -- its thread's own as it was read; and the one that holds, if it makes a request
    );
    -- Appends to which no rule applies, since no limit is near. It says which it has made, and leaves the others.
    CREATE FUNCTION take_steps(known int, steps step[]) RETURNS bool[] LANGUAGE plpgsql AS $$
    DECLARE s step; made bool[]; clear bool;
    BEGIN
        FOREACH s IN ARRAY steps LOOP
            clear := pg_try_advisory_xact_lock(s.lock);
            IF clear AND s.limits IS NOT NULL THEN
                SELECT (
                    sum(input_tokens + output_tokens) + s.input_tokens + s.output_tokens >= s.limits[1]
                    OR sum(cost_usd) + s.cost_usd >= s.limits[2]
                    OR sum(model_requests) + s.model_requests >= s.limits[3]
                    OR sum(seconds) + s.seconds >= s.limits[4]
                ) IS NOT TRUE INTO clear FROM branches WHERE thread = (SELECT thread FROM branches WHERE id = s.branch);
            END IF;
            IF clear THEN
                WITH advanced AS (
                    UPDATE branches b SET
                        head = s.head + cardinality(s.bodies), clock = coalesce(s.clock, clock),
                        model_requests = model_requests + s.model_requests,
                        input_tokens = input_tokens + s.input_tokens, output_tokens = output_tokens + s.output_tokens,
                        cached_tokens = cached_tokens + s.cached_tokens,
                        cache_write_tokens = cache_write_tokens + s.cache_write_tokens,
                        cost_usd = cost_usd + s.cost_usd, unpriced_requests = unpriced_requests + s.unpriced_requests,
                        seconds = seconds + s.seconds
                    WHERE id = s.branch AND head = s.head AND known = (SELECT format FROM meta)
                    AND (
                        s.model_requests = 0
                        OR (SELECT t.budget IS NOT DISTINCT FROM s.budget FROM threads t WHERE t.id = b.thread)
                    )
                    RETURNING id
                )
                INSERT INTO events SELECT id, s.head + n, body
                FROM advanced, unnest(s.bodies) WITH ORDINALITY AS given (body, n);
                made := made || FOUND;
            ELSE
                made := made || false;
            END IF;
        END LOOP;
        RETURN made;
    END $$;
"""


def _first() -> str:
    from treadle.store.postgres.queue import install_script

    return install_script() + dialect.tables(tables.FORMAT_1) + _SHIMS + _NUMBERING + _QUEUEING + _WRITING


# MIGRATIONS[n] gives the script that takes a store from format n to n + 1. A released one never changes.
MIGRATIONS = [_first]

DAY = 86400
# For one transaction, and under a name that is not taken for a frozen writer's.
_PATIENT = "SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0; SET LOCAL application_name = 'treadle set-up'"
_FOUND = """
    SELECT current_setting('server_encoding'), n.oid IS NOT NULL, array_agg(relname) FILTER (WHERE relkind = 'r')
    FROM (SELECT) AS one LEFT JOIN pg_namespace n ON nspname = 'treadle' LEFT JOIN pg_class ON relnamespace = n.oid
    GROUP BY n.oid
"""


async def prepare(connection: dialect.Connection, name: str, create: bool) -> str:
    """Make the store if there is none, and bring it up to date. Gives the channel on which its processes talk."""
    await connection.execute(f"{_PATIENT}; SELECT pg_advisory_xact_lock_shared({SETTING_UP})", timeout=DAY)
    if not ((found := await _format_of(connection, name)) or create):
        raise no_store(name)
    if found < len(MIGRATIONS):
        async with connection.transaction():
            await connection.execute(f"{_PATIENT}; SELECT pg_advisory_xact_lock({SETTING_UP})", timeout=DAY)
            if found := await _format_of(connection, name):
                await connection.execute("LOCK meta", timeout=DAY)  # which waits for the writers of the old format
            else:
                await _begin(connection)
            for script in MIGRATIONS[found:]:
                await connection.execute(script(), timeout=DAY)
            await connection.execute("UPDATE meta SET format = $1", len(MIGRATIONS))
    return str(await connection.fetchval("SELECT channel FROM meta"))


async def _begin(connection: dialect.Connection) -> None:
    if not (await connection.fetch(_FOUND))[0][1]:  # a role may own the schema, and have no right to make one
        await connection.execute("CREATE SCHEMA treadle")
    await connection.execute("CREATE TABLE treadle.meta (format int NOT NULL, channel text NOT NULL)")
    # Any role in a database can listen on any channel whose name it knows.
    await connection.execute("INSERT INTO treadle.meta VALUES (0, $1)", f"treadle_{secrets.token_hex(16)}")


async def _format_of(connection: dialect.Connection, name: str) -> int:
    [(encoding, _, found)] = await connection.fetch(_FOUND)
    if encoding != "UTF8":
        raise StoreError("bad_location", f"{name} has the encoding {encoding}; a store needs a database in UTF8")
    if not found:
        return 0
    if not {"meta", "events", "branches"} <= set(found):
        raise StoreError("not_a_store", f"the schema treadle in {name} is not a Treadle store, and was left as it is")
    if (format := int(await connection.fetchval("SELECT format FROM treadle.meta"))) > len(MIGRATIONS):
        raise too_new(name)
    return format


def tidy() -> Sql[None]:
    yield "DELETE FROM pgqueuer_log WHERE created < now() - interval '1 hour'", ()
    yield "DELETE FROM writers WHERE seen < now() - interval '30 days'", ()


def too_new(name: str) -> StoreError:
    return StoreError("store_too_new", f"{name} has a format after {len(MIGRATIONS)}, this Treadle's; upgrade Treadle")
