--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: treadle; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA treadle;


--
-- Name: pgqueuer_status; Type: TYPE; Schema: treadle; Owner: -
--

CREATE TYPE treadle.pgqueuer_status AS ENUM (
    'queued',
    'picked',
    'successful',
    'exception',
    'canceled',
    'deleted',
    'failed'
);


--
-- Name: step; Type: TYPE; Schema: treadle; Owner: -
--

CREATE TYPE treadle.step AS (
	lock bigint,
	branch bigint,
	head bigint,
	bodies bytea[],
	clock double precision,
	model_requests bigint,
	input_tokens bigint,
	output_tokens bigint,
	cached_tokens bigint,
	cache_write_tokens bigint,
	cost_usd double precision,
	unpriced_requests bigint,
	seconds double precision,
	budget text,
	limits double precision[]
);


--
-- Name: begin_batch(integer, bigint, bigint, bigint[], bigint); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.begin_batch(known integer, writer bigint, number bigint, locks bigint[], overdue bigint) RETURNS SETOF bigint
    LANGUAGE plpgsql
    SET lock_timeout TO '50ms'
    AS $$
    BEGIN
        IF (SELECT format FROM meta) != known THEN RAISE SQLSTATE 'TR001'; END IF;
        INSERT INTO writers VALUES (writer, number) ON CONFLICT (id) DO UPDATE SET batch = number, seen = now();
        IF overdue IS NOT NULL THEN
            BEGIN PERFORM pg_advisory_xact_lock(overdue); EXCEPTION WHEN lock_not_available THEN NULL; END;
        END IF;
        RETURN QUERY SELECT key FROM unnest(locks) AS key WHERE NOT pg_try_advisory_xact_lock(key);
    END $$;


--
-- Name: fn_pgqueuer_changed(); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.fn_pgqueuer_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    to_emit BOOLEAN := false;  -- Flag to decide whether to emit a notification
BEGIN
    -- Check operation type and set the emit flag accordingly
    IF TG_OP = 'UPDATE' AND OLD IS DISTINCT FROM NEW THEN
        to_emit := true;
    ELSIF TG_OP = 'DELETE' THEN
        to_emit := true;
    ELSIF TG_OP = 'INSERT' THEN
        to_emit := true;
    ELSIF TG_OP = 'TRUNCATE' THEN
        to_emit := true;
    END IF;

    -- Perform notification if the emit flag is set
    IF to_emit THEN
        PERFORM pg_notify(
            'treadle_jobs',
            json_build_object(
                'channel', 'treadle_jobs',
                'operation', lower(TG_OP),
                'sent_at', NOW(),
                'table', TG_TABLE_NAME,
                'type', 'table_changed_event'
            )::text
        );
    END IF;

    -- Return appropriate value based on the operation
    IF TG_OP IN ('INSERT', 'UPDATE') THEN
        RETURN NEW;
    ELSIF TG_OP = 'DELETE' THEN
        RETURN OLD;
    ELSE
        RETURN NULL; -- For TRUNCATE and other non-row-specific contexts
    END IF;

END;
$$;


--
-- Name: json_each(text); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.json_each(text) RETURNS TABLE(value text)
    LANGUAGE plpgsql IMMUTABLE ROWS 5
    AS $_$BEGIN RETURN QUERY SELECT json_array_elements_text($1::json); END$_$;


--
-- Name: number_change(); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.number_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    DECLARE number bigint;
    BEGIN
        PERFORM pg_advisory_xact_lock(362157460482);
        number := 1 + greatest((SELECT id FROM changes ORDER BY id DESC LIMIT 1), 0);
        UPDATE changes SET id = number WHERE id = NEW.id;
        IF number % 1000 = 0 THEN DELETE FROM changes WHERE id BETWEEN 1 AND number - 100000; END IF;
        RETURN NULL;
    END $$;


--
-- Name: queue_branch(); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.queue_branch() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: take_steps(integer, treadle.step[]); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.take_steps(known integer, steps treadle.step[]) RETURNS boolean[]
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: unixepoch(text); Type: FUNCTION; Schema: treadle; Owner: -
--

CREATE FUNCTION treadle.unixepoch(text) RETURNS double precision
    LANGUAGE sql STABLE
    AS $$SELECT date_part('epoch', statement_timestamp())$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: branches; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.branches (
    id bigint NOT NULL,
    thread text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    parent bigint NOT NULL,
    shared bigint NOT NULL,
    ancestors text NOT NULL COLLATE pg_catalog."C",
    head bigint DEFAULT 0 NOT NULL,
    state text DEFAULT 'draft'::text NOT NULL COLLATE pg_catalog."C",
    waiting bigint DEFAULT 0 NOT NULL,
    cancelling bigint DEFAULT 0 NOT NULL,
    agent text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    duty text COLLATE pg_catalog."C",
    taker text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    holder text COLLATE pg_catalog."C",
    expires double precision DEFAULT 0 NOT NULL,
    clock double precision DEFAULT 0 NOT NULL,
    model_requests bigint DEFAULT 0 NOT NULL,
    input_tokens bigint DEFAULT 0 NOT NULL,
    output_tokens bigint DEFAULT 0 NOT NULL,
    cached_tokens bigint DEFAULT 0 NOT NULL,
    cache_write_tokens bigint DEFAULT 0 NOT NULL,
    cost_usd double precision DEFAULT 0 NOT NULL,
    unpriced_requests bigint DEFAULT 0 NOT NULL,
    seconds double precision DEFAULT 0 NOT NULL
)
WITH (fillfactor='70');


--
-- Name: branches_id_seq; Type: SEQUENCE; Schema: treadle; Owner: -
--

ALTER TABLE treadle.branches ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME treadle.branches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: call_ids; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.call_ids (
    root text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    thread text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: unnumbered; Type: SEQUENCE; Schema: treadle; Owner: -
--

CREATE SEQUENCE treadle.unnumbered
    START WITH -1
    INCREMENT BY -1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changes; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.changes (
    id bigint DEFAULT nextval('treadle.unnumbered'::regclass) NOT NULL,
    thread text NOT NULL COLLATE pg_catalog."C",
    branch text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    node text COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    waiting bigint NOT NULL,
    ready bigint NOT NULL,
    alarm text COLLATE pg_catalog."C"
);


--
-- Name: clients; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.clients (
    key text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    process text COLLATE pg_catalog."C",
    thread text COLLATE pg_catalog."C",
    attached bigint NOT NULL,
    seen double precision NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.events (
    branch bigint NOT NULL,
    seq bigint NOT NULL,
    body bytea NOT NULL
);


--
-- Name: grants; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.grants (
    id text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    thread text COLLATE pg_catalog."C",
    node text COLLATE pg_catalog."C",
    runner text NOT NULL COLLATE pg_catalog."C",
    rule text NOT NULL COLLATE pg_catalog."C",
    by text NOT NULL COLLATE pg_catalog."C",
    created double precision NOT NULL
);


--
-- Name: meta; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.meta (
    format integer NOT NULL,
    channel text NOT NULL
);


--
-- Name: mirrors; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.mirrors (
    node text NOT NULL COLLATE pg_catalog."C",
    device text NOT NULL COLLATE pg_catalog."C",
    folder text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: nodes; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.nodes (
    id text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: pgqueuer; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.pgqueuer (
    id bigint NOT NULL,
    priority integer NOT NULL,
    queue_manager_id uuid,
    created timestamp with time zone DEFAULT now() NOT NULL,
    updated timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat timestamp with time zone DEFAULT now() NOT NULL,
    execute_after timestamp with time zone DEFAULT now() NOT NULL,
    status treadle.pgqueuer_status NOT NULL,
    entrypoint text NOT NULL,
    dedupe_key text,
    payload bytea,
    headers jsonb,
    attempts integer DEFAULT 0 NOT NULL,
    slot bigint
);


--
-- Name: pgqueuer_id_seq; Type: SEQUENCE; Schema: treadle; Owner: -
--

CREATE SEQUENCE treadle.pgqueuer_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: pgqueuer_id_seq; Type: SEQUENCE OWNED BY; Schema: treadle; Owner: -
--

ALTER SEQUENCE treadle.pgqueuer_id_seq OWNED BY treadle.pgqueuer.id;


--
-- Name: pgqueuer_log; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.pgqueuer_log (
    id bigint NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    job_id bigint NOT NULL,
    status treadle.pgqueuer_status NOT NULL,
    priority integer NOT NULL,
    entrypoint text NOT NULL,
    traceback jsonb,
    aggregated boolean DEFAULT false
);


--
-- Name: pgqueuer_log_id_seq; Type: SEQUENCE; Schema: treadle; Owner: -
--

ALTER TABLE treadle.pgqueuer_log ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME treadle.pgqueuer_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pgqueuer_schedules; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.pgqueuer_schedules (
    id bigint NOT NULL,
    expression text NOT NULL,
    entrypoint text NOT NULL,
    heartbeat timestamp with time zone DEFAULT now() NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    updated timestamp with time zone DEFAULT now() NOT NULL,
    next_run timestamp with time zone DEFAULT now() NOT NULL,
    last_run timestamp with time zone,
    status treadle.pgqueuer_status DEFAULT 'queued'::treadle.pgqueuer_status
);


--
-- Name: pgqueuer_schedules_id_seq; Type: SEQUENCE; Schema: treadle; Owner: -
--

CREATE SEQUENCE treadle.pgqueuer_schedules_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: pgqueuer_schedules_id_seq; Type: SEQUENCE OWNED BY; Schema: treadle; Owner: -
--

ALTER SEQUENCE treadle.pgqueuer_schedules_id_seq OWNED BY treadle.pgqueuer_schedules.id;


--
-- Name: pgqueuer_statistics; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.pgqueuer_statistics (
    id bigint NOT NULL,
    created timestamp with time zone DEFAULT date_trunc('sec'::text, now()) NOT NULL,
    count bigint NOT NULL,
    priority integer NOT NULL,
    status treadle.pgqueuer_status NOT NULL,
    entrypoint text NOT NULL
);


--
-- Name: pgqueuer_statistics_id_seq; Type: SEQUENCE; Schema: treadle; Owner: -
--

CREATE SEQUENCE treadle.pgqueuer_statistics_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: pgqueuer_statistics_id_seq; Type: SEQUENCE OWNED BY; Schema: treadle; Owner: -
--

ALTER SEQUENCE treadle.pgqueuer_statistics_id_seq OWNED BY treadle.pgqueuer_statistics.id;


--
-- Name: receipts; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.receipts (
    scope text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    value bytea NOT NULL,
    thread text COLLATE pg_catalog."C",
    expires double precision
);


--
-- Name: renewals; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.renewals (
    holder text NOT NULL COLLATE pg_catalog."C",
    expires double precision NOT NULL
);


--
-- Name: requests; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.requests (
    branch bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    started bigint NOT NULL,
    ended bigint
);


--
-- Name: search; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.search (
    rowid bigint NOT NULL,
    search tsvector NOT NULL
);


--
-- Name: shares; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.shares (
    account text NOT NULL COLLATE pg_catalog."C",
    node text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: shelved; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.shelved (
    account text NOT NULL COLLATE pg_catalog."C",
    node text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: threads; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.threads (
    id text NOT NULL COLLATE pg_catalog."C",
    name text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    agent text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    state text DEFAULT 'draft'::text NOT NULL COLLATE pg_catalog."C",
    waiting bigint DEFAULT 0 NOT NULL,
    budget text COLLATE pg_catalog."C",
    agent_budget text COLLATE pg_catalog."C",
    lead text COLLATE pg_catalog."C",
    root text COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    node text COLLATE pg_catalog."C",
    task text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    device text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    reported bigint DEFAULT 0 NOT NULL,
    problem text COLLATE pg_catalog."C",
    created bigint NOT NULL,
    updated bigint NOT NULL,
    started bigint,
    closed bigint
);


--
-- Name: tokens; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    report_only bigint NOT NULL,
    device bigint NOT NULL,
    created double precision NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    takes text NOT NULL COLLATE pg_catalog."C",
    facts text NOT NULL COLLATE pg_catalog."C",
    expires double precision NOT NULL
);


--
-- Name: writers; Type: TABLE; Schema: treadle; Owner: -
--

CREATE TABLE treadle.writers (
    id bigint NOT NULL,
    batch bigint NOT NULL,
    seen timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: pgqueuer id; Type: DEFAULT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer ALTER COLUMN id SET DEFAULT nextval('treadle.pgqueuer_id_seq'::regclass);


--
-- Name: pgqueuer_schedules id; Type: DEFAULT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer_schedules ALTER COLUMN id SET DEFAULT nextval('treadle.pgqueuer_schedules_id_seq'::regclass);


--
-- Name: pgqueuer_statistics id; Type: DEFAULT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer_statistics ALTER COLUMN id SET DEFAULT nextval('treadle.pgqueuer_statistics_id_seq'::regclass);


--
-- Data for Name: branches; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.branches VALUES (1, 'talk', 'main', 0, 0, '[]', 22, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.741, 1799087691.73957, 4, 30, 15, 0, 0, 0.000315, 0, 0.464);
INSERT INTO treadle.branches VALUES (2, 'talk', 'fork-1', 1, 22, '[]', 28, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.746, 1799087691.74567, 1, 10, 5, 0, 0, 0.000105, 0, 0.0008);
INSERT INTO treadle.branches VALUES (3, 'summarised', 'main', 0, 0, '[]', 18, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.753, 1799087691.752497, 4, 3530, 515, 0, 0, 0.018315, 0, 0.0026);
INSERT INTO treadle.branches VALUES (4, 'handed-off', 'main', 0, 0, '[]', 8, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.759, 1799087691.75824, 2, 20, 10, 0, 0, 0.00021, 0, 0.0024000000000000002);
INSERT INTO treadle.branches VALUES (5, 't_591df9c007a22a8f', 'main', 0, 0, '[[4,"handed-off","main",false]]', 6, 'suspended', 0, 0, 'billing', NULL, 'billing', NULL, 1799087691.761, 1799087691.760076, 1, 10, 5, 0, 0, 0.000105, 0, 0.0016);
INSERT INTO treadle.branches VALUES (6, 'archived', 'main', 0, 0, '[]', 11, 'archived', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087696.797, 1799087691.766236, 2, 20, 10, 0, 0, 0.00021, 0, 0.0010999999999999998);
INSERT INTO treadle.branches VALUES (7, 'cancelled', 'main', 0, 0, '[]', 10, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.773, 1799087691.771135, 1, 10, 5, 0, 0, 0.000105, 0, 0.0007);
INSERT INTO treadle.branches VALUES (8, 'spent', 'main', 0, 0, '[]', 9, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.777, 1799087691.775875, 1, 10, 5, 0, 0, 0.000105, 0, 0.002);
INSERT INTO treadle.branches VALUES (9, 'draft', 'main', 0, 0, '[]', 1, 'draft', 0, 0, '', NULL, '', NULL, 1799087691.778, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO treadle.branches VALUES (10, 'approval', 'main', 0, 0, '[]', 9, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.785, 1799087691.78279, 1, 10, 5, 0, 0, 0.000105, 0, 0.0029);
INSERT INTO treadle.branches VALUES (11, 'question', 'main', 0, 0, '[]', 9, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.79, 1799087691.788506, 1, 10, 5, 0, 0, 0.000105, 0, 0.0018);
INSERT INTO treadle.branches VALUES (12, 'effect', 'main', 0, 0, '[]', 11, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.795, 1799087691.793141, 1, 10, 5, 0, 0, 0.000105, 0, 0.0024);
INSERT INTO treadle.branches VALUES (13, 'approved', 'main', 0, 0, '[]', 10, 'suspended', 0, 0, 'clerk', 'ready', 'clerk', NULL, 1799087691.8, 1799087691.798261, 1, 10, 5, 0, 0, 0.000105, 0, 0.0015);
INSERT INTO treadle.branches VALUES (14, 'team', 'main', 0, 0, '[]', 20, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799087691.815, 1799087691.813474, 6, 60, 30, 0, 0, 0.0006300000000000001, 0, 0.0071);
INSERT INTO treadle.branches VALUES (15, 't_22991201d8063685932b93c1', 'main', 0, 0, '[[14,"team","main",true]]', 6, 'suspended', 0, 0, 'helper', NULL, '', NULL, 1799087691.809, 1799087691.808494, 1, 10, 5, 0, 0, 0.000105, 0, 0.0012);
INSERT INTO treadle.branches VALUES (16, 't_244652ba40c8e799b7b246ff', 'main', 0, 0, '[[14,"team","main",true]]', 7, 'running', 1, 0, 'helper', NULL, '', NULL, 1799087691.815, 1799087691.814719, 1, 10, 5, 0, 0, 0.000105, 0, 0.0006);
INSERT INTO treadle.branches VALUES (17, 't_d3fbd531dd9dc805', 'main', 0, 0, '[]', 7, 'suspended', 0, 0, 'support', NULL, 'support', NULL, 1799087696.855, 1799087696.854618, 1, 10, 5, 0, 0, 1.5e-05, 0, 0.0011);
INSERT INTO treadle.branches VALUES (18, 't_43b241cf6aabbd58f1a42ce6', 'main', 0, 0, '[]', 12, 'suspended', 0, 0, 'support', NULL, 'support', NULL, 1799087696.869, 1799087696.867657, 2, 0, 0, 0, 0, 0, 0, 0.0021);
INSERT INTO treadle.branches VALUES (19, 't_d4e86784fbcf0715', 'main', 0, 0, '[]', 10, 'running', 1, 0, 'support', NULL, 'support', NULL, 1799087697.048, 1799087696.885825, 1, 10, 5, 0, 0, 1.5e-05, 0, 0.0002);
INSERT INTO treadle.branches VALUES (20, 't_9989ca7f474249e7', 'main', 0, 0, '[]', 104, 'closed', 0, 0, 'fake', NULL, 'fake	laptop', NULL, 1799087697.341, 1799087697.139365, 2, 200, 20, 0, 0, 0.25, 0, 0.11019999999999999);
INSERT INTO treadle.branches VALUES (21, 't_d0c48d73aa553215', 'main', 0, 0, '[]', 11, 'suspended', 0, 0, 'fake', NULL, 'fake	laptop', NULL, 1799087697.8, 1799087697.343837, 1, 100, 10, 0, 0, 0, 1, 0.0023);
INSERT INTO treadle.branches VALUES (22, 't_6f9b778dd617c863', 'main', 0, 0, '[]', 13, 'suspended', 0, 0, 'fake', NULL, 'fake	laptop', NULL, 1799087697.415, 1799087697.396051, 2, 100, 10, 0, 0, 0, 1, 0.0027);
INSERT INTO treadle.branches VALUES (23, 't_d52f37351f6608cd', 'main', 0, 0, '[]', 16, 'suspended', 0, 0, 'claude', NULL, 'claude	laptop', NULL, 1799087697.802, 1799087697.645792, 1, 100, 10, 0, 0, 0, 0, 0.0034);
INSERT INTO treadle.branches VALUES (24, 't_89667c671484feec', 'main', 0, 0, '[]', 6, 'running', 0, 0, 'tester', 'reported', 'tester', NULL, 1799087697.677, 1799087697.682459, 0, 0, 0, 0, 0, 0, 0, 0);


--
-- Data for Name: call_ids; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.call_ids VALUES ('handed-off', 'call_2b0a62a1cf427475a8c30368', 'handed-off');
INSERT INTO treadle.call_ids VALUES ('t_d4e86784fbcf0715', 'call_7f3db60874cb40d98d63c4de', 't_d4e86784fbcf0715');
INSERT INTO treadle.call_ids VALUES ('team', 'call_8035e3223da52075b79c4dd6', 't_244652ba40c8e799b7b246ff');
INSERT INTO treadle.call_ids VALUES ('team', 'call_a30c8c188376a551c93a31dc', 'team');
INSERT INTO treadle.call_ids VALUES ('team', 'call_d4c7f8ba9ebecc489b3c3670', 'team');


--
-- Data for Name: changes; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.changes VALUES (1, 'talk', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (2, 'talk', 'main', 5, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (3, 'talk', 'main', 14, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (4, 'talk', 'main', 15, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (5, 'talk', 'main', 17, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (6, 'talk', 'main', 21, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (7, 'talk', 'main', 22, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (8, 'talk', 'fork-1', 23, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (9, 'talk', 'fork-1', 24, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (10, 'talk', 'fork-1', 26, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (11, 'talk', 'fork-1', 28, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (12, 'summarised', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (13, 'summarised', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (14, 'summarised', 'main', 6, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (15, 'summarised', 'main', 9, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (16, 'summarised', 'main', 11, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (17, 'summarised', 'main', 13, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (18, 'summarised', 'main', 18, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (19, 'handed-off', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (20, 'handed-off', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (21, 'handed-off', 'main', 8, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (22, 't_591df9c007a22a8f', 'main', 2, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (23, 't_591df9c007a22a8f', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (24, 't_591df9c007a22a8f', 'main', 6, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (25, 'archived', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (26, 'archived', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (27, 'archived', 'main', 9, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (28, 'archived', 'main', 10, 'owner', NULL, 'closed', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (29, 'cancelled', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (30, 'cancelled', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (31, 'cancelled', 'main', 7, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (32, 'cancelled', 'main', 8, 'owner', NULL, 'running', 1, 0, NULL);
INSERT INTO treadle.changes VALUES (33, 'cancelled', 'main', 10, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (34, 'spent', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (35, 'spent', 'main', 5, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (36, 'spent', 'main', 9, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (37, 'draft', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (38, 'approval', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (39, 'approval', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (40, 'approval', 'main', 7, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (41, 'approval', 'main', 9, 'owner', NULL, 'running', 1, 0, NULL);
INSERT INTO treadle.changes VALUES (42, 'question', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (43, 'question', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (44, 'question', 'main', 7, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (45, 'question', 'main', 9, 'owner', NULL, 'running', 1, 0, NULL);
INSERT INTO treadle.changes VALUES (46, 'effect', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (47, 'effect', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (48, 'effect', 'main', 11, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (49, 'approved', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (50, 'approved', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (51, 'approved', 'main', 7, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (52, 'approved', 'main', 9, 'owner', NULL, 'running', 1, 0, NULL);
INSERT INTO treadle.changes VALUES (53, 'approved', 'main', 10, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (54, 'team', 'main', 1, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (55, 'team', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (56, 't_22991201d8063685932b93c1', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (57, 't_22991201d8063685932b93c1', 'main', 6, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (58, 'team', 'main', 13, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (59, 'team', 'main', 16, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (60, 't_244652ba40c8e799b7b246ff', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (61, 't_244652ba40c8e799b7b246ff', 'main', 7, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (62, 'team', 'main', 20, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (63, 'archived', 'main', 11, 'owner', NULL, 'archived', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (64, 't_d3fbd531dd9dc805', 'main', 2, 'ana', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (65, 't_d3fbd531dd9dc805', 'main', 3, 'ana', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (66, 't_d3fbd531dd9dc805', 'main', 5, 'ana', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (67, 't_d3fbd531dd9dc805', 'main', 7, 'ana', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (68, 't_43b241cf6aabbd58f1a42ce6', 'main', 2, 'owner', 'n_a44a23c91fa90dfa', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (69, 't_43b241cf6aabbd58f1a42ce6', 'main', 3, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (70, 't_43b241cf6aabbd58f1a42ce6', 'main', 5, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (71, 't_43b241cf6aabbd58f1a42ce6', 'main', 7, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, 'failed');
INSERT INTO treadle.changes VALUES (72, 't_43b241cf6aabbd58f1a42ce6', 'main', 8, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (73, 't_43b241cf6aabbd58f1a42ce6', 'main', 10, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (74, 't_43b241cf6aabbd58f1a42ce6', 'main', 12, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, 'failed');
INSERT INTO treadle.changes VALUES (75, 't_d4e86784fbcf0715', 'main', 2, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (76, 't_d4e86784fbcf0715', 'main', 3, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (77, 't_d4e86784fbcf0715', 'main', 5, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (78, 't_d4e86784fbcf0715', 'main', 10, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (79, 't_9989ca7f474249e7', 'main', 2, 'owner', 'n_a44a23c91fa90dfa', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (80, 't_9989ca7f474249e7', 'main', 3, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (81, 't_9989ca7f474249e7', 'main', 4, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (82, 't_9989ca7f474249e7', 'main', 6, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (83, 't_9989ca7f474249e7', 'main', 10, 'owner', 'n_a44a23c91fa90dfa', 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (84, 't_9989ca7f474249e7', 'main', 11, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (85, 't_9989ca7f474249e7', 'main', 19, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (86, 't_9989ca7f474249e7', 'main', 20, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (87, 't_9989ca7f474249e7', 'main', 21, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (88, 't_9989ca7f474249e7', 'main', 91, 'owner', 'n_a44a23c91fa90dfa', 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (89, 't_9989ca7f474249e7', 'main', 92, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (90, 't_9989ca7f474249e7', 'main', 99, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (91, 't_9989ca7f474249e7', 'main', 102, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (92, 't_9989ca7f474249e7', 'main', 104, 'owner', 'n_a44a23c91fa90dfa', 'closed', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (93, 't_d0c48d73aa553215', 'main', 4, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (94, 't_d0c48d73aa553215', 'main', 5, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (95, 't_d0c48d73aa553215', 'main', 7, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (96, 't_d0c48d73aa553215', 'main', 10, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (97, 't_6f9b778dd617c863', 'main', 2, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (98, 't_6f9b778dd617c863', 'main', 3, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (99, 't_6f9b778dd617c863', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (100, 't_6f9b778dd617c863', 'main', 6, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (101, 't_6f9b778dd617c863', 'main', 9, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (102, 't_6f9b778dd617c863', 'main', 10, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (103, 't_6f9b778dd617c863', 'main', 11, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (104, 't_6f9b778dd617c863', 'main', 13, 'owner', NULL, 'suspended', 0, 0, 'failed');
INSERT INTO treadle.changes VALUES (105, 't_d52f37351f6608cd', 'main', 2, 'owner', 'n_a44a23c91fa90dfa', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (106, 't_d52f37351f6608cd', 'main', 3, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (107, 't_d52f37351f6608cd', 'main', 5, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (108, 't_d52f37351f6608cd', 'main', 6, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (109, 't_d52f37351f6608cd', 'main', 7, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (110, 't_d52f37351f6608cd', 'main', 8, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (111, 't_d52f37351f6608cd', 'main', 9, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (112, 't_d52f37351f6608cd', 'main', 12, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (113, 't_d52f37351f6608cd', 'main', 15, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (114, 't_89667c671484feec', 'main', 2, 'owner', 'n_a44a23c91fa90dfa', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (115, 't_89667c671484feec', 'main', 3, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (116, 't_89667c671484feec', 'main', 4, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (117, 't_89667c671484feec', 'main', 5, 'owner', 'n_a44a23c91fa90dfa', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (118, 't_d0c48d73aa553215', 'main', 11, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (119, 't_d52f37351f6608cd', 'main', 16, 'owner', 'n_a44a23c91fa90dfa', 'suspended', 0, 0, NULL);


--
-- Data for Name: clients; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.clients VALUES ('hook by-hand', 'owner', 'claude', 'laptop/4026531836 9978', NULL, 0, 1799087697.5840724);
INSERT INTO treadle.clients VALUES ('http d6434b3d80fb92b98f6b9e6813789429', 'owner', 'tester', NULL, 't_89667c671484feec', 1, 1799087697.6716099);


--
-- Data for Name: events; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.events VALUES (1, 1, '\x9401d7ff3f4a45406b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (1, 2, '\x9402d7ff412984c06b3be64b82a474797065aa6275646765745f736574a662756467657481a8636f73745f7573643201');
INSERT INTO treadle.events VALUES (1, 3, '\x9403d7ff412984c06b3be64b82a474797065ac757365725f6d657373616765a570617274739382a474797065a474657874a474657874d93a4772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab9682a474797065a5696d616765a464617461c44689504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000d49444154789c6360606060000000050001a5f645400000000049454e44ae42608283a474797065a8646f63756d656e74a464617461c40f255044462d312e340a2525454f460aa46e616d65a97265c3a7752e70646601');
INSERT INTO treadle.events VALUES (1, 4, '\x9404d7ff412984c06b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8633165396330303238323761353537653336366437653935a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (1, 5, '\x9405d7ff412984c06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (1, 6, '\x9406d7ff419444e06b3be64b83a474797065ac6d6f64656c5f6661696c6564a56572726f7282a4636f6465b16d6f64656c5f756e617661696c61626c65a76d657373616765b473637269707465643a206f7665726c6f61646564a9726574727961626c65c301');
INSERT INTO treadle.events VALUES (1, 7, '\x9407d7ff419444e06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f5bda5119ce075f01');
INSERT INTO treadle.events VALUES (1, 8, '\x9408d7ffaebb52c06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739382a474797065a9726561736f6e696e67a474657874af41206b6574746c652c207468656e2e82a474797065a474657874a474657874ac556e206d6f6d656e74e280a684a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f666334663839376434373663623662663437393361393937a46e616d65aa70686f746f6772617068a9617267756d656e7473b27b2274657874223a20226b6574746c65227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (1, 9, '\x9409d7ffaebb52c06b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f666334663839376434373663623662663437393361393937a36b6579ba6331653963303032383237613535376533363664376539352d3801');
INSERT INTO treadle.events VALUES (1, 10, '\x940ad7ffaf344b806b3be64b84a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f666334663839376434373663623662663437393361393937a7636f6e74656e74d9275b496d616765283c696d6167652f706e672c2037302062797465733e2920666f6c6c6f77732e5dab6174746163686d656e74739182a474797065a5696d616765a464617461c44689504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000d49444154789c6360606060000000050001a5f645400000000049454e44ae42608201');
INSERT INTO treadle.events VALUES (1, 11, '\x940bd7ffaf344b806b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3fdd6d5cfaacd9e801');
INSERT INTO treadle.events VALUES (1, 12, '\x940cd7ffaf68a9c06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f333934646439343665303235626130626131633335316534a46e616d65a6726566756e64a9617267756d656e7473af7b2274657874223a2022616c6c227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (1, 13, '\x940dd7ffaf68a9c06b3be64b82a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f33393464643934366530323562613062613163333531653401');
INSERT INTO treadle.events VALUES (1, 14, '\x940ed7ffaf68a9c06b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f4d7dbf487fcb92a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f33393464643934366530323562613062613163333531653401');
INSERT INTO treadle.events VALUES (1, 15, '\x940fd7ffafd463e06b3be64b86a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f333934646439343665303235626130626131633335316534a776657264696374a7617070726f7665a26279a3616e61a9617267756d656e7473b67b2274657874223a2022746865206b6574746c65227d01');
INSERT INTO treadle.events VALUES (1, 16, '\x9410d7ffb015a3006b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8366432303730643037393039343563656337613663313237a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (1, 17, '\x9411d7ffb015a3006b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f333934646439343665303235626130626131633335316534a36b6579bb3664323037306430373930393435636563376136633132372d313601');
INSERT INTO treadle.events VALUES (1, 18, '\x9412d7ffb053c5406b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f333934646439343665303235626130626131633335316534a7636f6e74656e74a8726566756e64656401');
INSERT INTO treadle.events VALUES (1, 19, '\x9413d7ffb053c5406b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f50624dd2f1a9fc01');
INSERT INTO treadle.events VALUES (1, 20, '\x9414d7ffb072d6606b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ae52656d626f757273c3a920e29c93a56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (1, 21, '\x9415d7ffb072d6606b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f40624dd2f1a9fca66f7574707574ae52656d626f757273c3a920e29c9301');
INSERT INTO treadle.events VALUES (1, 22, '\x9416d7ffb0ae29e06b3be64b83a474797065ae7468726561645f72656e616d6564a46e616d65b1546561706f74206c656467657220e29895a26279a3616e6101');
INSERT INTO treadle.events VALUES (2, 23, '\x9417d7ffb0f2d4006b3be64b82a474797065a6666f726b6564a6706172656e74a46d61696e01');
INSERT INTO treadle.events VALUES (2, 24, '\x9418d7ffb135e7e06b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b1526566756e64206f6e6c792068616c662e01');
INSERT INTO treadle.events VALUES (2, 25, '\x9419d7ffb1c815c06b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8633638633737333265616633356436376339643534626233a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (2, 26, '\x941ad7ffb1c815c06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (2, 27, '\x941bd7ffb1fb4b206b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874b04f6e6c792068616c662c207468656e2ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (2, 28, '\x941cd7ffb1fb4b206b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f4a36e2eb1c432da66f7574707574b04f6e6c792068616c662c207468656e2e01');
INSERT INTO treadle.events VALUES (3, 1, '\x9401d7ffb21e15606b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (3, 2, '\x9402d7ffb2a42d806b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ae46696e642061206b6574746c652e01');
INSERT INTO treadle.events VALUES (3, 3, '\x9403d7ffb2a42d806b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8643863613465383730396330356133353561353461316535a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (3, 4, '\x9404d7ffb2a42d806b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (3, 5, '\x9405d7ffb2cb8ba06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874da0a8c4c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e20a56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77cd0fa001');
INSERT INTO treadle.events VALUES (3, 6, '\x9406d7ffb2cb8ba06b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f43a92a30553261a66f7574707574da0a8c4c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e2001');
INSERT INTO treadle.events VALUES (3, 7, '\x9407d7ffb2f03a406b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a9416e79206c75636b3f01');
INSERT INTO treadle.events VALUES (3, 8, '\x9408d7ffb2f03a406b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8653331383531396331646466346636393739393139333234a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (3, 9, '\x9409d7ffb2f03a406b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (3, 10, '\x940ad7ffb3146be06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874da08ca5374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e20a56d6f64656ca87363726970746564a6746f6b656e7382a5696e707574cd0daca66f7574707574cd01f4a8636f73745f757364cb3f926e978d4fdf3ba677696e646f77cd0fa001');
INSERT INTO treadle.events VALUES (3, 11, '\x940bd7ffb3146be06b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f43a92a30553261a66f7574707574da08ca5374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e2001');
INSERT INTO treadle.events VALUES (3, 12, '\x940cd7ffb333abe06b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a8416e64206e6f773f01');
INSERT INTO treadle.events VALUES (3, 13, '\x940dd7ffb333abe06b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8346532626233643961303035303539656233636530656130a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (3, 14, '\x940ed7ffb34e86e06b3be64b83a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f40624dd2f1a9fca773756d6d617279c301');
INSERT INTO treadle.events VALUES (3, 15, '\x940fd7ffb368c5a06b3be64b87a474797065aa73756d6d617269736564a573696e63650ea86d657373616765739283a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d9415b53756d6d617279206f66207468697320636f6e766572736174696f6e20757020746f206576656e742031345d0a546865792077616e742061206b6574746c652ea46e6f7465c382a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a8416e64206e6f773fa47465616d80a773756d6d617279b3546865792077616e742061206b6574746c652ea6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bc01');
INSERT INTO treadle.events VALUES (3, 16, '\x9410d7ffb368c5a06b3be64b83a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f3a36e2eb1c432da573746172740e01');
INSERT INTO treadle.events VALUES (3, 17, '\x9411d7ffb388b1806b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874aa466f756e64206f6e652ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77cd0fa001');
INSERT INTO treadle.events VALUES (3, 18, '\x9412d7ffb388b1806b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f40624dd2f1a9fca66f7574707574aa466f756e64206f6e652e01');
INSERT INTO treadle.events VALUES (4, 1, '\x9401d7ffb48f63806b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (4, 2, '\x9402d7ffb4c74c006b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b0492077616e74206120726566756e642e01');
INSERT INTO treadle.events VALUES (4, 3, '\x9403d7ffb4c74c006b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8313866623766373238366433343336646134666530333535a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (4, 4, '\x9404d7ffb4c74c006b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (4, 5, '\x9405d7ffb4e6ab406b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f326230613632613163663432373437356138633330333638a46e616d65b37472616e736665725f746f5f62696c6c696e67a9617267756d656e7473b57b226e6f7465223a20224f726465722031372e227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (4, 6, '\x9406d7ffb4e6ab406b3be64b83a474797065ae68616e646f66665f63686f73656ea56167656e74a762696c6c696e67a46e6f7465a94f726465722031372e01');
INSERT INTO treadle.events VALUES (4, 7, '\x9407d7ffb4e6ab406b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f326230613632613163663432373437356138633330333638a7636f6e74656e74d92154686520636f6e766572736174696f6e20676f657320746f2062696c6c696e672e01');
INSERT INTO treadle.events VALUES (4, 8, '\x9408d7ffb4f9d5806b3be64b84a474797065a972756e5f656e646564a6737461747573aa68616e6465645f6f6666a77365636f6e6473cb3f4a36e2eb1c432da9746f5f746872656164b2745f3539316466396330303761323261386601');
INSERT INTO treadle.events VALUES (5, 1, '\x9401d7ffb4f9d5806b3be64b82a474797065ae7468726561645f63726561746564a46e616d65b0492077616e74206120726566756e642e01');
INSERT INTO treadle.events VALUES (5, 2, '\x9402d7ffb4f9d5806b3be64b85a474797065ab68616e6465645f6f766572a6736f75726365aa68616e6465642d6f6666a66272616e6368a46d61696ea56167656e74a762696c6c696e67a86d657373616765739482a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b0492077616e74206120726566756e642e86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f326230613632613163663432373437356138633330333638a46e616d65b37472616e736665725f746f5f62696c6c696e67a9617267756d656e7473b57b226e6f7465223a20224f726465722031372e227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a083a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f326230613632613163663432373437356138633330333638a7636f6e74656e74d92154686520636f6e766572736174696f6e20676f657320746f2062696c6c696e672e83a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d94f5b596f75206172652062696c6c696e672c20616e64207468697320636f6e766572736174696f6e20686173206265656e2068616e646564206f76657220746f20796f752e5d204f726465722031372ea46e6f7465c301');
INSERT INTO treadle.events VALUES (5, 3, '\x9403d7ffb5375b806b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8356338623066316439326534303939633631353634373261a56167656e74a762696c6c696e67a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (5, 4, '\x9404d7ffb5375b806b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (5, 5, '\x9405d7ffb59af7806b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ad42696c6c696e6720686572652ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (5, 6, '\x9406d7ffb59af7806b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f5a36e2eb1c432da66f7574707574ad42696c6c696e6720686572652e01');
INSERT INTO treadle.events VALUES (6, 1, '\x9401d7ffb65195806b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (6, 2, '\x9402d7ffb68893a06b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b2436f756e7420746865206b6574746c65732e01');
INSERT INTO treadle.events VALUES (6, 3, '\x9403d7ffb68893a06b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8633035333061303063346330383930643461616333663132a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (6, 4, '\x9404d7ffb68893a06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (6, 5, '\x9405d7ffb6af55806b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a454776f2ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (6, 6, '\x9406d7ffb6af55806b3be64b82a474797065af6f75747075745f72656a6563746564a6726561736f6ed9625468617420616e73776572206973206e6f742076616c69643a20496e76616c6964204a534f4e3a2065787065637465642076616c7565206174206c696e65203120636f6c756d6e20310a476976652074686520636f72726563746564204a534f4e2e01');
INSERT INTO treadle.events VALUES (6, 7, '\x9407d7ffb6af55806b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f43a92a3055326101');
INSERT INTO treadle.events VALUES (6, 8, '\x9408d7ffb6d04b006b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a65b312c20325da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (6, 9, '\x9409d7ffb6d04b006b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f40624dd2f1a9fca66f7574707574a65b312c20325d01');
INSERT INTO treadle.events VALUES (6, 10, '\x940ad7ffb72149606b3be64b83a474797065ad73746174655f6368616e676564a6616374696f6ea5636c6f7365a26279a3616e6101');
INSERT INTO treadle.events VALUES (6, 11, '\x940bd7ffbde910c06b3be65083a474797065ad73746174655f6368616e676564a6616374696f6ea761726368697665a26279a5737765657001');
INSERT INTO treadle.events VALUES (7, 1, '\x9401d7ffb742db206b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (7, 2, '\x9402d7ffb7da58606b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ab4e65766572206d696e642e01');
INSERT INTO treadle.events VALUES (7, 3, '\x9403d7ffb7da58606b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8333934666639393839636238623634633037663334373566a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (7, 4, '\x9404d7ffb7da58606b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (7, 5, '\x9405d7ffb8056fa06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363864653933383531303634373866333466316131356631a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226e6f7468696e67227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (7, 6, '\x9406d7ffb8056fa06b3be64b82a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f36386465393338353130363437386633346631613135663101');
INSERT INTO treadle.events VALUES (7, 7, '\x9407d7ffb8056fa06b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f46f0068db8bac7a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f36386465393338353130363437386633346631613135663101');
INSERT INTO treadle.events VALUES (7, 8, '\x9408d7ffb835b7006b3be64b82a474797065b063616e63656c5f726571756573746564a26279a3616e6101');
INSERT INTO treadle.events VALUES (7, 9, '\x9409d7ffb86254e06b3be64b84a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363864653933383531303634373866333466316131356631a7636f6e74656e74d92d43616e63656c6c65642062792074686520757365722e20546869732063616c6c20646964206e6f742072756e2ea56572726f72c301');
INSERT INTO treadle.events VALUES (7, 10, '\x940ad7ffb86254e06b3be64b83a474797065a972756e5f656e646564a6737461747573a963616e63656c6c6564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (8, 1, '\x9401d7ffb8827f406b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (8, 2, '\x9402d7ffb8fba6e06b3be64b82a474797065aa6275646765745f736574a662756467657481ae6d6f64656c5f72657175657374730101');
INSERT INTO treadle.events VALUES (8, 3, '\x9403d7ffb8fba6e06b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a641206375703f01');
INSERT INTO treadle.events VALUES (8, 4, '\x9404d7ffb8fba6e06b3be64b85a474797065ab72756e5f73746172746564a672756e5f6964b8643464646236636638303835636363666366643533316366a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (8, 5, '\x9405d7ffb8fba6e06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (8, 6, '\x9406d7ffb9337fc06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f346637386135386261313164373931306664393537626236a46e616d65a76c6f6f6b5f7570a9617267756d656e7473af7b2274657874223a2022637570227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (8, 7, '\x9407d7ffb9337fc06b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f346637386135386261313164373931306664393537626236a36b6579ba6434646462366366383038356363636663666435333163662d3601');
INSERT INTO treadle.events VALUES (8, 8, '\x9408d7ffb9751ca06b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f346637386135386261313164373931306664393537626236a7636f6e74656e74af63757020697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (8, 9, '\x9409d7ffb9751ca06b3be64b84a474797065a972756e5f656e646564a6737461747573b06275646765745f657868617573746564a77365636f6e6473cb3f60624dd2f1a9fca662756467657485a56c696d6974ae6d6f64656c5f7265717565737473a576616c756501a47573656401a573636f7065a36f776ea97468726561645f6964a57370656e7401');
INSERT INTO treadle.events VALUES (9, 1, '\x9401d7ffb995c4006b3be64b82a474797065ae7468726561645f63726561746564a46e616d65a94e6f7420626567756e01');
INSERT INTO treadle.events VALUES (10, 1, '\x9401d7ffba6086406b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (10, 2, '\x9402d7ffbaa1b5c06b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (10, 3, '\x9403d7ffbaa1b5c06b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8646165363864396534353566353038626237356431396434a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (10, 4, '\x9404d7ffbaa1b5c06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (10, 5, '\x9405d7ffbafddf806b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f636134316637353033363531303938346130656532356334a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b47b2274657874223a2022617070726f76616c227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f653134616263303466356363373862303163323835393063a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226f726465722031227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (10, 6, '\x9406d7ffbafddf806b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f636134316637353033363531303938346130656532356334a36b6579ba6461653638643965343535663530386262373564313964342d3501');
INSERT INTO treadle.events VALUES (10, 7, '\x9407d7ffbafddf806b3be64b82a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f65313461626330346635636337386230316332383539306301');
INSERT INTO treadle.events VALUES (10, 8, '\x9408d7ffbb48c3606b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f636134316637353033363531303938346130656532356334a7636f6e74656e74b4617070726f76616c20697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (10, 9, '\x9409d7ffbb48c3606b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f66f0068db8bac7a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f65313461626330346635636337386230316332383539306301');
INSERT INTO treadle.events VALUES (11, 1, '\x9401d7ffbbc313e06b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (11, 2, '\x9402d7ffbbfe96406b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (11, 3, '\x9403d7ffbbfe96406b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8376136623434356135353266316331313764653761653535a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (11, 4, '\x9404d7ffbbfe96406b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (11, 5, '\x9405d7ffbc3536a06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f666264313130633034613361663366656162653661386233a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b47b2274657874223a20227175657374696f6e227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f636665323161386634303262636364333665396238363862a46e616d65a861736b5f75736572a9617267756d656e7473d93e7b227175657374696f6e223a20225175656c6c6520636f756c657572203f222c202263686f69636573223a205b22726f756765222c2022626c6575225d7da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (11, 6, '\x9406d7ffbc3536a06b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f666264313130633034613361663366656162653661386233a36b6579ba3761366234343561353532663163313137646537616535352d3501');
INSERT INTO treadle.events VALUES (11, 7, '\x9407d7ffbc3536a06b3be64b84a474797065ae7175657374696f6e5f61736b6564a763616c6c5f6964bd63616c6c5f636665323161386634303262636364333665396238363862a87175657374696f6eb05175656c6c6520636f756c657572203fa763686f6963657392a5726f756765a4626c657501');
INSERT INTO treadle.events VALUES (11, 8, '\x9408d7ffbc69e3006b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f666264313130633034613361663366656162653661386233a7636f6e74656e74b47175657374696f6e20697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (11, 9, '\x9409d7ffbc69e3006b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f5d7dbf487fcb92a770656e64696e679182a46b696e64a5696e707574a26964bd63616c6c5f63666532316138663430326263636433366539623836386201');
INSERT INTO treadle.events VALUES (12, 1, '\x9401d7ffbce5ba206b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (12, 2, '\x9402d7ffbd197c206b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (12, 3, '\x9403d7ffbd197c206b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8346333623362376566383731303930306564643938666531a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (12, 4, '\x9404d7ffbd197c206b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (12, 5, '\x9405d7ffbd4bf6006b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f336165386662613766646433626130663132323738363938a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b27b2274657874223a2022656666656374227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f646334653430653030653739326631393763353764313166a46e616d65a473686970a9617267756d656e7473b37b2274657874223a20226f726465722032227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (12, 6, '\x9406d7ffbd4bf6006b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f336165386662613766646433626130663132323738363938a36b6579ba3463336233623765663837313039303065646439386665312d3501');
INSERT INTO treadle.events VALUES (12, 7, '\x9407d7ffbd4bf6006b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f646334653430653030653739326631393763353764313166a36b6579ba3463336233623765663837313039303065646439386665312d3601');
INSERT INTO treadle.events VALUES (12, 8, '\x9408d7ffbd8d25806b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f336165386662613766646433626130663132323738363938a7636f6e74656e74b265666665637420697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (12, 9, '\x9409d7ffbdac55e06b3be64b83a474797065b0746f6f6c5f696e746572727570746564a763616c6c5f6964bd63616c6c5f646334653430653030653739326631393763353764313166a6726561736f6eba746865206361727269657220646964206e6f7420616e7377657201');
INSERT INTO treadle.events VALUES (12, 10, '\x940ad7ffbdac55e06b3be64b82a474797065ae6566666563745f756e6b6e6f776ea763616c6c5f6964bd63616c6c5f64633465343065303065373932663139376335376431316601');
INSERT INTO treadle.events VALUES (12, 11, '\x940bd7ffbdac55e06b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f63a92a30553261a770656e64696e679182a46b696e64a6656666656374a26964bd63616c6c5f64633465343065303065373932663139376335376431316601');
INSERT INTO treadle.events VALUES (13, 1, '\x9401d7ffbe1e69006b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (13, 2, '\x9402d7ffbe51fc206b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (13, 3, '\x9403d7ffbe51fc206b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8383735363765633165663036623637633332373065616130a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (13, 4, '\x9404d7ffbe51fc206b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (13, 5, '\x9405d7ffbe7dde806b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f656438363734393134343532666263653332326362646639a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b47b2274657874223a2022617070726f766564227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f353464363031643533326638316465636261346539623361a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226f726465722033227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (13, 6, '\x9406d7ffbe7dde806b3be64b83a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f656438363734393134343532666263653332326362646639a36b6579ba3837353637656331656630366236376333323730656161302d3501');
INSERT INTO treadle.events VALUES (13, 7, '\x9407d7ffbe7dde806b3be64b82a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f35346436303164353332663831646563626134653962336101');
INSERT INTO treadle.events VALUES (13, 8, '\x9408d7ffbeae93406b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f656438363734393134343532666263653332326362646639a7636f6e74656e74b4617070726f76656420697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (13, 9, '\x9409d7ffbeae93406b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f589374bc6a7efaa770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f35346436303164353332663831646563626134653962336101');
INSERT INTO treadle.events VALUES (13, 10, '\x940ad7ffbed9aa806b3be64b85a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f353464363031643533326638316465636261346539623361a776657264696374a7617070726f7665a26279a3616e6101');
INSERT INTO treadle.events VALUES (14, 1, '\x9401d7ffbf4b02206b3be64b81a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (14, 2, '\x9402d7ffc03ab1806b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ba4861766520746865207465616d206c6f6f6b20666f722069742e01');
INSERT INTO treadle.events VALUES (14, 3, '\x9403d7ffc03ab1806b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8623537323733336231663962336365313461356564396432a56167656e74a5636c65726ba662756467657481ae6d6f64656c5f726571756573747364a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (14, 4, '\x9404d7ffc03ab1806b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (14, 5, '\x9405d7ffc083c0a06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f643463376638626139656265636334383962336333363730a46e616d65a668656c706572a9617267756d656e7473d92b7b227461736b223a20224c6f6f6b20666f72206974222c20226261636b67726f756e64223a20747275657da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 6, '\x9406d7ffc083c0a06b3be64b86a474797065ae6d656d6265725f73746172746564a763616c6c5f6964bd63616c6c5f643463376638626139656265636334383962336333363730a66d656d626572ba745f323239393132303164383036333638353933326239336331a56167656e74a668656c706572a47461736bab4c6f6f6b20666f72206974aa6261636b67726f756e64c301');
INSERT INTO treadle.events VALUES (14, 7, '\x9407d7ffc083c0a06b3be64b83a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f643463376638626139656265636334383962336333363730a7636f6e74656e74d94b4d656d62657220745f32323939313230316438303633363835393332623933633120697320617420776f726b2c20616e642077696c6c2073656e6420796f7520697473207265706f72742e01');
INSERT INTO treadle.events VALUES (14, 8, '\x9408d7ffc083c0a06b3be64b83a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f53a92a30553261a76d656d626572739185a26964ba745f323239393132303164383036333638353933326239336331a56167656e74a668656c706572a763616c6c5f6964bd63616c6c5f643463376638626139656265636334383962336333363730a77374617274656406aa6261636b67726f756e64c301');
INSERT INTO treadle.events VALUES (14, 9, '\x9409d7ffc0c907006b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a857616974696e672ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 10, '\x940ad7ffc1424de06b3be64b85a474797065af6d656d6265725f7265706f72746564a66d656d626572ba745f323239393132303164383036333638353933326239336331a763616c6c5f6964bd63616c6c5f643463376638626139656265636334383962336333363730a6737461747573a9636f6d706c65746564a67265706f7274af497420697320696e2073746f636b2e01');
INSERT INTO treadle.events VALUES (14, 11, '\x940bd7ffc1424de06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f69652bd3c3611301');
INSERT INTO treadle.events VALUES (14, 12, '\x940cd7ffc160e2006b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ac49742069732074686572652ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 13, '\x940dd7ffc160e2006b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f40624dd2f1a9fca66f7574707574ac49742069732074686572652e01');
INSERT INTO treadle.events VALUES (14, 14, '\x940ed7ffc1f283406b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ae4e6f7720726566756e642069742e01');
INSERT INTO treadle.events VALUES (14, 15, '\x940fd7ffc1f283406b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8306530313437353465363534633234326161643664376130a56167656e74a5636c65726ba662756467657481ae6d6f64656c5f726571756573747364a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (14, 16, '\x9410d7ffc1f283406b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (14, 17, '\x9411d7ffc21eb3c06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613330633863313838333736613535316339336133316463a46e616d65a668656c706572a9617267756d656e7473b57b227461736b223a2022526566756e64206974227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 18, '\x9412d7ffc21eb3c06b3be64b85a474797065ae6d656d6265725f73746172746564a763616c6c5f6964bd63616c6c5f613330633863313838333736613535316339336133316463a66d656d626572ba745f323434363532626134306338653739396237623234366666a56167656e74a668656c706572a47461736ba9526566756e6420697401');
INSERT INTO treadle.events VALUES (14, 19, '\x9413d7ffc27fcf206b3be64b85a474797065ae6d656d6265725f6368616e676564a66d656d626572ba745f323434363532626134306338653739396237623234366666a373657107a872756e6e61626c65c2a777616974696e67c301');
INSERT INTO treadle.events VALUES (14, 20, '\x9414d7ffc27fcf206b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f62d77318fc5048a770656e64696e679182a46b696e64a66d656d626572a26964ba745f32343436353262613430633865373939623762323436666601');
INSERT INTO treadle.events VALUES (15, 1, '\x9401d7ffc0c28ec06b3be64b82a474797065ae7468726561645f63726561746564a46c656164a47465616d01');
INSERT INTO treadle.events VALUES (15, 2, '\x9402d7ffc0c28ec06b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ab4c6f6f6b20666f7220697401');
INSERT INTO treadle.events VALUES (15, 3, '\x9403d7ffc0c28ec06b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8663639363763636334613633663135613335633861623061a56167656e74a668656c706572aa726571756573745f6964a67461736b2036a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (15, 4, '\x9404d7ffc0c28ec06b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (15, 5, '\x9405d7ffc10bfba06b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874af497420697320696e2073746f636b2ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (15, 6, '\x9406d7ffc10bfba06b3be64b84a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f53a92a30553261a66f7574707574af497420697320696e2073746f636b2e01');
INSERT INTO treadle.events VALUES (16, 1, '\x9401d7ffc23e80606b3be64b82a474797065ae7468726561645f63726561746564a46c656164a47465616d01');
INSERT INTO treadle.events VALUES (16, 2, '\x9402d7ffc23e80606b3be64b82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a9526566756e6420697401');
INSERT INTO treadle.events VALUES (16, 3, '\x9403d7ffc23e80606b3be64b86a474797065ab72756e5f73746172746564a672756e5f6964b8343261626136303538303037306133353466656139373334a56167656e74a668656c706572aa726571756573745f6964a77461736b203138a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (16, 4, '\x9404d7ffc23e80606b3be64b82a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (16, 5, '\x9405d7ffc263fa206b3be64b86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f383033356533323233646135323037356237396334646436a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226f726465722034227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (16, 6, '\x9406d7ffc263fa206b3be64b82a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f38303335653332323364613532303735623739633464643601');
INSERT INTO treadle.events VALUES (16, 7, '\x9407d7ffc263fa206b3be64b84a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f43a92a30553261a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f38303335653332323364613532303735623739633464643601');
INSERT INTO treadle.events VALUES (17, 1, '\x9401d7ffcb1050606b3be65082a474797065ae7468726561645f63726561746564a76163636f756e74a3616e6101');
INSERT INTO treadle.events VALUES (17, 2, '\x9402d7ffcb1050606b3be65082a474797065ad72756e6e65725f63686f73656ea56167656e74a7737570706f727401');
INSERT INTO treadle.events VALUES (17, 3, '\x9403d7ffcb74b7806b3be65082a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b24120746872656164206f66206d79206f776e01');
INSERT INTO treadle.events VALUES (17, 4, '\x9404d7ffcbc1be406b3be65085a474797065ab72756e5f73746172746564a672756e5f6964b8653964666338303963656262633737383833336361366537a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (17, 5, '\x9405d7ffcbc1be406b3be65082a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (17, 6, '\x9406d7ffcc0138406b3be65086a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874b76563686f204120746872656164206f66206d79206f776ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3eef75104d551d69a677696e646f77ce0098968001');
INSERT INTO treadle.events VALUES (17, 7, '\x9407d7ffcc0138406b3be65084a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f50624dd2f1a9fca66f7574707574b76563686f204120746872656164206f66206d79206f776e01');
INSERT INTO treadle.events VALUES (18, 1, '\x9401d7ffccc7a5206b3be65082a474797065ae7468726561645f63726561746564a46e6f6465b26e5f6134346132336339316661393064666101');
INSERT INTO treadle.events VALUES (18, 2, '\x9402d7ffccc7a5206b3be65082a474797065ad72756e6e65725f63686f73656ea56167656e74a7737570706f727401');
INSERT INTO treadle.events VALUES (18, 3, '\x9403d7ffcd0152c06b3be65082a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a46661696c01');
INSERT INTO treadle.events VALUES (18, 4, '\x9404d7ffcd4531c06b3be65086a474797065ab72756e5f73746172746564a672756e5f6964b8303433373163333266393836366332623166383331643663a56167656e74a7737570706f7274aa726571756573745f6964d9203434633064353061316335643035343538313530373333363030383064373139a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (18, 5, '\x9405d7ffcd4531c06b3be65082a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (18, 6, '\x9406d7ffcd7162406b3be65082a474797065ac6d6f64656c5f6661696c6564a56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (18, 7, '\x9407d7ffcd7162406b3be65084a474797065a972756e5f656e646564a6737461747573a66661696c6564a77365636f6e6473cb3f46f0068db8bac7a56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (18, 8, '\x9408d7ffce9ec6806b3be65082a474797065b0726573756d655f726571756573746564a26279a56f776e657201');
INSERT INTO treadle.events VALUES (18, 9, '\x9409d7ffcedd94a06b3be65085a474797065ab72756e5f73746172746564a672756e5f6964b8383139376661626239396436623035326534393961396265a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (18, 10, '\x940ad7ffcedd94a06b3be65082a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (18, 11, '\x940bd7ffcf3104006b3be65082a474797065ac6d6f64656c5f6661696c6564a56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (18, 12, '\x940cd7ffcf3104006b3be65084a474797065a972756e5f656e646564a6737461747573a66661696c6564a77365636f6e6473cb3f56f0068db8bac7a56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (19, 1, '\x9401d7ffd0de37006b3be65081a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (19, 2, '\x9402d7ffd0de37006b3be65082a474797065ad72756e6e65725f63686f73656ea56167656e74a7737570706f727401');
INSERT INTO treadle.events VALUES (19, 3, '\x9403d7ffd2c093606b3be65082a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ac686f6c64206f72646572203501');
INSERT INTO treadle.events VALUES (19, 4, '\x9404d7ffd33277a06b3be65085a474797065ab72756e5f73746172746564a672756e5f6964b8633966623333626332626339323931306431643965666439a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (19, 5, '\x9405d7ffd33277a06b3be65082a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (19, 6, '\x9406d7ffd38838c06b3be65086a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f376633646236303837346362343064393864363363346465a46e616d65a4686f6c64a9617267756d656e7473b37b2274657874223a20226f726465722035227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3eef75104d551d69a677696e646f77ce0098968001');
INSERT INTO treadle.events VALUES (19, 7, '\x9407d7ffd38838c06b3be65083a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f376633646236303837346362343064393864363363346465a36b6579ba6339666233336263326263393239313064316439656664392d3601');
INSERT INTO treadle.events VALUES (19, 8, '\x9408d7ff0b7605606b3be65185a474797065ab72756e5f73746172746564a672756e5f6964b8373734626464643139343334653164666232663632363264a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (19, 9, '\x9409d7ff0b7605606b3be65182a474797065ae6566666563745f756e6b6e6f776ea763616c6c5f6964bd63616c6c5f37663364623630383734636234306439386436336334646501');
INSERT INTO treadle.events VALUES (19, 10, '\x940ad7ff0b7605606b3be65184a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f2a36e2eb1c432da770656e64696e679182a46b696e64a6656666656374a26964bd63616c6c5f37663364623630383734636234306439386436336334646501');
INSERT INTO treadle.events VALUES (20, 1, '\x9401d7ff0fa232806b3be65182a474797065ae7468726561645f63726561746564a46e6f6465b26e5f6134346132336339316661393064666101');
INSERT INTO treadle.events VALUES (20, 2, '\x9402d7ff0fa232806b3be65184a474797065ad72756e6e65725f63686f73656ea56167656e74a466616b65a3636c6981a8696e7374616e6365a5757375616ca6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (20, 3, '\x9403d7ff187e33e06b3be65182a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d9727468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab963b207573652031323020302e323501');
INSERT INTO treadle.events VALUES (20, 4, '\x9404d7ff18eeb0c06b3be65184a474797065ab72756e5f73746172746564a672756e5f6964b8386439383462326664613934333861396262356438303264a56167656e74a466616b65a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (20, 5, '\x9405d7ff194617c06b3be65186a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92430633536663339642d313137382d343535622d613339622d323332376339623630353765a7726573756d6564c2a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (20, 6, '\x9406d7ff194617c06b3be65182a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92430633536663339642d313137382d343535622d613339622d323332376339623630353765a47475726e0301');
INSERT INTO treadle.events VALUES (20, 7, '\x9407d7ff1a0e2a806b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a9726561736f6e696e67a474657874a3486d2ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 8, '\x9408d7ff1a0e2a806b3be65182a474797065ac706c616e5f6368616e676564a573746570739182a7636f6e74656e74a74d656e64206974a6737461747573ab696e5f70726f677265737301');
INSERT INTO treadle.events VALUES (20, 9, '\x9409d7ff1a0e2a806b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f306138336134626634626432383061326131303565346139a46e616d65a465646974a9617267756d656e7473d9317b2264696666223a222d2d2d20524541444d455c6e2b2b2b20524541444d455c6e40405c6e20615c6e2d625c6e2b63227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 10, '\x940ad7ff1a5f48206b3be65183a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f306138336134626634626432383061326131303565346139a472756c65d930656469742066696c657320696e2069747320666f6c6465722c2061706172742066726f6d2068696464656e206f6e657301');
INSERT INTO treadle.events VALUES (20, 11, '\x940bd7ff1c12a5406b3be65186a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f306138336134626634626432383061326131303565346139a776657264696374a7617070726f7665a26279a56f776e6572a56772616e74b2675f3862653365303433346561376335333401');
INSERT INTO treadle.events VALUES (20, 12, '\x940cd7ff1c5616e06b3be65183a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f306138336134626634626432383061326131303565346139a36b6579bd63616c6c5f30613833613462663462643238306132613130356534613901');
INSERT INTO treadle.events VALUES (20, 13, '\x940dd7ff1d7050e06b3be65184a474797065ac66696c655f6368616e676564a763616c6c5f6964bd63616c6c5f306138336134626634626432383061326131303565346139a470617468a6524541444d45a464696666ab40400a20610a2d620a2b6301');
INSERT INTO treadle.events VALUES (20, 14, '\x940ed7ff1d7050e06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f306138336134626634626432383061326131303565346139a7636f6e74656e74b6636f6d706c657465643a204564697420524541444d4501');
INSERT INTO treadle.events VALUES (20, 15, '\x940fd7ff1d9b87606b3be65185a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364cb3fd0000000000000a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 16, '\x9410d7ff1d9b87606b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874d93a4772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab96a56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 17, '\x9411d7ff1d9b87606b3be65185a474797065ae75736167655f7265706f72746564a47573656478a473697a65cd03e8a8636f73745f757364cb0000000000000000a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 18, '\x9412d7ff1d9b87606b3be65186a474797065ae75736167655f7265706f72746564a47573656478a473697a65cd03e8a8636f73745f757364cb0000000000000000a9746f74616c5f757364cb3fd0000000000000a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (20, 19, '\x9413d7ff1d9b87606b3be65184a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676503a77365636f6e6473cb3f91d14e3bcd35a801');
INSERT INTO treadle.events VALUES (20, 20, '\x9414d7ff20e0cf206b3be65182a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d94663616c6c732033333b2063616c6c206c733b2061736b206c73202d6c3b206d6f64652061636365707445646974733b207761697420737465703b20736179204d656e6465642e01');
INSERT INTO treadle.events VALUES (20, 21, '\x9415d7ff213a2a206b3be65182a474797065ac7475726e5f73746172746564a3636c6987a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92430633536663339642d313137382d343535622d613339622d323332376339623630353765a47475726e14a47573656478a473697a65cd03e8a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 22, '\x9416d7ff21cf46006b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f373931373331343663643533623661383339643731613930a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 23, '\x9417d7ff21cf46006b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f373931373331343663643533623661383339643731613930a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 24, '\x9418d7ff224262c06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f353733303431343361343536383265623836333035323061a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 25, '\x9419d7ff224262c06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f353733303431343361343536383265623836333035323061a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 26, '\x941ad7ff22b698c06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f633130386432623339396337383133366639663961383331a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 27, '\x941bd7ff22b698c06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f633130386432623339396337383133366639663961383331a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 28, '\x941cd7ff233406206b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f333439336433383431306162343832313430303233623035a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 29, '\x941dd7ff233406206b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f333439336433383431306162343832313430303233623035a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 30, '\x941ed7ff23ba0ea06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f343463373239336130323766326638376163376137373864a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 31, '\x941fd7ff23ba0ea06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f343463373239336130323766326638376163376137373864a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 32, '\x9420d7ff243895406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f316335366236343235376463623135333234326461313261a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 33, '\x9421d7ff243895406b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f316335366236343235376463623135333234326461313261a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 34, '\x9422d7ff24bdd2a06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323538336338666137343535396535623765383938353833a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 35, '\x9423d7ff24bdd2a06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323538336338666137343535396535623765383938353833a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 36, '\x9424d7ff253e2e006b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f306630313737373165643637313636383736316236336566a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 37, '\x9425d7ff253e2e006b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f306630313737373165643637313636383736316236336566a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 38, '\x9426d7ff25bdcde06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663536363736316462353932636363656666663531616633a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 39, '\x9427d7ff25bdcde06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663536363736316462353932636363656666663531616633a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 40, '\x9428d7ff264146206b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663439306539303064653231313466613061626538306333a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 41, '\x9429d7ff264146206b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663439306539303064653231313466613061626538306333a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 42, '\x942ad7ff26c5a8c06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323533646465663631633939333135393531376533343232a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 43, '\x942bd7ff26c5a8c06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323533646465663631633939333135393531376533343232a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 44, '\x942cd7ff274da5406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f383230333937356131643762343232316130346139346462a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 45, '\x942dd7ff274da5406b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f383230333937356131643762343232316130346139346462a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 46, '\x942ed7ff28125ca06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f653735353863356662343865663763363530343363373934a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 47, '\x942fd7ff28125ca06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f653735353863356662343865663763363530343363373934a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 48, '\x9430d7ff284c29806b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323636616236303233616332356438616333376432616161a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 49, '\x9431d7ff284c29806b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323636616236303233616332356438616333376432616161a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 50, '\x9432d7ff28cc65a06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f396162366334646431303836623732363162613163313035a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 51, '\x9433d7ff28cc65a06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f396162366334646431303836623732363162613163313035a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 52, '\x9434d7ff294dda406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363931303830636331633064333831333932363932333964a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 53, '\x9435d7ff294dda406b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363931303830636331633064333831333932363932333964a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 54, '\x9436d7ff29cdb8a06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663761393730626434626263343034343230663662306362a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 55, '\x9437d7ff29cdb8a06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663761393730626434626263343034343230663662306362a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 56, '\x9438d7ff2a4cdb806b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f353435623832356534306138333961386564336566316338a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 57, '\x9439d7ff2a4cdb806b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f353435623832356534306138333961386564336566316338a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 58, '\x943ad7ff2aef36006b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f373764376261623034616134303131303962386434626238a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 59, '\x943bd7ff2aef36006b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f373764376261623034616134303131303962386434626238a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 60, '\x943cd7ff2b50af206b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f373961343163663561343562613335343664346362353030a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 61, '\x943dd7ff2b50af206b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f373961343163663561343562613335343664346362353030a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 62, '\x943ed7ff2bd149006b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f643133393764333264633235626631326539396263393561a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 63, '\x943fd7ff2bd149006b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f643133393764333264633235626631326539396263393561a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 64, '\x9440d7ff2c5127606b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663536306663333163386433656363653362303866613931a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 65, '\x9441d7ff2c5127606b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663536306663333163386433656363653362303866613931a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 66, '\x9442d7ff2cd432406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663231613039383361393837646235346437663264633036a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 67, '\x9443d7ff2cd432406b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663231613039383361393837646235346437663264633036a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 68, '\x9444d7ff2d545ec06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f343333613537303361313266643166383862383362323034a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 69, '\x9445d7ff2d545ec06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f343333613537303361313266643166383862383362323034a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 70, '\x9446d7ff2ddae4406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613232326336346465623265666430663335656661656162a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 71, '\x9447d7ff2ddae4406b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613232326336346465623265666430663335656661656162a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 72, '\x9448d7ff2e5d52e06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f326133656465333339623935376566613835353930643038a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 73, '\x9449d7ff2e5d52e06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f326133656465333339623935376566613835353930643038a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 74, '\x944ad7ff2edbe9206b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613163383766356133656437613137356336383464626638a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 75, '\x944bd7ff2edbe9206b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613163383766356133656437613137356336383464626638a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 76, '\x944cd7ff2f5cb1e06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613165323431656663643835336665633338643037636239a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 77, '\x944dd7ff2f5cb1e06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613165323431656663643835336665633338643037636239a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 78, '\x944ed7ff2fdfcc606b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613631663563636631613762346539396237306661633134a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 79, '\x944fd7ff2fdfcc606b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613631663563636631613762346539396237306661633134a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 80, '\x9450d7ff30623b006b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f366333626332393564396236633334323065633333323362a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 81, '\x9451d7ff30623b006b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f366333626332393564396236633334323065633333323362a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 82, '\x9452d7ff30e248406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f623632343531333638383661303332643533633062323134a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 83, '\x9453d7ff30e248406b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f623632343531333638383661303332643533633062323134a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 84, '\x9454d7ff31689ee06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f336530366432623935643535663338346431313633346462a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 85, '\x9455d7ff31689ee06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f336530366432623935643535663338346431313633346462a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 86, '\x9456d7ff31e8cb606b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f303963326635633136303239366161393063653165326262a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 87, '\x9457d7ff31e8cb606b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f303963326635633136303239366161393063653165326262a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 88, '\x9458d7ff31e8cb606b3be65182a474797065af7475726e5f70726f67726573736564a3636c6987a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92430633536663339642d313137382d343535622d613339622d323332376339623630353765a47475726e14a47573656478a473697a65cd03e8a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 89, '\x9459d7ff326c14c06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663265663237303334623034383739643535663737323935a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a226c73227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 90, '\x945ad7ff3298f1206b3be65184a474797065ac63616c6c5f72657669736564a763616c6c5f6964bd63616c6c5f663265663237303334623034383739643535663737323935a4746f6f6ca765786563757465a9617267756d656e7473b37b22636f6d6d616e64223a226c73202d6c227d01');
INSERT INTO treadle.events VALUES (20, 91, '\x945bd7ff3298f1206b3be65183a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f663265663237303334623034383739643535663737323935a472756c65d92e63616c6c206578656375746520776974682065786163746c79207b22636f6d6d616e64223a20226c73202d6c227d01');
INSERT INTO treadle.events VALUES (20, 92, '\x945cd7ff3429d2206b3be65186a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f663265663237303334623034383739643535663737323935a776657264696374a7617070726f7665a26279a56f776e6572a56772616e74b2675f3261313764386435613464616635353101');
INSERT INTO treadle.events VALUES (20, 93, '\x945dd7ff347041606b3be65183a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f663265663237303334623034383739643535663737323935a36b6579bd63616c6c5f66326566323730333462303438373964353566373732393501');
INSERT INTO treadle.events VALUES (20, 94, '\x945ed7ff34db4fa06b3be65183a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663265663237303334623034383739643535663737323935a7636f6e74656e74b0636f6d706c657465643a206c73202d6c01');
INSERT INTO treadle.events VALUES (20, 95, '\x945fd7ff34db4fa06b3be65182a474797065ac6d6f64655f6368616e676564a46d6f6465ab616363657074456469747301');
INSERT INTO treadle.events VALUES (20, 96, '\x9460d7ff35baf1a06b3be65183a474797065b26d696c6573746f6e655f7265706f72746564a773756d6d617279a848616c6620776179a870726f6772657373cb3fe000000000000001');
INSERT INTO treadle.events VALUES (20, 97, '\x9461d7ff378292406b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a74d656e6465642ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 98, '\x9462d7ff378292406b3be65186a474797065ae75736167655f7265706f72746564a47573656478a473697a65cd03e8a8636f73745f757364cb0000000000000000a9746f74616c5f757364cb3fd0000000000000a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (20, 99, '\x9463d7ff378292406b3be65184a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676514a77365636f6e6473cb3fb7c1bda5119ce001');
INSERT INTO treadle.events VALUES (20, 100, '\x9464d7ff3aef18e06b3be65183a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a26279a56f776e657201');
INSERT INTO treadle.events VALUES (20, 101, '\x9465d7ff3aef18e06b3be65183a474797065ad73746174655f6368616e676564a6616374696f6ea868616e645f6f6666a26279a56f776e657201');
INSERT INTO treadle.events VALUES (20, 102, '\x9466d7ff3aef18e06b3be65184a474797065af68616e646f66665f7772697474656ea470617468d92a7769702f73657373696f6e732f745f393938396361376634373432343965372d68616e646f66662e6d64a26279a56f776e6572a6646967657374d920366433633463353035666334323439663433613766323964346166376632643701');
INSERT INTO treadle.events VALUES (20, 103, '\x9467d7ff4de846606b3be65184a474797065ad73746174655f6368616e676564a6616374696f6ea8636f6e74696e7565a26279a56f776e6572a9746f5f746872656164b2745f6430633438643733616135353332313501');
INSERT INTO treadle.events VALUES (20, 104, '\x9468d7ff4de846606b3be65184a474797065af68616e646f66665f7772697474656ea470617468d92a7769702f73657373696f6e732f745f393938396361376634373432343965372d68616e646f66662e6d64a26279a56f776e6572a6646967657374d920366433633463353035666334323439663433613766323964346166376632643701');
INSERT INTO treadle.events VALUES (21, 1, '\x9401d7ff5148a7a06b3be65183a474797065ae7468726561645f63726561746564a46e616d65d9417468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682ce280a6a46e6f6465b26e5f6134346132336339316661393064666101');
INSERT INTO treadle.events VALUES (21, 2, '\x9402d7ff5148a7a06b3be65184a474797065ad72756e6e65725f63686f73656ea56167656e74a466616b65a3636c6982a8696e7374616e6365a5757375616ca46d6f6465ab6163636570744564697473a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (21, 3, '\x9403d7ff5148a7a06b3be65185a474797065b6636f6e74696e7565645f66726f6d5f68616e646f6666a6736f75726365a773756d6d617279a470617468d92a7769702f73657373696f6e732f745f393938396361376634373432343965372d68616e646f66662e6d64a6746872656164b2745f39393839636137663437343234396537a56d6f64657381a466616b65ab616363657074456469747301');
INSERT INTO treadle.events VALUES (21, 4, '\x9404d7ff5148a7a06b3be65182a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874da03ca596f75206172652074616b696e67206f76657220776f726b20746861742077617320626567756e20696e20616e6f7468657220636f6e766572736174696f6e2e2042656c6f77206973206974732068616e646f66662e20436865636b20697420616761696e7374207468652066696c6573206173207468657920617265206e6f772c20616e6420646f206e6f7420726570656174207768617420686173206265656e20646f6e652e205468656e206361727279206f6e207769746820776861746576657220697320756e66696e69736865643b206966206e6f7468696e672069732c2073617920696e206120666577206c696e65732077686572652074686520776f726b207374616e64732e0a0a23207468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682ce280a60a0a2d205468726561643a20745f393938396361376634373432343965370a2d204e6f64653a205468c3a969c3a87265730a2d2052756e6e65723a2066616b650a2d20496e7374616e63653a20757375616c0a2d204d6f64653a2061636365707445646974730a2d204465766963653a206c6170746f700a2d205772697474656e3a20323032372d30312d30345431383a33343a35375a0a0a23232052657175657374730a0a23232320310a0a7468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab963b207573652031323020302e32350a0a23232320320a0a63616c6c732033333b2063616c6c206c733b2061736b206c73202d6c3b206d6f64652061636365707445646974733b207761697420737465703b20736179204d656e6465642e0a0a232320506c616e0a0a2d205b205d204d656e642069742028696e2070726f6772657373290a0a2323204c617465737420616e73776572730a0a4772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab960a0a2d2d2d0a0a4d656e6465642e0a0a23232046696c6573206368616e6765640a0a2d20524541444d450a0a2323204769740a0a2d204272616e63683a206d61696e0a2d20436f6d6d69743a206233363262393736353566616132356432623736626666643438633762353434663662373537373320426567696e0a0a2323204f70656e207175657374696f6e730a0a4e6f6e652e0a01');
INSERT INTO treadle.events VALUES (21, 5, '\x9405d7ff51cb93406b3be65184a474797065ab72756e5f73746172746564a672756e5f6964b8363634326138653565626138656363363066303465393635a56167656e74a466616b65a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (21, 6, '\x9406d7ff51fa25206b3be65186a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92432646235663663342d333733352d343462662d393638632d623533343935346264623330a7726573756d6564c2a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (21, 7, '\x9407d7ff51fa25206b3be65182a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92432646235663663342d333733352d343462662d393638632d623533343935346264623330a47475726e0401');
INSERT INTO treadle.events VALUES (21, 8, '\x9408d7ff52a1bf606b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874aa74616b656e206f766572a56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (21, 9, '\x9409d7ff52a1bf606b3be65185a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364c0a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (21, 10, '\x940ad7ff52a1bf606b3be65184a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676504a77365636f6e6473cb3f62d77318fc504801');
INSERT INTO treadle.events VALUES (21, 11, '\x940bd7ffbeb1df006b3be65183a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a26279a873687574646f776e01');
INSERT INTO treadle.events VALUES (22, 1, '\x9401d7ff5357a1e06b3be65181a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (22, 2, '\x9402d7ff5357a1e06b3be65184a474797065ad72756e6e65725f63686f73656ea56167656e74a466616b65a3636c6981a8696e7374616e6365a5757375616ca6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (22, 3, '\x9403d7ff5c4343406b3be65182a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b773617920546865206b6574746c652069732066696e652e01');
INSERT INTO treadle.events VALUES (22, 4, '\x9404d7ff5c9e82a06b3be65184a474797065ab72756e5f73746172746564a672756e5f6964b8366664313831623037343066666266336163373839346463a56167656e74a466616b65a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (22, 5, '\x9405d7ff5ccdef406b3be65186a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92434666665663138632d633335322d346234352d613163392d386332313137303866653862a7726573756d6564c2a6666f6c646572d93a2f746d702f74726561646c652d73746f7265642f686f6d65206f66206c6170746f702f776f726b2f745f36663962373738646436313763383633a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (22, 6, '\x9406d7ff5ccdef406b3be65182a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92434666665663138632d633335322d346234352d613163392d386332313137303866653862a47475726e0301');
INSERT INTO treadle.events VALUES (22, 7, '\x9407d7ff5d56e5c06b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874b3546865206b6574746c652069732066696e652ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (22, 8, '\x9408d7ff5d56e5c06b3be65185a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364c0a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (22, 9, '\x9409d7ff5d56e5c06b3be65184a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676503a77365636f6e6473cb3f5d7dbf487fcb9201');
INSERT INTO treadle.events VALUES (22, 10, '\x940ad7ff5e2d9e806b3be65182a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b76572726f72202d333236303320726174655f6c696d697401');
INSERT INTO treadle.events VALUES (22, 11, '\x940bd7ff5e6d08e06b3be65182a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92434666665663138632d633335322d346234352d613163392d386332313137303866653862a47475726e0a01');
INSERT INTO treadle.events VALUES (22, 12, '\x940cd7ff630945806b3be65185a474797065aa7475726e5f656e646564a6737461747573a66661696c6564a76d6573736167650aa56572726f7282a4636f6465ac726174655f6c696d69746564a76d657373616765ad49742077656e742077726f6e67a77365636f6e6473cb3f4d7dbf487fcb9201');
INSERT INTO treadle.events VALUES (22, 13, '\x940dd7ff630945806b3be65184a474797065a972756e5f656e646564a6737461747573a66661696c6564a56572726f7282a4636f6465ac726174655f6c696d69746564a76d657373616765ad49742077656e742077726f6e67a26279a672756e6e657201');
INSERT INTO treadle.events VALUES (23, 1, '\x9401d7ff6c6aa3806b3be65183a474797065ae7468726561645f63726561746564a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46e6f6465b26e5f6134346132336339316661393064666101');
INSERT INTO treadle.events VALUES (23, 2, '\x9402d7ff6c6aa3806b3be65185a474797065af7265706f7274696e675f626567616ea56167656e74a6636c61756465a6646576696365a66c6170746f70a26279a4686f6f6ba67265706f727481a6686f6f6b6564c301');
INSERT INTO treadle.events VALUES (23, 3, '\x9403d7ff6cc035c06b3be65184a474797065ad7461736b5f7265706f72746564a67265706f727484a776657273696f6e02a672756e5f6964b8323664323363326561376432653632623238346339353134a96175746f6d61746963c3a6686f6f6b6564c3a26279a4686f6f6ba670726f6d7074b244657363616c6520746865206b6574746c6501');
INSERT INTO treadle.events VALUES (23, 4, '\x9404d7ff769d1cc06b3be65184a474797065ad737465705f7265706f72746564a67265706f727484a776657273696f6e03a672756e5f6964b8323664323363326561376432653632623238346339353134a96175746f6d61746963c3a6686f6f6b6564c3a26279a4686f6f6ba773756d6d617279b2426173683a206d616b652064657363616c6501');
INSERT INTO treadle.events VALUES (23, 5, '\x9405d7ff820249a06b3be65184a474797065ac656e645f7265706f72746564a76f7574636f6d65a9636f6d706c65746564a26279a4686f6f6ba773756d6d617279a944657363616c65642e01');
INSERT INTO treadle.events VALUES (23, 6, '\x9406d7ff8b46b9606b3be65182a474797065ae636c69656e745f6368616e676564a86174746163686564c201');
INSERT INTO treadle.events VALUES (23, 7, '\x9407d7ff9922c2406b3be65184a474797065aa74616b656e5f6f766572a56167656e74a6636c61756465a3636c6982a46d6f6465a764656661756c74a773657373696f6ea762792d68616e64a26279a56f776e657201');
INSERT INTO treadle.events VALUES (23, 8, '\x9408d7ff997391c06b3be65182a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874af7361792044726976656e206e6f772e01');
INSERT INTO treadle.events VALUES (23, 9, '\x9409d7ff99ba5ec06b3be65184a474797065ab72756e5f73746172746564a672756e5f6964b8346631626562333731353735646132323838346161656261a56167656e74a6636c61756465a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (23, 10, '\x940ad7ff99f804006b3be65186a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92434633030303763622d346666302d343661342d393930322d303364626430313638656465a7726573756d6564c2a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (23, 11, '\x940bd7ff99f804006b3be65183a474797065b6636f6e74696e7565645f66726f6d5f68616e646f6666a6736f75726365aa7472616e736372697074a6726561736f6eb25265736f75726365206e6f7420666f756e6401');
INSERT INTO treadle.events VALUES (23, 12, '\x940cd7ff99f804006b3be65182a474797065ac7475726e5f73746172746564a3636c6983a46d6f6465a764656661756c74a773657373696f6ed92434633030303763622d346666302d343661342d393930322d303364626430313638656465a47475726e0801');
INSERT INTO treadle.events VALUES (23, 13, '\x940dd7ff9ae9b7006b3be65185a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ab44726976656e206e6f772ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (23, 14, '\x940ed7ff9ae9b7006b3be65185a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364cb0000000000000000a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (23, 15, '\x940fd7ff9ae9b7006b3be65184a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676508a77365636f6e6473cb3f6bda5119ce075f01');
INSERT INTO treadle.events VALUES (23, 16, '\x9410d7ffbf64a4a06b3be65183a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a26279a873687574646f776e01');
INSERT INTO treadle.events VALUES (24, 1, '\x9401d7ffa01b5da06b3be65185a474797065ae7468726561645f63726561746564a46e616d65b2496e76656e7461697265206427c3a974c3a9a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a76163636f756e74a56f776e6572a46e6f6465b26e5f6134346132336339316661393064666101');
INSERT INTO treadle.events VALUES (24, 2, '\x9402d7ffa01b5da06b3be65185a474797065af7265706f7274696e675f626567616ea56167656e74a6746573746572a6646576696365a66c6170746f70a26279a56167656e74a67265706f72748001');
INSERT INTO treadle.events VALUES (24, 3, '\x9403d7ffa0d9eae06b3be65184a474797065ad7461736b5f7265706f72746564a67265706f727482a776657273696f6e02a672756e5f6964b8373264313362613833363237373666663565636263356364a26279a56167656e74a47461736baf436f756e74207468652073746f636b01');
INSERT INTO treadle.events VALUES (24, 4, '\x9404d7ffa17fb0606b3be65184a474797065ac656e645f7265706f72746564a76f7574636f6d65a9636f6d706c65746564a26279a56167656e74a773756d6d617279a8436f756e7465642e01');
INSERT INTO treadle.events VALUES (24, 5, '\x9405d7ffa22bfdc06b3be65184a474797065ad7461736b5f7265706f72746564a67265706f727482a776657273696f6e04a672756e5f6964b8656266653035623765313430633331353432643839343630a26279a56167656e74a47461736bae436f756e7420697420616761696e01');
INSERT INTO treadle.events VALUES (24, 6, '\x9406d7ffa2b5fde06b3be65185a474797065ad737465705f7265706f72746564a67265706f727482a776657273696f6e05a672756e5f6964b8656266653035623765313430633331353432643839343630a26279a56167656e74a773756d6d617279a75368656c662031a870726f6772657373cb3fd000000000000001');


--
-- Data for Name: grants; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.grants VALUES ('g_2a17d8d5a4daf551', 'owner', 't_9989ca7f474249e7', NULL, 'fake', 'call execute with exactly {"command": "ls -l"}', 'owner', 1799087697.218777);
INSERT INTO treadle.grants VALUES ('g_8be3e0434ea7c534', 'owner', NULL, 'n_a44a23c91fa90dfa', 'fake', 'edit files in its folder, apart from hidden ones', 'owner', 1799087697.11773);


--
-- Data for Name: meta; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.meta VALUES (1, 'treadle_8ef1f4c17a854976838f3a56b19ea5b1');


--
-- Data for Name: mirrors; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.mirrors VALUES ('n_a44a23c91fa90dfa', 'laptop', '/tmp/treadle-stored/shop');


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.nodes VALUES ('n_0f7e3e92051d598c', 'owner', 'Shelved');
INSERT INTO treadle.nodes VALUES ('n_a44a23c91fa90dfa', 'owner', 'Théières');


--
-- Data for Name: pgqueuer; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.pgqueuer VALUES (1, 0, NULL, '2027-01-04 18:35:03.156934+00', '2027-01-04 18:35:03.156934+00', '2027-01-04 18:35:03.156934+00', '2027-01-04 18:35:03.156934+00', 'queued', 'clerk', '13', '\x5b22617070726f766564222c20226d61696e225d', NULL, 0, NULL);


--
-- Data for Name: pgqueuer_log; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Data for Name: pgqueuer_schedules; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Data for Name: pgqueuer_statistics; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Data for Name: receipts; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.receipts VALUES ('account owner', '\x72b92d3a1a3b039a86817bb95cecb737', '\x93c41044c0d50a1c5d0545815073360080d719ccc8c48f7b22737461747573223a226661696c6564222c227468726561645f6964223a22745f343362323431636636616162626435386631613432636536222c226272616e6368223a226d61696e222c226572726f72223a7b22636f6465223a226d6f64656c5f72656a6563746564222c226d657373616765223a2273637269707465643a20697420697320646f776e227d7d', 't_43b241cf6aabbd58f1a42ce6', 1799174096.8626614);
INSERT INTO treadle.receipts VALUES ('account owner', '\x76142832739a2361f6606546e99ebab4', '\x86a97468726561645f6964b2745f38393636376336373134383466656563a672756e5f6964c0a57374617465ac5448524541445f5245414459ad73746174655f76657273696f6e01b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', 't_89667c671484feec', 1801679697.6712778);
INSERT INTO treadle.receipts VALUES ('http d6434b3d80fb92b98f6b9e6813789429', '\x1ded008ab832dd763db44992b0aa5bfe', '\x86a97468726561645f6964b2745f38393636376336373134383466656563a672756e5f6964b8373264313362613833363237373666663565636263356364a57374617465a752554e4e494e47ad73746174655f76657273696f6e02b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('http d6434b3d80fb92b98f6b9e6813789429', '\x3389374eb25a87b439aa1d4cbe43031f', '\x86a97468726561645f6964b2745f38393636376336373134383466656563a672756e5f6964c0a57374617465ac5448524541445f5245414459ad73746174655f76657273696f6e01b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('http d6434b3d80fb92b98f6b9e6813789429', '\xe967880271b62290f4a9347751e949b3', '\x86a97468726561645f6964b2745f38393636376336373134383466656563a672756e5f6964b8656266653035623765313430633331353432643839343630a57374617465a752554e4e494e47ad73746174655f76657273696f6e04b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('http d6434b3d80fb92b98f6b9e6813789429', '\xf071cee391872243659d0e0768df9d13', '\x86a97468726561645f6964b2745f38393636376336373134383466656563a672756e5f6964b8373264313362613833363237373666663565636263356364a57374617465a449444c45ad73746174655f76657273696f6e03b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('t_89667c671484feec', '\x88037981cbc404bee120792c070110d5', '\x86a97468726561645f6964b2745f38393636376336373134383466656563a672756e5f6964b8656266653035623765313430633331353432643839343630a57374617465a752554e4e494e47ad73746174655f76657273696f6e05b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('t_9989ca7f474249e7', '\x6c6174657374', '\xbd3cba974da40aed35d9b5d7dd6d51de', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('talk', '\x5e7fd72fcf8439bd149178865a133562', '\x666f726b2d31', NULL, NULL);


--
-- Data for Name: renewals; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Data for Name: requests; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.requests VALUES (1, 'first', 4, 21);
INSERT INTO treadle.requests VALUES (2, 'first', 24, 28);
INSERT INTO treadle.requests VALUES (10, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (11, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (12, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (13, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (15, 'task 6', 3, 6);
INSERT INTO treadle.requests VALUES (16, 'task 18', 3, NULL);
INSERT INTO treadle.requests VALUES (18, '44c0d50a1c5d0545815073360080d719', 3, 7);


--
-- Data for Name: search; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.search VALUES (4294967296, '''ledger'':2 ''teapot'':1');
INSERT INTO treadle.search VALUES (12884901888, '''a'':2 ''find'':1 ''kettle'':3');
INSERT INTO treadle.search VALUES (17179869184, '''a'':3 ''i'':1 ''refund'':4 ''want'':2');
INSERT INTO treadle.search VALUES (21474836480, '''a'':3 ''i'':1 ''refund'':4 ''want'':2');
INSERT INTO treadle.search VALUES (25769803776, '''count'':1 ''kettles'':3 ''the'':2');
INSERT INTO treadle.search VALUES (30064771072, '''mind'':2 ''never'':1');
INSERT INTO treadle.search VALUES (34359738368, '''a'':1 ''cup'':2');
INSERT INTO treadle.search VALUES (38654705664, '''begun'':2 ''not'':1');
INSERT INTO treadle.search VALUES (42949672960, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (47244640256, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (51539607552, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (55834574848, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (60129542144, '''for'':5 ''have'':1 ''it'':6 ''look'':4 ''team'':3 ''the'':2');
INSERT INTO treadle.search VALUES (73014444032, '''a'':1 ''my'':4 ''of'':3 ''own'':5 ''thread'':2');
INSERT INTO treadle.search VALUES (77309411328, '''fail'':1');
INSERT INTO treadle.search VALUES (81604378624, '''5'':3 ''hold'':1 ''order'':2');
INSERT INTO treadle.search VALUES (85899345920, '''aus'':10 ''edit'':6 ''gruße'':9 ''hm'':2 ''it'':5 ''mend'':4 ''plan'':3 ''readme'':7 ''say'':8 ''think'':1 ''zurich'':11');
INSERT INTO treadle.search VALUES (90194313216, '''aus'':10 ''edit'':6 ''gruße'':9 ''hm'':2 ''it'':5 ''mend'':4 ''plan'':3 ''readme'':7 ''say'':8 ''think'':1 ''zurich'':11');
INSERT INTO treadle.search VALUES (94489280512, '''fine'':5 ''is'':4 ''kettle'':3 ''say'':1 ''the'':2');
INSERT INTO treadle.search VALUES (98784247808, '''descale'':1 ''kettle'':3 ''the'':2');
INSERT INTO treadle.search VALUES (103079215104, '''d'':2 ''ete'':3 ''inventaire'':1');
INSERT INTO treadle.search VALUES (4294967299, '''aus'':2 ''gruße'':1 ''zurich'':3 ''чайник'':4 ''إبريق'':5 ''品'' ''返'' ''返品''');
INSERT INTO treadle.search VALUES (4294967317, '''rembourse'':1');
INSERT INTO treadle.search VALUES (8589934616, '''half'':3 ''only'':2 ''refund'':1');
INSERT INTO treadle.search VALUES (8589934620, '''half'':2 ''only'':1 ''then'':3');
INSERT INTO treadle.search VALUES (12884901890, '''a'':2 ''find'':1 ''kettle'':3');
INSERT INTO treadle.search VALUES (12884901894, '''looking'':1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255,256');
INSERT INTO treadle.search VALUES (12884901895, '''any'':1 ''luck'':2');
INSERT INTO treadle.search VALUES (12884901899, '''looking'':2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,42,44,46,48,50,52,54,56,58,60,62,64,66,68,70,72,74,76,78,80,82,84,86,88,90,92,94,96,98,100,102,104,106,108,110,112,114,116,118,120,122,124,126,128,130,132,134,136,138,140,142,144,146,148,150,152,154,156,158,160,162,164,166,168,170,172,174,176,178,180,182,184,186,188,190,192,194,196,198,200,202,204,206,208,210,212,214,216,218,220,222,224,226,228,230,232,234,236,238,240,242,244,246,248,250,252,254,256,258,260,262,264,266,268,270,272,274,276,278,280,282,284,286,288,290,292,294,296,298,300 ''still'':1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31,33,35,37,39,41,43,45,47,49,51,53,55,57,59,61,63,65,67,69,71,73,75,77,79,81,83,85,87,89,91,93,95,97,99,101,103,105,107,109,111,113,115,117,119,121,123,125,127,129,131,133,135,137,139,141,143,145,147,149,151,153,155,157,159,161,163,165,167,169,171,173,175,177,179,181,183,185,187,189,191,193,195,197,199,201,203,205,207,209,211,213,215,217,219,221,223,225,227,229,231,233,235,237,239,241,243,245,247,249,251,253,255,257,259,261,263,265,267,269,271,273,275,277,279,281,283,285,287,289,291,293,295,297,299');
INSERT INTO treadle.search VALUES (12884901900, '''and'':1 ''now'':2');
INSERT INTO treadle.search VALUES (12884901906, '''found'':1 ''one'':2');
INSERT INTO treadle.search VALUES (17179869186, '''a'':3 ''i'':1 ''refund'':4 ''want'':2');
INSERT INTO treadle.search VALUES (21474836486, '''billing'':1 ''here'':2');
INSERT INTO treadle.search VALUES (25769803778, '''count'':1 ''kettles'':3 ''the'':2');
INSERT INTO treadle.search VALUES (25769803785, '''1'':1 ''2'':2');
INSERT INTO treadle.search VALUES (30064771074, '''mind'':2 ''never'':1');
INSERT INTO treadle.search VALUES (34359738371, '''a'':1 ''cup'':2');
INSERT INTO treadle.search VALUES (42949672962, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (47244640258, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (51539607554, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (55834574850, '''my'':3 ''order'':4 ''see'':1 ''to'':2');
INSERT INTO treadle.search VALUES (60129542146, '''for'':5 ''have'':1 ''it'':6 ''look'':4 ''team'':3 ''the'':2');
INSERT INTO treadle.search VALUES (60129542157, '''is'':2 ''it'':1 ''there'':3');
INSERT INTO treadle.search VALUES (60129542158, '''it'':3 ''now'':1 ''refund'':2');
INSERT INTO treadle.search VALUES (73014444035, '''a'':1 ''my'':4 ''of'':3 ''own'':5 ''thread'':2');
INSERT INTO treadle.search VALUES (73014444039, '''a'':2 ''echo'':1 ''my'':5 ''of'':4 ''own'':6 ''thread'':3');
INSERT INTO treadle.search VALUES (77309411331, '''fail'':1');
INSERT INTO treadle.search VALUES (81604378627, '''5'':3 ''hold'':1 ''order'':2');
INSERT INTO treadle.search VALUES (85899345923, '''0'':16 ''120'':15 ''25'':17 ''aus'':10 ''edit'':6 ''gruße'':9 ''hm'':2 ''it'':5 ''mend'':4 ''plan'':3 ''readme'':7 ''say'':8 ''think'':1 ''use'':14 ''zurich'':11 ''чайник'':12 ''إبريق'':13 ''品'' ''返'' ''返品''');
INSERT INTO treadle.search VALUES (85899345936, '''aus'':2 ''gruße'':1 ''zurich'':3 ''чайник'':4 ''إبريق'':5 ''品'' ''返'' ''返品''');
INSERT INTO treadle.search VALUES (85899345940, '''33'':2 ''acceptedits'':9 ''ask'':5 ''call'':3 ''calls'':1 ''l'':7 ''ls'':4,6 ''mended'':13 ''mode'':8 ''say'':12 ''step'':11 ''wait'':10');
INSERT INTO treadle.search VALUES (85899346017, '''mended'':1');
INSERT INTO treadle.search VALUES (90194313220, '''0'':99 ''01'':78 ''04t18'':79 ''1'':83 ''120'':98 ''2'':101 ''2027'':77 ''25'':100 ''33'':103 ''34'':80 ''57z'':81 ''9989ca7f474249e7'':65 ''a'':45 ''acceptedits'':73,110 ''against'':18 ''and'':25 ''another'':10 ''answers'':121 ''are'':2,23 ''as'':21 ''ask'':106 ''aus'':61,93,123 ''b362b97655faa25d2b76bffd48c7b544f6b75773'':135 ''been'':31 ''begin'':136 ''begun'':8 ''below'':12 ''branch'':132 ''call'':104 ''calls'':102 ''carry'':34 ''changed'':129 ''check'':16 ''commit'':134 ''conversation'':11 ''device'':74 ''do'':26 ''done'':32 ''edit'':57,89 ''fake'':69 ''few'':46 ''files'':20,128 ''git'':131 ''gruße'':60,92,122 ''handoff'':15 ''has'':30 ''hm'':53,85 ''if'':40 ''in'':9,44,118 ''instance'':70 ''is'':13,38,42 ''it'':17,56,88,117 ''its'':14 ''l'':108 ''laptop'':75 ''latest'':120 ''lines'':47 ''ls'':105,107 ''main'':133 ''mend'':55,87,116 ''mended'':114,127 ''mode'':72,109 ''node'':66 ''none'':139 ''not'':27 ''nothing'':41 ''now'':24 ''on'':35 ''open'':137 ''over'':4 ''plan'':54,86,115 ''progress'':119 ''questions'':138 ''readme'':58,90,130 ''repeat'':28 ''requests'':82 ''runner'':68 ''say'':43,59,91,113 ''stands'':51 ''step'':112 ''t'':64 ''taking'':3 ''that'':6 ''the'':19,49 ''theieres'':67 ''then'':33 ''they'':22 ''think'':52,84 ''thread'':63 ''unfinished'':39 ''use'':97 ''usual'':71 ''wait'':111 ''was'':7 ''what'':29 ''whatever'':37 ''where'':48 ''with'':36 ''work'':5,50 ''written'':76 ''you'':1 ''zurich'':62,94,124 ''чайник'':95,125 ''إبريق'':96,126 ''品'' ''返'' ''返品''');
INSERT INTO treadle.search VALUES (90194313224, '''over'':2 ''taken'':1');
INSERT INTO treadle.search VALUES (94489280515, '''fine'':5 ''is'':4 ''kettle'':3 ''say'':1 ''the'':2');
INSERT INTO treadle.search VALUES (94489280519, '''fine'':4 ''is'':3 ''kettle'':2 ''the'':1');
INSERT INTO treadle.search VALUES (94489280522, '''32603'':2 ''error'':1 ''limit'':4 ''rate'':3');
INSERT INTO treadle.search VALUES (98784247811, '''descale'':1 ''kettle'':3 ''the'':2');
INSERT INTO treadle.search VALUES (98784247813, '''descaled'':1');
INSERT INTO treadle.search VALUES (98784247816, '''driven'':2 ''now'':3 ''say'':1');
INSERT INTO treadle.search VALUES (98784247821, '''driven'':1 ''now'':2');
INSERT INTO treadle.search VALUES (103079215107, '''count'':1 ''stock'':3 ''the'':2');
INSERT INTO treadle.search VALUES (103079215108, '''counted'':1');
INSERT INTO treadle.search VALUES (103079215109, '''again'':3 ''count'':1 ''it'':2');


--
-- Data for Name: shares; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.shares VALUES ('ana', 'n_a44a23c91fa90dfa');


--
-- Data for Name: shelved; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.shelved VALUES ('owner', 'n_0f7e3e92051d598c');


--
-- Data for Name: threads; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.threads VALUES ('approval', 'See to my order.', 'clerk', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799087691781722, 1799087691785527, 1799087691782790, NULL);
INSERT INTO treadle.threads VALUES ('approved', 'See to my order.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799087691797416, 1799087691800484, 1799087691798261, NULL);
INSERT INTO treadle.threads VALUES ('archived', 'Count the kettles.', 'clerk', 'archived', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'Count the kettles.', 'laptop', 0, NULL, 1799087691764700, 1799087696796542, 1799087691765601, 1799087691768103);
INSERT INTO treadle.threads VALUES ('cancelled', 'Never mind.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'Never mind.', 'laptop', 0, NULL, 1799087691768653, 1799087691773363, 1799087691771135, NULL);
INSERT INTO treadle.threads VALUES ('draft', 'Not begun', '', 'draft', 0, NULL, NULL, NULL, NULL, 'owner', NULL, '', '', 0, NULL, 1799087691778400, 1799087691778400, NULL, NULL);
INSERT INTO treadle.threads VALUES ('effect', 'See to my order.', 'clerk', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799087691792293, 1799087691795547, 1799087691793141, NULL);
INSERT INTO treadle.threads VALUES ('handed-off', 'I want a refund.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'I want a refund.', 'laptop', 0, NULL, 1799087691757324, 1799087691759068, 1799087691758240, NULL);
INSERT INTO treadle.threads VALUES ('question', 'See to my order.', 'clerk', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799087691787531, 1799087691790264, 1799087691788506, NULL);
INSERT INTO treadle.threads VALUES ('spent', 'A cup?', 'clerk', 'suspended', 0, '{"model_requests":1}', NULL, NULL, NULL, 'owner', NULL, 'A cup?', 'laptop', 0, 'budget_exhausted', 1799087691773890, 1799087691777865, 1799087691775875, NULL);
INSERT INTO treadle.threads VALUES ('summarised', 'Find a kettle.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'And now?', 'laptop', 0, NULL, 1799087691747079, 1799087691753020, 1799087691751627, NULL);
INSERT INTO treadle.threads VALUES ('t_22991201d8063685932b93c1', 'Look for it', 'helper', 'suspended', 0, NULL, NULL, 'team', 'team', 'owner', NULL, 'Look for it', 'laptop', 0, NULL, 1799087691808494, 1799087691809697, 1799087691808494, NULL);
INSERT INTO treadle.threads VALUES ('t_244652ba40c8e799b7b246ff', 'Refund it', 'helper', 'running', 1, NULL, NULL, 'team', 'team', 'owner', NULL, 'Refund it', 'laptop', 0, NULL, 1799087691814719, 1799087691815333, 1799087691814719, NULL);
INSERT INTO treadle.threads VALUES ('t_43b241cf6aabbd58f1a42ce6', 'fail', 'support', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', 'n_a44a23c91fa90dfa', 'fail', 'laptop', 0, 'model_rejected', 1799087696858909, 1799087696869024, 1799087696867657, NULL);
INSERT INTO treadle.threads VALUES ('t_591df9c007a22a8f', 'I want a refund.', 'billing', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, '', 'laptop', 0, NULL, 1799087691759068, 1799087691761708, 1799087691760076, NULL);
INSERT INTO treadle.threads VALUES ('t_6f9b778dd617c863', 'say The kettle is fine.', 'fake', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'error -32603 rate_limit', 'laptop', 0, 'rate_limited', 1799087697349563, 1799087697415388, 1799087697388473, NULL);
INSERT INTO treadle.threads VALUES ('t_89667c671484feec', 'Inventaire d''été', 'tester', 'running', 0, NULL, NULL, NULL, NULL, 'owner', 'n_a44a23c91fa90dfa', 'Count it again', 'laptop', 1, NULL, 1799087697671537, 1799087697680198, 1799087697680198, NULL);
INSERT INTO treadle.threads VALUES ('t_9989ca7f474249e7', 'think Hm.; plan Mend it; edit README; say Grüße aus Zürich,…', 'fake', 'closed', 0, NULL, NULL, NULL, NULL, 'owner', 'n_a44a23c91fa90dfa', 'calls 33; call ls; ask ls -l; mode acceptEdits; wait step; say Mended.', 'laptop', 0, NULL, 1799087697065572, 1799087697326767, 1799087697104574, 1799087697326767);
INSERT INTO treadle.threads VALUES ('t_d0c48d73aa553215', 'think Hm.; plan Mend it; edit README; say Grüße aus Zürich,…', 'fake', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', 'n_a44a23c91fa90dfa', 'think Hm.; plan Mend it; edit README; say Grüße aus Zürich,…', 'laptop', 0, NULL, 1799087697340929, 1799087697799832, 1799087697343074, NULL);
INSERT INTO treadle.threads VALUES ('t_d3fbd531dd9dc805', 'A thread of my own', 'support', 'suspended', 0, NULL, NULL, NULL, NULL, 'ana', NULL, 'A thread of my own', 'laptop', 0, NULL, 1799087696851711, 1799087696855658, 1799087696854618, NULL);
INSERT INTO treadle.threads VALUES ('t_d4e86784fbcf0715', 'hold order 5', 'support', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'hold order 5', 'laptop', 0, NULL, 1799087696876056, 1799087697048071, 1799087697048071, NULL);
INSERT INTO treadle.threads VALUES ('t_d52f37351f6608cd', 'Descale the kettle', 'claude', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', 'n_a44a23c91fa90dfa', 'say Driven now.', 'laptop', 0, NULL, 1799087697454732, 1799087697802761, 1799087697644782, NULL);
INSERT INTO treadle.threads VALUES ('talk', 'Teapot ledger ☕', 'clerk', 'suspended', 0, '{"cost_usd":50}', NULL, NULL, NULL, 'owner', NULL, 'Refund only half.', 'laptop', 0, NULL, 1799087691265458, 1799087691746509, 1799087691745670, NULL);
INSERT INTO treadle.threads VALUES ('team', 'Have the team look for it.', 'clerk', 'running', 1, NULL, '{"model_requests":100}', NULL, NULL, 'owner', NULL, 'Now refund it.', 'laptop', 0, NULL, 1799087691802341, 1799087691815789, 1799087691813474, NULL);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.tokens VALUES ('518a86b2861d', '518a86b2861d0b82f6a7ae78218410330e4f90c9f167b578aeb8177d8cc79496', 'ana', 0, 0, 1799087691.8598225);
INSERT INTO treadle.tokens VALUES ('b4d056ef3b56', 'b4d056ef3b5623cad0a190da070da16d898d45879c23aa0655efc8e6f2cec302', 'owner', 0, 1, 1799087691.850122);
INSERT INTO treadle.tokens VALUES ('b7e98f542070', 'b7e98f542070e4325c1bc24331434c060787b23d2e8702acda79d6eb4a2f4e4d', 'owner', 1, 1, 1799087691.8662117);


--
-- Data for Name: workers; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Data for Name: writers; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Name: branches_id_seq; Type: SEQUENCE SET; Schema: treadle; Owner: -
--

SELECT pg_catalog.setval('treadle.branches_id_seq', 24, true);


--
-- Name: pgqueuer_id_seq; Type: SEQUENCE SET; Schema: treadle; Owner: -
--

SELECT pg_catalog.setval('treadle.pgqueuer_id_seq', 1, true);


--
-- Name: pgqueuer_log_id_seq; Type: SEQUENCE SET; Schema: treadle; Owner: -
--

SELECT pg_catalog.setval('treadle.pgqueuer_log_id_seq', 1, false);


--
-- Name: pgqueuer_schedules_id_seq; Type: SEQUENCE SET; Schema: treadle; Owner: -
--

SELECT pg_catalog.setval('treadle.pgqueuer_schedules_id_seq', 1, false);


--
-- Name: pgqueuer_statistics_id_seq; Type: SEQUENCE SET; Schema: treadle; Owner: -
--

SELECT pg_catalog.setval('treadle.pgqueuer_statistics_id_seq', 1, false);


--
-- Name: unnumbered; Type: SEQUENCE SET; Schema: treadle; Owner: -
--

SELECT pg_catalog.setval('treadle.unnumbered', -1, false);


--
-- Name: branches branches_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.branches
    ADD CONSTRAINT branches_pkey PRIMARY KEY (id);


--
-- Name: branches branches_thread_name_key; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.branches
    ADD CONSTRAINT branches_thread_name_key UNIQUE (thread, name);


--
-- Name: call_ids call_ids_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.call_ids
    ADD CONSTRAINT call_ids_pkey PRIMARY KEY (root, id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: clients clients_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.clients
    ADD CONSTRAINT clients_pkey PRIMARY KEY (key);


--
-- Name: events events_branch_seq_key; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.events
    ADD CONSTRAINT events_branch_seq_key UNIQUE (branch, seq);


--
-- Name: grants grants_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);


--
-- Name: mirrors mirrors_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.mirrors
    ADD CONSTRAINT mirrors_pkey PRIMARY KEY (node, device);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);


--
-- Name: pgqueuer_log pgqueuer_log_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer_log
    ADD CONSTRAINT pgqueuer_log_pkey PRIMARY KEY (id);


--
-- Name: pgqueuer pgqueuer_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer
    ADD CONSTRAINT pgqueuer_pkey PRIMARY KEY (id);


--
-- Name: pgqueuer_schedules pgqueuer_schedules_expression_entrypoint_key; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer_schedules
    ADD CONSTRAINT pgqueuer_schedules_expression_entrypoint_key UNIQUE (expression, entrypoint);


--
-- Name: pgqueuer_schedules pgqueuer_schedules_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer_schedules
    ADD CONSTRAINT pgqueuer_schedules_pkey PRIMARY KEY (id);


--
-- Name: pgqueuer_statistics pgqueuer_statistics_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.pgqueuer_statistics
    ADD CONSTRAINT pgqueuer_statistics_pkey PRIMARY KEY (id);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (scope, key);


--
-- Name: renewals renewals_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.renewals
    ADD CONSTRAINT renewals_pkey PRIMARY KEY (holder);


--
-- Name: requests requests_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (branch, id);


--
-- Name: search search_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.search
    ADD CONSTRAINT search_pkey PRIMARY KEY (rowid);


--
-- Name: shares shares_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (account, node);


--
-- Name: shelved shelved_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.shelved
    ADD CONSTRAINT shelved_pkey PRIMARY KEY (account, node);


--
-- Name: threads threads_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: writers writers_pkey; Type: CONSTRAINT; Schema: treadle; Owner: -
--

ALTER TABLE ONLY treadle.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (id);


--
-- Name: branches_by_duty; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX branches_by_duty ON treadle.branches USING btree (duty) WHERE (duty IS NOT NULL);


--
-- Name: clients_by_process; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX clients_by_process ON treadle.clients USING btree (attached, process, seen);


--
-- Name: clients_by_thread; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX clients_by_thread ON treadle.clients USING btree (thread) WHERE (thread IS NOT NULL);


--
-- Name: grants_by_scope; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX grants_by_scope ON treadle.grants USING btree (COALESCE(thread, node));


--
-- Name: members_by_lead; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX members_by_lead ON treadle.threads USING btree (lead, created) WHERE (lead IS NOT NULL);


--
-- Name: members_by_root; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX members_by_root ON treadle.threads USING btree (root, state) WHERE (root IS NOT NULL);


--
-- Name: open_requests; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX open_requests ON treadle.requests USING btree (branch) WHERE (ended IS NULL);


--
-- Name: pgqueuer_ep_ea_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_ep_ea_idx ON treadle.pgqueuer USING btree (entrypoint, execute_after) WHERE (status = 'queued'::treadle.pgqueuer_status);


--
-- Name: pgqueuer_ep_prio_id_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_ep_prio_id_idx ON treadle.pgqueuer USING btree (entrypoint, priority DESC, id) WHERE (status = 'queued'::treadle.pgqueuer_status);


--
-- Name: pgqueuer_log_created; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_log_created ON treadle.pgqueuer_log USING btree (created);


--
-- Name: pgqueuer_log_job_id_status; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_log_job_id_status ON treadle.pgqueuer_log USING btree (job_id, created DESC);


--
-- Name: pgqueuer_log_not_aggregated; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_log_not_aggregated ON treadle.pgqueuer_log USING btree ((1)) WHERE (NOT aggregated);


--
-- Name: pgqueuer_log_status; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_log_status ON treadle.pgqueuer_log USING btree (status);


--
-- Name: pgqueuer_picked_heartbeat_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_picked_heartbeat_idx ON treadle.pgqueuer USING btree (heartbeat) WHERE (status = 'picked'::treadle.pgqueuer_status);


--
-- Name: pgqueuer_picked_slot_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE UNIQUE INDEX pgqueuer_picked_slot_idx ON treadle.pgqueuer USING btree (entrypoint, slot) WHERE ((status = 'picked'::treadle.pgqueuer_status) AND (slot IS NOT NULL));


--
-- Name: pgqueuer_priority_id_id1_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_priority_id_id1_idx ON treadle.pgqueuer USING btree (priority, id DESC) INCLUDE (id) WHERE (status = 'queued'::treadle.pgqueuer_status);


--
-- Name: pgqueuer_queue_manager_id_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_queue_manager_id_idx ON treadle.pgqueuer USING btree (queue_manager_id) WHERE (queue_manager_id IS NOT NULL);


--
-- Name: pgqueuer_statistics_unique_count; Type: INDEX; Schema: treadle; Owner: -
--

CREATE UNIQUE INDEX pgqueuer_statistics_unique_count ON treadle.pgqueuer_statistics USING btree (priority, date_trunc('sec'::text, timezone('UTC'::text, created)), status, entrypoint);


--
-- Name: pgqueuer_unique_dedupe_key; Type: INDEX; Schema: treadle; Owner: -
--

CREATE UNIQUE INDEX pgqueuer_unique_dedupe_key ON treadle.pgqueuer USING btree (dedupe_key) WHERE ((status = ANY (ARRAY['queued'::treadle.pgqueuer_status, 'picked'::treadle.pgqueuer_status])) AND (dedupe_key IS NOT NULL));


--
-- Name: pgqueuer_updated_id_id1_idx; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX pgqueuer_updated_id_id1_idx ON treadle.pgqueuer USING btree (updated, id DESC) INCLUDE (id) WHERE (status = 'picked'::treadle.pgqueuer_status);


--
-- Name: receipts_by_age; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX receipts_by_age ON treadle.receipts USING btree (expires) WHERE (expires IS NOT NULL);


--
-- Name: receipts_by_thread; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX receipts_by_thread ON treadle.receipts USING btree (thread) WHERE (thread IS NOT NULL);


--
-- Name: search_by_branch; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX search_by_branch ON treadle.search USING btree (((rowid >> 32)));


--
-- Name: search_by_word; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX search_by_word ON treadle.search USING gin (search);


--
-- Name: threads_by_account; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX threads_by_account ON treadle.threads USING btree (account, state, updated, id, node) WHERE (lead IS NULL);


--
-- Name: threads_by_node; Type: INDEX; Schema: treadle; Owner: -
--

CREATE INDEX threads_by_node ON treadle.threads USING btree (node, state, updated, id) WHERE ((lead IS NULL) AND (node IS NOT NULL));


--
-- Name: changes number_change; Type: TRIGGER; Schema: treadle; Owner: -
--

CREATE CONSTRAINT TRIGGER number_change AFTER INSERT ON treadle.changes DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.id < 0)) EXECUTE FUNCTION treadle.number_change();


--
-- Name: branches queue_deleted; Type: TRIGGER; Schema: treadle; Owner: -
--

CREATE TRIGGER queue_deleted AFTER DELETE ON treadle.branches FOR EACH ROW WHEN ((old.duty = 'ready'::text)) EXECUTE FUNCTION treadle.queue_branch();


--
-- Name: branches queue_inserted; Type: TRIGGER; Schema: treadle; Owner: -
--

CREATE TRIGGER queue_inserted AFTER INSERT ON treadle.branches FOR EACH ROW WHEN ((new.duty = 'ready'::text)) EXECUTE FUNCTION treadle.queue_branch();


--
-- Name: branches queue_updated; Type: TRIGGER; Schema: treadle; Owner: -
--

CREATE TRIGGER queue_updated AFTER UPDATE OF duty, taker ON treadle.branches FOR EACH ROW WHEN (((('ready'::text = old.duty) OR ('ready'::text = new.duty)) AND ((old.duty IS DISTINCT FROM new.duty) OR (old.taker IS DISTINCT FROM new.taker)))) EXECUTE FUNCTION treadle.queue_branch();


--
-- Name: pgqueuer tg_pgqueuer_changed; Type: TRIGGER; Schema: treadle; Owner: -
--

CREATE TRIGGER tg_pgqueuer_changed AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON treadle.pgqueuer FOR EACH STATEMENT EXECUTE FUNCTION treadle.fn_pgqueuer_changed();


--
-- PostgreSQL database dump complete
--


