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

INSERT INTO treadle.branches VALUES (1, 'talk', 'main', 0, 0, '[]', 22, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.223, 1799079255.207898, 4, 30, 15, 0, 0, 0.000315, 0, 0.47719999999999996);
INSERT INTO treadle.branches VALUES (2, 'talk', 'fork-1', 1, 22, '[]', 28, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.265, 1799079255.249976, 1, 10, 5, 0, 0, 0.000105, 0, 0.0125);
INSERT INTO treadle.branches VALUES (3, 'summarised', 'main', 0, 0, '[]', 18, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.308, 1799079255.307116, 4, 3530, 515, 0, 0, 0.018315, 0, 0.0221);
INSERT INTO treadle.branches VALUES (4, 'handed-off', 'main', 0, 0, '[]', 8, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.354, 1799079255.352201, 2, 20, 10, 0, 0, 0.00021, 0, 0.0071);
INSERT INTO treadle.branches VALUES (5, 't_6eed377cee488d16', 'main', 0, 0, '[[4,"handed-off","main",false]]', 6, 'suspended', 0, 0, 'billing', NULL, 'billing', NULL, 1799079255.365, 1799079255.355908, 1, 10, 5, 0, 0, 0.000105, 0, 0.0053);
INSERT INTO treadle.branches VALUES (6, 'archived', 'main', 0, 0, '[]', 11, 'archived', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079268.879, 1799079255.386426, 2, 20, 10, 0, 0, 0.00021, 0, 0.0029);
INSERT INTO treadle.branches VALUES (7, 'cancelled', 'main', 0, 0, '[]', 10, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.412, 1799079255.400587, 1, 10, 5, 0, 0, 0.000105, 0, 0.0066);
INSERT INTO treadle.branches VALUES (8, 'spent', 'main', 0, 0, '[]', 9, 'suspended', 0, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.426, 1799079255.417113, 1, 10, 5, 0, 0, 0.000105, 0, 0.0089);
INSERT INTO treadle.branches VALUES (9, 'draft', 'main', 0, 0, '[]', 1, 'draft', 0, 0, '', NULL, '', NULL, 1799079255.427, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO treadle.branches VALUES (10, 'approval', 'main', 0, 0, '[]', 9, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.442, 1799079255.43638, 1, 10, 5, 0, 0, 0.000105, 0, 0.0063);
INSERT INTO treadle.branches VALUES (11, 'question', 'main', 0, 0, '[]', 9, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.452, 1799079255.449164, 1, 10, 5, 0, 0, 0.000105, 0, 0.0028);
INSERT INTO treadle.branches VALUES (12, 'effect', 'main', 0, 0, '[]', 11, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.46, 1799079255.457337, 1, 10, 5, 0, 0, 0.000105, 0, 0.0033);
INSERT INTO treadle.branches VALUES (13, 'approved', 'main', 0, 0, '[]', 10, 'suspended', 0, 0, 'clerk', 'ready', 'clerk', NULL, 1799079255.473, 1799079255.467868, 1, 10, 5, 0, 0, 0.000105, 0, 0.0047);
INSERT INTO treadle.branches VALUES (14, 'team', 'main', 0, 0, '[]', 20, 'running', 1, 0, 'clerk', NULL, 'clerk', NULL, 1799079255.515, 1799079255.503599, 6, 60, 30, 0, 0, 0.0006300000000000001, 0, 0.027299999999999998);
INSERT INTO treadle.branches VALUES (15, 't_eea782a25a83a1e33be4d3e3', 'main', 0, 0, '[[14,"team","main",true]]', 6, 'suspended', 0, 0, 'helper', NULL, '', NULL, 1799079255.497, 1799079255.493595, 1, 10, 5, 0, 0, 0.000105, 0, 0.0037);
INSERT INTO treadle.branches VALUES (16, 't_a4e5b22bce709abfe66f4340', 'main', 0, 0, '[[14,"team","main",true]]', 7, 'running', 1, 0, 'helper', NULL, '', NULL, 1799079255.512, 1799079255.510628, 1, 10, 5, 0, 0, 0.000105, 0, 0.0014);
INSERT INTO treadle.branches VALUES (17, 't_66aa2261b951f968', 'main', 0, 0, '[]', 7, 'suspended', 0, 0, 'support', NULL, 'support', NULL, 1799079269.05, 1799079269.043057, 1, 10, 5, 0, 0, 1.5e-05, 0, 0.007);
INSERT INTO treadle.branches VALUES (18, 't_3a3253982bf0c47ee5d1780a', 'main', 0, 0, '[]', 12, 'suspended', 0, 0, 'support', NULL, 'support', NULL, 1799079269.125, 1799079269.109729, 2, 0, 0, 0, 0, 0, 0, 0.013000000000000001);
INSERT INTO treadle.branches VALUES (19, 't_7a8e21ac6baa6ff8', 'main', 0, 0, '[]', 10, 'running', 1, 0, 'support', NULL, 'support', NULL, 1799079270.37, 1799079269.204001, 1, 10, 5, 0, 0, 1.5e-05, 0, 0.0002);
INSERT INTO treadle.branches VALUES (20, 't_797f88230c634a48', 'main', 0, 0, '[]', 104, 'closed', 0, 0, 'fake', NULL, 'fake	laptop', NULL, 1799079273.438, 1799079272.96523, 2, 200, 20, 0, 0, 0.25, 0, 0.24669999999999997);
INSERT INTO treadle.branches VALUES (21, 't_9412aa9ca2151125', 'main', 0, 0, '[]', 11, 'suspended', 0, 0, 'fake', NULL, 'fake	laptop', NULL, 1799079274.878, 1799079273.454486, 1, 100, 10, 0, 0, 0, 1, 0.0083);
INSERT INTO treadle.branches VALUES (22, 't_c581bf89dbd91dee', 'main', 0, 0, '[]', 13, 'suspended', 0, 0, 'fake', NULL, 'fake	laptop', NULL, 1799079273.793, 1799079273.682968, 2, 100, 10, 0, 0, 0, 1, 0.0163);
INSERT INTO treadle.branches VALUES (23, 't_7c4a7876350624f0', 'main', 0, 0, '[]', 16, 'suspended', 0, 0, 'claude', NULL, 'claude	laptop', NULL, 1799079274.871, 1799079274.517457, 1, 100, 10, 0, 0, 0, 0, 0.0108);
INSERT INTO treadle.branches VALUES (24, 't_3a0a41f3980b7d22', 'main', 0, 0, '[]', 6, 'running', 0, 0, 'tester', 'reported', 'tester', NULL, 1799079274.654, 1799079274.681509, 0, 0, 0, 0, 0, 0, 0, 0);


--
-- Data for Name: call_ids; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.call_ids VALUES ('handed-off', 'call_4385c6e3dfbf882091398e73', 'handed-off');
INSERT INTO treadle.call_ids VALUES ('t_7a8e21ac6baa6ff8', 'call_9810fb42936ce35881f8d7d5', 't_7a8e21ac6baa6ff8');
INSERT INTO treadle.call_ids VALUES ('team', 'call_19d31f55d5a1ee7746865300', 'team');
INSERT INTO treadle.call_ids VALUES ('team', 'call_3cef83d6f59c98814cb8f3f9', 't_a4e5b22bce709abfe66f4340');
INSERT INTO treadle.call_ids VALUES ('team', 'call_56c083dee05a4927ccd65a1a', 'team');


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
INSERT INTO treadle.changes VALUES (22, 't_6eed377cee488d16', 'main', 2, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (23, 't_6eed377cee488d16', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (24, 't_6eed377cee488d16', 'main', 6, 'owner', NULL, 'suspended', 0, 0, NULL);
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
INSERT INTO treadle.changes VALUES (56, 't_eea782a25a83a1e33be4d3e3', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (57, 't_eea782a25a83a1e33be4d3e3', 'main', 6, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (58, 'team', 'main', 13, 'owner', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (59, 'team', 'main', 16, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (60, 't_a4e5b22bce709abfe66f4340', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (61, 't_a4e5b22bce709abfe66f4340', 'main', 7, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (62, 'team', 'main', 20, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (63, 'archived', 'main', 11, 'owner', NULL, 'archived', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (64, 't_66aa2261b951f968', 'main', 2, 'ana', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (65, 't_66aa2261b951f968', 'main', 3, 'ana', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (66, 't_66aa2261b951f968', 'main', 5, 'ana', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (67, 't_66aa2261b951f968', 'main', 7, 'ana', NULL, 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (68, 't_3a3253982bf0c47ee5d1780a', 'main', 2, 'owner', 'n_ab726d422e213cc0', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (69, 't_3a3253982bf0c47ee5d1780a', 'main', 3, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (70, 't_3a3253982bf0c47ee5d1780a', 'main', 5, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (71, 't_3a3253982bf0c47ee5d1780a', 'main', 7, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, 'failed');
INSERT INTO treadle.changes VALUES (72, 't_3a3253982bf0c47ee5d1780a', 'main', 8, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (73, 't_3a3253982bf0c47ee5d1780a', 'main', 10, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (74, 't_3a3253982bf0c47ee5d1780a', 'main', 12, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, 'failed');
INSERT INTO treadle.changes VALUES (75, 't_7a8e21ac6baa6ff8', 'main', 2, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (76, 't_7a8e21ac6baa6ff8', 'main', 3, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (77, 't_7a8e21ac6baa6ff8', 'main', 5, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (78, 't_7a8e21ac6baa6ff8', 'main', 10, 'owner', NULL, 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (79, 't_797f88230c634a48', 'main', 2, 'owner', 'n_ab726d422e213cc0', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (80, 't_797f88230c634a48', 'main', 3, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (81, 't_797f88230c634a48', 'main', 4, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (82, 't_797f88230c634a48', 'main', 6, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (83, 't_797f88230c634a48', 'main', 10, 'owner', 'n_ab726d422e213cc0', 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (84, 't_797f88230c634a48', 'main', 11, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (85, 't_797f88230c634a48', 'main', 19, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (86, 't_797f88230c634a48', 'main', 20, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (87, 't_797f88230c634a48', 'main', 21, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (88, 't_797f88230c634a48', 'main', 91, 'owner', 'n_ab726d422e213cc0', 'running', 1, 0, 'waiting');
INSERT INTO treadle.changes VALUES (89, 't_797f88230c634a48', 'main', 92, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (90, 't_797f88230c634a48', 'main', 99, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (91, 't_797f88230c634a48', 'main', 102, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (92, 't_797f88230c634a48', 'main', 104, 'owner', 'n_ab726d422e213cc0', 'closed', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (93, 't_9412aa9ca2151125', 'main', 4, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (94, 't_9412aa9ca2151125', 'main', 5, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (95, 't_9412aa9ca2151125', 'main', 7, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (96, 't_9412aa9ca2151125', 'main', 10, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (97, 't_c581bf89dbd91dee', 'main', 2, 'owner', NULL, 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (98, 't_c581bf89dbd91dee', 'main', 3, 'owner', NULL, 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (99, 't_c581bf89dbd91dee', 'main', 4, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (100, 't_c581bf89dbd91dee', 'main', 6, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (101, 't_c581bf89dbd91dee', 'main', 9, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (102, 't_c581bf89dbd91dee', 'main', 10, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (103, 't_c581bf89dbd91dee', 'main', 11, 'owner', NULL, 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (104, 't_c581bf89dbd91dee', 'main', 13, 'owner', NULL, 'suspended', 0, 0, 'failed');
INSERT INTO treadle.changes VALUES (105, 't_7c4a7876350624f0', 'main', 2, 'owner', 'n_ab726d422e213cc0', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (106, 't_7c4a7876350624f0', 'main', 3, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (107, 't_7c4a7876350624f0', 'main', 5, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (108, 't_7c4a7876350624f0', 'main', 6, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (109, 't_7c4a7876350624f0', 'main', 7, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (110, 't_7c4a7876350624f0', 'main', 8, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 1, NULL);
INSERT INTO treadle.changes VALUES (111, 't_7c4a7876350624f0', 'main', 9, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (112, 't_7c4a7876350624f0', 'main', 12, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (113, 't_7c4a7876350624f0', 'main', 15, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (114, 't_3a0a41f3980b7d22', 'main', 2, 'owner', 'n_ab726d422e213cc0', 'draft', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (115, 't_3a0a41f3980b7d22', 'main', 3, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (116, 't_3a0a41f3980b7d22', 'main', 4, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (117, 't_3a0a41f3980b7d22', 'main', 5, 'owner', 'n_ab726d422e213cc0', 'running', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (118, 't_7c4a7876350624f0', 'main', 16, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);
INSERT INTO treadle.changes VALUES (119, 't_9412aa9ca2151125', 'main', 11, 'owner', 'n_ab726d422e213cc0', 'suspended', 0, 0, NULL);


--
-- Data for Name: clients; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.clients VALUES ('hook by-hand', 'owner', 'claude', 'laptop/4026531836 22140', NULL, 0, 1799079274.3673575);
INSERT INTO treadle.clients VALUES ('http 4c304bac4e5654cf38f2b31a7734204f', 'owner', 'tester', NULL, 't_3a0a41f3980b7d22', 1, 1799079274.6092794);


--
-- Data for Name: events; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.events VALUES (1, 1, '\x9401d7ffa55e79006b3bc55681a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (1, 2, '\x9402d7ffa997c5806b3bc55682a474797065aa6275646765745f736574a662756467657481a8636f73745f7573643201');
INSERT INTO treadle.events VALUES (1, 3, '\x9403d7ffa997c5806b3bc55682a474797065ac757365725f6d657373616765a570617274739382a474797065a474657874a474657874d93a4772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab9682a474797065a5696d616765a464617461c44689504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000d49444154789c6360606060000000050001a5f645400000000049454e44ae42608283a474797065a8646f63756d656e74a464617461c40f255044462d312e340a2525454f460aa46e616d65a97265c3a7752e70646601');
INSERT INTO treadle.events VALUES (1, 4, '\x9404d7ffa997c5806b3bc55686a474797065ab72756e5f73746172746564a672756e5f6964b8353533323235663437313636623232393064663161353262a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (1, 5, '\x9405d7ffa997c5806b3bc55682a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (1, 6, '\x9406d7ffab035ba06b3bc55683a474797065ac6d6f64656c5f6661696c6564a56572726f7282a4636f6465b16d6f64656c5f756e617661696c61626c65a76d657373616765b473637269707465643a206f7665726c6f61646564a9726574727961626c65c301');
INSERT INTO treadle.events VALUES (1, 7, '\x9407d7ffab035ba06b3bc55682a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f789374bc6a7efa01');
INSERT INTO treadle.events VALUES (1, 8, '\x9408d7ff291ff4406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739382a474797065a9726561736f6e696e67a474657874af41206b6574746c652c207468656e2e82a474797065a474657874a474657874ac556e206d6f6d656e74e280a684a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f353135353563613766353739306236633762353131336361a46e616d65aa70686f746f6772617068a9617267756d656e7473b27b2274657874223a20226b6574746c65227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (1, 9, '\x9409d7ff291ff4406b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f353135353563613766353739306236633762353131336361a36b6579ba3535333232356634373136366232323930646631613532622d3801');
INSERT INTO treadle.events VALUES (1, 10, '\x940ad7ff29d336e06b3bc55784a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f353135353563613766353739306236633762353131336361a7636f6e74656e74d9275b496d616765283c696d6167652f706e672c2037302062797465733e2920666f6c6c6f77732e5dab6174746163686d656e74739182a474797065a5696d616765a464617461c44689504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000d49444154789c6360606060000000050001a5f645400000000049454e44ae42608201');
INSERT INTO treadle.events VALUES (1, 11, '\x940bd7ff29d336e06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3fdd5182a9930be101');
INSERT INTO treadle.events VALUES (1, 12, '\x940cd7ff2a3423606b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f626464306531303532343863663666316166336531643533a46e616d65a6726566756e64a9617267756d656e7473af7b2274657874223a2022616c6c227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (1, 13, '\x940dd7ff2a3423606b3bc55782a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f62646430653130353234386366366631616633653164353301');
INSERT INTO treadle.events VALUES (1, 14, '\x940ed7ff2a3423606b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f5a36e2eb1c432da770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f62646430653130353234386366366631616633653164353301');
INSERT INTO treadle.events VALUES (1, 15, '\x940fd7ff2c1334006b3bc55786a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f626464306531303532343863663666316166336531643533a776657264696374a7617070726f7665a26279a3616e61a9617267756d656e7473b67b2274657874223a2022746865206b6574746c65227d01');
INSERT INTO treadle.events VALUES (1, 16, '\x9410d7ff2ff160606b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8363832323563353830323262363832333032353162396638a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (1, 17, '\x9411d7ff2ff160606b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f626464306531303532343863663666316166336531643533a36b6579bb3638323235633538303232623638323330323531623966382d313601');
INSERT INTO treadle.events VALUES (1, 18, '\x9412d7ff319116406b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f626464306531303532343863663666316166336531643533a7636f6e74656e74a8726566756e64656401');
INSERT INTO treadle.events VALUES (1, 19, '\x9413d7ff319116406b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f7bda5119ce075f01');
INSERT INTO treadle.events VALUES (1, 20, '\x9414d7ff32aad3406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ae52656d626f757273c3a920e29c93a56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (1, 21, '\x9415d7ff32aad3406b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f72d77318fc5048a66f7574707574ae52656d626f757273c3a920e29c9301');
INSERT INTO treadle.events VALUES (1, 22, '\x9416d7ff353c4bc06b3bc55783a474797065ae7468726561645f72656e616d6564a46e616d65b1546561706f74206c656467657220e29895a26279a3616e6101');
INSERT INTO treadle.events VALUES (2, 23, '\x9417d7ff368258806b3bc55782a474797065a6666f726b6564a6706172656e74a46d61696e01');
INSERT INTO treadle.events VALUES (2, 24, '\x9418d7ff399063a06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b1526566756e64206f6e6c792068616c662e01');
INSERT INTO treadle.events VALUES (2, 25, '\x9419d7ff3b9953006b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8646562386538313335313934343238363339383632623337a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (2, 26, '\x941ad7ff3b9953006b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (2, 27, '\x941bd7ff3e93f5606b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874b04f6e6c792068616c662c207468656e2ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (2, 28, '\x941cd7ff3e93f5606b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f8999999999999aa66f7574707574b04f6e6c792068616c662c207468656e2e01');
INSERT INTO treadle.events VALUES (3, 1, '\x9401d7ff4124f0e06b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (3, 2, '\x9402d7ff41d601006b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ae46696e642061206b6574746c652e01');
INSERT INTO treadle.events VALUES (3, 3, '\x9403d7ff41d601006b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8303264653235613537373639643935353732653739663833a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (3, 4, '\x9404d7ff41d601006b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (3, 5, '\x9405d7ff435c33a06b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874da0a8c4c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e20a56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77cd0fa001');
INSERT INTO treadle.events VALUES (3, 6, '\x9406d7ff435c33a06b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f7a36e2eb1c432da66f7574707574da0a8c4c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e204c6f6f6b696e672e2001');
INSERT INTO treadle.events VALUES (3, 7, '\x9407d7ff444701006b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a9416e79206c75636b3f01');
INSERT INTO treadle.events VALUES (3, 8, '\x9408d7ff444701006b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8613938343633643636323566313962653230653436356231a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (3, 9, '\x9409d7ff444701006b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (3, 10, '\x940ad7ff45517bc06b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874da08ca5374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e20a56d6f64656ca87363726970746564a6746f6b656e7382a5696e707574cd0daca66f7574707574cd01f4a8636f73745f757364cb3f926e978d4fdf3ba677696e646f77cd0fa001');
INSERT INTO treadle.events VALUES (3, 11, '\x940bd7ff45517bc06b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f7205bc01a36e2fa66f7574707574da08ca5374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e205374696c6c206c6f6f6b696e672e2001');
INSERT INTO treadle.events VALUES (3, 12, '\x940cd7ff46e385a06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a8416e64206e6f773f01');
INSERT INTO treadle.events VALUES (3, 13, '\x940dd7ff46e385a06b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8643737326361653561376634363236633738393666303630a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (3, 14, '\x940ed7ff472be8e06b3bc55783a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f53a92a30553261a773756d6d617279c301');
INSERT INTO treadle.events VALUES (3, 15, '\x940fd7ff4938df806b3bc55787a474797065aa73756d6d617269736564a573696e63650ea86d657373616765739283a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d9415b53756d6d617279206f66207468697320636f6e766572736174696f6e20757020746f206576656e742031345d0a546865792077616e742061206b6574746c652ea46e6f7465c382a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a8416e64206e6f773fa47465616d80a773756d6d617279b3546865792077616e742061206b6574746c652ea6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bc01');
INSERT INTO treadle.events VALUES (3, 16, '\x9410d7ff4938df806b3bc55783a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f819ce075f6fd22a573746172740e01');
INSERT INTO treadle.events VALUES (3, 17, '\x9411d7ff4991cd206b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874aa466f756e64206f6e652ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77cd0fa001');
INSERT INTO treadle.events VALUES (3, 18, '\x9412d7ff4991cd206b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f589374bc6a7efaa66f7574707574aa466f756e64206f6e652e01');
INSERT INTO treadle.events VALUES (4, 1, '\x9401d7ff4fd5ddc06b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (4, 2, '\x9402d7ff53f8a4a06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b0492077616e74206120726566756e642e01');
INSERT INTO treadle.events VALUES (4, 3, '\x9403d7ff53f8a4a06b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8646139313761393864393730343663616234326463366666a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (4, 4, '\x9404d7ff53f8a4a06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (4, 5, '\x9405d7ff54338ac06b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f343338356336653364666266383832303931333938653733a46e616d65b37472616e736665725f746f5f62696c6c696e67a9617267756d656e7473b57b226e6f7465223a20224f726465722031372e227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (4, 6, '\x9406d7ff54338ac06b3bc55783a474797065ae68616e646f66665f63686f73656ea56167656e74a762696c6c696e67a46e6f7465a94f726465722031372e01');
INSERT INTO treadle.events VALUES (4, 7, '\x9407d7ff54338ac06b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f343338356336653364666266383832303931333938653733a7636f6e74656e74d92154686520636f6e766572736174696f6e20676f657320746f2062696c6c696e672e01');
INSERT INTO treadle.events VALUES (4, 8, '\x9408d7ff54651a406b3bc55784a474797065a972756e5f656e646564a6737461747573aa68616e6465645f6f6666a77365636f6e6473cb3f5d7dbf487fcb92a9746f5f746872656164b2745f3665656433373763656534383864313601');
INSERT INTO treadle.events VALUES (5, 1, '\x9401d7ff54651a406b3bc55782a474797065ae7468726561645f63726561746564a46e616d65b0492077616e74206120726566756e642e01');
INSERT INTO treadle.events VALUES (5, 2, '\x9402d7ff54651a406b3bc55785a474797065ab68616e6465645f6f766572a6736f75726365aa68616e6465642d6f6666a66272616e6368a46d61696ea56167656e74a762696c6c696e67a86d657373616765739482a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b0492077616e74206120726566756e642e86a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f343338356336653364666266383832303931333938653733a46e616d65b37472616e736665725f746f5f62696c6c696e67a9617267756d656e7473b57b226e6f7465223a20224f726465722031372e227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a083a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f343338356336653364666266383832303931333938653733a7636f6e74656e74d92154686520636f6e766572736174696f6e20676f657320746f2062696c6c696e672e83a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d94f5b596f75206172652062696c6c696e672c20616e64207468697320636f6e766572736174696f6e20686173206265656e2068616e646564206f76657220746f20796f752e5d204f726465722031372ea46e6f7465c301');
INSERT INTO treadle.events VALUES (5, 3, '\x9403d7ff54dae6806b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8653631633631666161323164326139356362633039323738a56167656e74a762696c6c696e67a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (5, 4, '\x9404d7ff54dae6806b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (5, 5, '\x9405d7ff562076406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ad42696c6c696e6720686572652ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (5, 6, '\x9406d7ff562076406b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f75b573eab367a1a66f7574707574ad42696c6c696e6720686572652e01');
INSERT INTO treadle.events VALUES (6, 1, '\x9401d7ff5a44c3c06b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (6, 2, '\x9402d7ff5bd892c06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b2436f756e7420746865206b6574746c65732e01');
INSERT INTO treadle.events VALUES (6, 3, '\x9403d7ff5bd892c06b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8613335653934393532653636326331393637643130316331a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (6, 4, '\x9404d7ff5bd892c06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (6, 5, '\x9405d7ff5c2192406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a454776f2ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (6, 6, '\x9406d7ff5c2192406b3bc55782a474797065af6f75747075745f72656a6563746564a6726561736f6ed9625468617420616e73776572206973206e6f742076616c69643a20496e76616c6964204a534f4e3a2065787065637465642076616c7565206174206c696e65203120636f6c756d6e20310a476976652074686520636f72726563746564204a534f4e2e01');
INSERT INTO treadle.events VALUES (6, 7, '\x9407d7ff5c2192406b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f53a92a3055326101');
INSERT INTO treadle.events VALUES (6, 8, '\x9408d7ff5c8686006b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a65b312c20325da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (6, 9, '\x9409d7ff5c8686006b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f5bda5119ce075fa66f7574707574a65b312c20325d01');
INSERT INTO treadle.events VALUES (6, 10, '\x940ad7ff5dd7ae806b3bc55783a474797065ad73746174655f6368616e676564a6616374696f6ea5636c6f7365a26279a3616e6101');
INSERT INTO treadle.events VALUES (6, 11, '\x940bd7ffd1aadda06b3bc56483a474797065ad73746174655f6368616e676564a6616374696f6ea761726368697665a26279a5737765657001');
INSERT INTO treadle.events VALUES (7, 1, '\x9401d7ff5e7a66c06b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (7, 2, '\x9402d7ff5f81e3e06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ab4e65766572206d696e642e01');
INSERT INTO treadle.events VALUES (7, 3, '\x9403d7ff5f81e3e06b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8303430313564376335613933646131383364336566393834a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (7, 4, '\x9404d7ff5f81e3e06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (7, 5, '\x9405d7ff6115a3406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613964653736656661663637343964643737303865343830a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226e6f7468696e67227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (7, 6, '\x9406d7ff6115a3406b3bc55782a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f61396465373665666166363734396464373730386534383001');
INSERT INTO treadle.events VALUES (7, 7, '\x9407d7ff6115a3406b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f7b089a02752546a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f61396465373665666166363734396464373730386534383001');
INSERT INTO treadle.events VALUES (7, 8, '\x9408d7ff61ab0d406b3bc55782a474797065b063616e63656c5f726571756573746564a26279a3616e6101');
INSERT INTO treadle.events VALUES (7, 9, '\x9409d7ff6232cb406b3bc55784a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613964653736656661663637343964643737303865343830a7636f6e74656e74d92d43616e63656c6c65642062792074686520757365722e20546869732063616c6c20646964206e6f742072756e2ea56572726f72c301');
INSERT INTO treadle.events VALUES (7, 10, '\x940ad7ff6232cb406b3bc55783a474797065a972756e5f656e646564a6737461747573a963616e63656c6c6564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (8, 1, '\x9401d7ff628be7c06b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (8, 2, '\x9402d7ff63728ea06b3bc55782a474797065aa6275646765745f736574a662756467657481ae6d6f64656c5f72657175657374730101');
INSERT INTO treadle.events VALUES (8, 3, '\x9403d7ff63728ea06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a641206375703f01');
INSERT INTO treadle.events VALUES (8, 4, '\x9404d7ff63728ea06b3bc55785a474797065ab72756e5f73746172746564a672756e5f6964b8323134326237343436396235333631383935613030636261a56167656e74a5636c65726ba77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (8, 5, '\x9405d7ff63728ea06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (8, 6, '\x9406d7ff655623806b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f393235363866653838323735643939356664653837303439a46e616d65a76c6f6f6b5f7570a9617267756d656e7473af7b2274657874223a2022637570227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (8, 7, '\x9407d7ff655623806b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f393235363866653838323735643939356664653837303439a36b6579ba3231343262373434363962353336313839356130306362612d3601');
INSERT INTO treadle.events VALUES (8, 8, '\x9408d7ff658f34e06b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f393235363866653838323735643939356664653837303439a7636f6e74656e74af63757020697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (8, 9, '\x9409d7ff658f34e06b3bc55784a474797065a972756e5f656e646564a6737461747573b06275646765745f657868617573746564a77365636f6e6473cb3f823a29c779a6b5a662756467657485a56c696d6974ae6d6f64656c5f7265717565737473a576616c756501a47573656401a573636f7065a36f776ea97468726561645f6964a57370656e7401');
INSERT INTO treadle.events VALUES (9, 1, '\x9401d7ff65f590006b3bc55782a474797065ae7468726561645f63726561746564a46e616d65a94e6f7420626567756e01');
INSERT INTO treadle.events VALUES (10, 1, '\x9401d7ff66f973406b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (10, 2, '\x9402d7ff680a85806b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (10, 3, '\x9403d7ff680a85806b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8353161313330616363356639666636333865386335316631a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (10, 4, '\x9404d7ff680a85806b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (10, 5, '\x9405d7ff68f0af606b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f656131623437616139626632663532316131323530323538a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b47b2274657874223a2022617070726f76616c227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f636462353735366164373634383366336131326437306463a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226f726465722031227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (10, 6, '\x9406d7ff68f0af606b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f656131623437616139626632663532316131323530323538a36b6579ba3531613133306163633566396666363338653863353166312d3501');
INSERT INTO treadle.events VALUES (10, 7, '\x9407d7ff68f0af606b3bc55782a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f63646235373536616437363438336633613132643730646301');
INSERT INTO treadle.events VALUES (10, 8, '\x9408d7ff698780c06b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f656131623437616139626632663532316131323530323538a7636f6e74656e74b4617070726f76616c20697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (10, 9, '\x9409d7ff698780c06b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f79652bd3c36113a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f63646235373536616437363438336633613132643730646301');
INSERT INTO treadle.events VALUES (11, 1, '\x9401d7ff6a5521606b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (11, 2, '\x9402d7ff6b16cb806b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (11, 3, '\x9403d7ff6b16cb806b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8663037333232333766656235313930643534373430633962a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (11, 4, '\x9404d7ff6b16cb806b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (11, 5, '\x9405d7ff6b6568806b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613636663937623364626538633461663231303664616632a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b47b2274657874223a20227175657374696f6e227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f343961373932373662313635623836363561653562373335a46e616d65a861736b5f75736572a9617267756d656e7473d93e7b227175657374696f6e223a20225175656c6c6520636f756c657572203f222c202263686f69636573223a205b22726f756765222c2022626c6575225d7da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (11, 6, '\x9406d7ff6b6568806b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f613636663937623364626538633461663231303664616632a36b6579ba6630373332323337666562353139306435343734306339622d3501');
INSERT INTO treadle.events VALUES (11, 7, '\x9407d7ff6b6568806b3bc55784a474797065ae7175657374696f6e5f61736b6564a763616c6c5f6964bd63616c6c5f343961373932373662313635623836363561653562373335a87175657374696f6eb05175656c6c6520636f756c657572203fa763686f6963657392a5726f756765a4626c657501');
INSERT INTO treadle.events VALUES (11, 8, '\x9408d7ff6bc21ee06b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613636663937623364626538633461663231303664616632a7636f6e74656e74b47175657374696f6e20697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (11, 9, '\x9409d7ff6bc21ee06b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f66f0068db8bac7a770656e64696e679182a46b696e64a5696e707574a26964bd63616c6c5f34396137393237366231363562383636356165356237333501');
INSERT INTO treadle.events VALUES (12, 1, '\x9401d7ff6c51ace06b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (12, 2, '\x9402d7ff6d09a2a06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (12, 3, '\x9403d7ff6d09a2a06b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8633764326361323236306638396364353334623164656539a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (12, 4, '\x9404d7ff6d09a2a06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (12, 5, '\x9405d7ff6d4004806b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f373534643435346337383733386264623637383430366436a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b27b2274657874223a2022656666656374227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f643835663562393165653838303631376266326533343665a46e616d65a473686970a9617267756d656e7473b37b2274657874223a20226f726465722032227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (12, 6, '\x9406d7ff6d4004806b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f373534643435346337383733386264623637383430366436a36b6579ba6337643263613232363066383963643533346231646565392d3501');
INSERT INTO treadle.events VALUES (12, 7, '\x9407d7ff6d4004806b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f643835663562393165653838303631376266326533343665a36b6579ba6337643263613232363066383963643533346231646565392d3601');
INSERT INTO treadle.events VALUES (12, 8, '\x9408d7ff6dd426606b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f373534643435346337383733386264623637383430366436a7636f6e74656e74b265666665637420697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (12, 9, '\x9409d7ff6dd426606b3bc55783a474797065b0746f6f6c5f696e746572727570746564a763616c6c5f6964bd63616c6c5f643835663562393165653838303631376266326533343665a6726561736f6eba746865206361727269657220646964206e6f7420616e7377657201');
INSERT INTO treadle.events VALUES (12, 10, '\x940ad7ff6dd426606b3bc55782a474797065ae6566666563745f756e6b6e6f776ea763616c6c5f6964bd63616c6c5f64383566356239316565383830363137626632653334366501');
INSERT INTO treadle.events VALUES (12, 11, '\x940bd7ff6dd426606b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f6b089a02752546a770656e64696e679182a46b696e64a6656666656374a26964bd63616c6c5f64383566356239316565383830363137626632653334366501');
INSERT INTO treadle.events VALUES (13, 1, '\x9401d7ff6e53e5806b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (13, 2, '\x9402d7ff6f8c65806b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b053656520746f206d79206f726465722e01');
INSERT INTO treadle.events VALUES (13, 3, '\x9403d7ff6f8c65806b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8343639373739636365303062366466653230313035313437a56167656e74a5636c65726baa726571756573745f6964a56669727374a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (13, 4, '\x9404d7ff6f8c65806b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (13, 5, '\x9405d7ff6fc910c06b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739284a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f643861656133613533616533366261653561316262363165a46e616d65a76c6f6f6b5f7570a9617267756d656e7473b47b2274657874223a2022617070726f766564227d84a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f653539383163623638363035373835313266353531303136a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226f726465722033227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (13, 6, '\x9406d7ff6fc910c06b3bc55783a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f643861656133613533616533366261653561316262363165a36b6579ba3436393737396363653030623664666532303130353134372d3501');
INSERT INTO treadle.events VALUES (13, 7, '\x9407d7ff6fc910c06b3bc55782a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f65353938316362363836303537383531326635353130313601');
INSERT INTO treadle.events VALUES (13, 8, '\x9408d7ff70aa77e06b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f643861656133613533616533366261653561316262363165a7636f6e74656e74b4617070726f76656420697320696e2073746f636b01');
INSERT INTO treadle.events VALUES (13, 9, '\x9409d7ff70aa77e06b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f73404ea4a8c155a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f65353938316362363836303537383531326635353130313601');
INSERT INTO treadle.events VALUES (13, 10, '\x940ad7ff70dafdc06b3bc55785a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f653539383163623638363035373835313266353531303136a776657264696374a7617070726f7665a26279a3616e6101');
INSERT INTO treadle.events VALUES (14, 1, '\x9401d7ff718d94806b3bc55781a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (14, 2, '\x9402d7ff7334ad006b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ba4861766520746865207465616d206c6f6f6b20666f722069742e01');
INSERT INTO treadle.events VALUES (14, 3, '\x9403d7ff7334ad006b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8616433646362663839363038376534343039346431303137a56167656e74a5636c65726ba662756467657481ae6d6f64656c5f726571756573747364a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (14, 4, '\x9404d7ff7334ad006b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (14, 5, '\x9405d7ff7520fc406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f353663303833646565303561343932376363643635613161a46e616d65a668656c706572a9617267756d656e7473d92b7b227461736b223a20224c6f6f6b20666f72206974222c20226261636b67726f756e64223a20747275657da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 6, '\x9406d7ff7520fc406b3bc55786a474797065ae6d656d6265725f73746172746564a763616c6c5f6964bd63616c6c5f353663303833646565303561343932376363643635613161a66d656d626572ba745f656561373832613235613833613165333362653464336533a56167656e74a668656c706572a47461736bab4c6f6f6b20666f72206974aa6261636b67726f756e64c301');
INSERT INTO treadle.events VALUES (14, 7, '\x9407d7ff7520fc406b3bc55783a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f353663303833646565303561343932376363643635613161a7636f6e74656e74d94b4d656d62657220745f65656137383261323561383361316533336265346433653320697320617420776f726b2c20616e642077696c6c2073656e6420796f7520697473207265706f72742e01');
INSERT INTO treadle.events VALUES (14, 8, '\x9408d7ff7520fc406b3bc55783a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f8096bb98c7e282a76d656d626572739185a26964ba745f656561373832613235613833613165333362653464336533a56167656e74a668656c706572a763616c6c5f6964bd63616c6c5f353663303833646565303561343932376363643635613161a77374617274656406aa6261636b67726f756e64c301');
INSERT INTO treadle.events VALUES (14, 9, '\x9409d7ff75b59b206b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a857616974696e672ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 10, '\x940ad7ff76cae3806b3bc55785a474797065af6d656d6265725f7265706f72746564a66d656d626572ba745f656561373832613235613833613165333362653464336533a763616c6c5f6964bd63616c6c5f353663303833646565303561343932376363643635613161a6737461747573a9636f6d706c65746564a67265706f7274af497420697320696e2073746f636b2e01');
INSERT INTO treadle.events VALUES (14, 11, '\x940bd7ff76cae3806b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f7cac083126e97901');
INSERT INTO treadle.events VALUES (14, 12, '\x940cd7ff76fc05a06b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ac49742069732074686572652ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 13, '\x940dd7ff76fc05a06b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f4a36e2eb1c432da66f7574707574ac49742069732074686572652e01');
INSERT INTO treadle.events VALUES (14, 14, '\x940ed7ff78113e606b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ae4e6f7720726566756e642069742e01');
INSERT INTO treadle.events VALUES (14, 15, '\x940fd7ff78113e606b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8383334616231316633643937313062396165613932363763a56167656e74a5636c65726ba662756467657481ae6d6f64656c5f726571756573747364a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (14, 16, '\x9410d7ff78113e606b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (14, 17, '\x9411d7ff78d0e4e06b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f313964333166353564356131656537373436383635333030a46e616d65a668656c706572a9617267756d656e7473b57b227461736b223a2022526566756e64206974227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (14, 18, '\x9412d7ff78d0e4e06b3bc55785a474797065ae6d656d6265725f73746172746564a763616c6c5f6964bd63616c6c5f313964333166353564356131656537373436383635333030a66d656d626572ba745f613465356232326263653730396162666536366634333430a56167656e74a668656c706572a47461736ba9526566756e6420697401');
INSERT INTO treadle.events VALUES (14, 19, '\x9413d7ff7acb2e406b3bc55785a474797065ae6d656d6265725f6368616e676564a66d656d626572ba745f613465356232326263653730396162666536366634333430a373657107a872756e6e61626c65c2a777616974696e67c301');
INSERT INTO treadle.events VALUES (14, 20, '\x9414d7ff7acb2e406b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f8758e219652bd4a770656e64696e679182a46b696e64a66d656d626572a26964ba745f61346535623232626365373039616266653636663433343001');
INSERT INTO treadle.events VALUES (15, 1, '\x9401d7ff75aea5e06b3bc55782a474797065ae7468726561645f63726561746564a46c656164a47465616d01');
INSERT INTO treadle.events VALUES (15, 2, '\x9402d7ff75aea5e06b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ab4c6f6f6b20666f7220697401');
INSERT INTO treadle.events VALUES (15, 3, '\x9403d7ff75aea5e06b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8363538363632333966323134306665343332656533323239a56167656e74a668656c706572aa726571756573745f6964a67461736b2036a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (15, 4, '\x9404d7ff75aea5e06b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (15, 5, '\x9405d7ff769126406b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874af497420697320696e2073746f636b2ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (15, 6, '\x9406d7ff769126406b3bc55784a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f6e4f765fd8adaca66f7574707574af497420697320696e2073746f636b2e01');
INSERT INTO treadle.events VALUES (16, 1, '\x9401d7ff79be42806b3bc55782a474797065ae7468726561645f63726561746564a46c656164a47465616d01');
INSERT INTO treadle.events VALUES (16, 2, '\x9402d7ff79be42806b3bc55782a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a9526566756e6420697401');
INSERT INTO treadle.events VALUES (16, 3, '\x9403d7ff79be42806b3bc55786a474797065ab72756e5f73746172746564a672756e5f6964b8646639343137343832616336323562623938363165383762a56167656e74a668656c706572aa726571756573745f6964a77461736b203138a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (16, 4, '\x9404d7ff79be42806b3bc55782a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (16, 5, '\x9405d7ff7a123e806b3bc55786a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f336365663833643666353963393838313463623866336639a46e616d65a6726566756e64a9617267756d656e7473b37b2274657874223a20226f726465722034227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3f1b866e43aa79bca677696e646f77ce000186a001');
INSERT INTO treadle.events VALUES (16, 6, '\x9406d7ff7a123e806b3bc55782a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f33636566383364366635396339383831346362386633663901');
INSERT INTO treadle.events VALUES (16, 7, '\x9407d7ff7a123e806b3bc55784a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f56f0068db8bac7a770656e64696e679182a46b696e64a8617070726f76616ca26964bd63616c6c5f33636566383364366635396339383831346362386633663901');
INSERT INTO treadle.events VALUES (17, 1, '\x9401d7ff077760806b3bc56582a474797065ae7468726561645f63726561746564a76163636f756e74a3616e6101');
INSERT INTO treadle.events VALUES (17, 2, '\x9402d7ff077760806b3bc56582a474797065ad72756e6e65725f63686f73656ea56167656e74a7737570706f727401');
INSERT INTO treadle.events VALUES (17, 3, '\x9403d7ff09e69b606b3bc56582a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b24120746872656164206f66206d79206f776e01');
INSERT INTO treadle.events VALUES (17, 4, '\x9404d7ff0a43fda06b3bc56585a474797065ab72756e5f73746172746564a672756e5f6964b8376134623466343834323066636232326264363563306436a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (17, 5, '\x9405d7ff0a43fda06b3bc56582a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (17, 6, '\x9406d7ff0be970406b3bc56586a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874b76563686f204120746872656164206f66206d79206f776ea56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3eef75104d551d69a677696e646f77ce0098968001');
INSERT INTO treadle.events VALUES (17, 7, '\x9407d7ff0be970406b3bc56584a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a77365636f6e6473cb3f7c432ca57a786ca66f7574707574b76563686f204120746872656164206f66206d79206f776e01');
INSERT INTO treadle.events VALUES (18, 1, '\x9401d7ff10fb1b606b3bc56582a474797065ae7468726561645f63726561746564a46e6f6465b26e5f6162373236643432326532313363633001');
INSERT INTO treadle.events VALUES (18, 2, '\x9402d7ff10fb1b606b3bc56582a474797065ad72756e6e65725f63686f73656ea56167656e74a7737570706f727401');
INSERT INTO treadle.events VALUES (18, 3, '\x9403d7ff11c2b1206b3bc56582a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874a46661696c01');
INSERT INTO treadle.events VALUES (18, 4, '\x9404d7ff136bfc206b3bc56586a474797065ab72756e5f73746172746564a672756e5f6964b8626162646339663736333235663631343439386165613335a56167656e74a7737570706f7274aa726571756573745f6964d9203035663363653739306261393961353638306431383138333735323233646265a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (18, 5, '\x9405d7ff136bfc206b3bc56582a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (18, 6, '\x9406d7ff13a76ee06b3bc56582a474797065ac6d6f64656c5f6661696c6564a56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (18, 7, '\x9407d7ff13a76ee06b3bc56584a474797065a972756e5f656e646564a6737461747573a66661696c6564a77365636f6e6473cb3f50624dd2f1a9fca56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (18, 8, '\x9408d7ff18a999406b3bc56582a474797065b0726573756d655f726571756573746564a26279a56f776e657201');
INSERT INTO treadle.events VALUES (18, 9, '\x9409d7ff1a2953a06b3bc56585a474797065ab72756e5f73746172746564a672756e5f6964b8633138326363623031626361316130643166393139396135a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (18, 10, '\x940ad7ff1a2953a06b3bc56582a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb000000000000000001');
INSERT INTO treadle.events VALUES (18, 11, '\x940bd7ff1d039cc06b3bc56582a474797065ac6d6f64656c5f6661696c6564a56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (18, 12, '\x940cd7ff1d039cc06b3bc56584a474797065a972756e5f656e646564a6737461747573a66661696c6564a77365636f6e6473cb3f889374bc6a7efaa56572726f7282a4636f6465ae6d6f64656c5f72656a6563746564a76d657373616765b473637269707465643a20697420697320646f776e01');
INSERT INTO treadle.events VALUES (19, 1, '\x9401d7ff23e7a6806b3bc56581a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (19, 2, '\x9402d7ff23e7a6806b3bc56582a474797065ad72756e6e65725f63686f73656ea56167656e74a7737570706f727401');
INSERT INTO treadle.events VALUES (19, 3, '\x9403d7ff2b41e9e06b3bc56582a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874ac686f6c64206f72646572203501');
INSERT INTO treadle.events VALUES (19, 4, '\x9404d7ff30a33ba06b3bc56585a474797065ab72756e5f73746172746564a672756e5f6964b8343637356561353332613963326138363765373838623730a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (19, 5, '\x9405d7ff30a33ba06b3bc56582a474797065af6d6f64656c5f726571756573746564a77365636f6e6473cb3f1a36e2eb1c432d01');
INSERT INTO treadle.events VALUES (19, 6, '\x9406d7ff3476d8e06b3bc56586a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f393831306662343239333663653335383831663864376435a46e616d65a4686f6c64a9617267756d656e7473b37b2274657874223a20226f726465722035227da56d6f64656ca87363726970746564a6746f6b656e7382a5696e7075740aa66f757470757405a8636f73745f757364cb3eef75104d551d69a677696e646f77ce0098968001');
INSERT INTO treadle.events VALUES (19, 7, '\x9407d7ff3476d8e06b3bc56583a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f393831306662343239333663653335383831663864376435a36b6579ba3436373565613533326139633261383637653738386237302d3601');
INSERT INTO treadle.events VALUES (19, 8, '\x9408d7ff585a97606b3bc56685a474797065ab72756e5f73746172746564a672756e5f6964b8323938333139623135303963623562343939386366396337a56167656e74a7737570706f7274a77365636f6e6473cb0000000000000000a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (19, 9, '\x9409d7ff585a97606b3bc56682a474797065ae6566666563745f756e6b6e6f776ea763616c6c5f6964bd63616c6c5f39383130666234323933366365333538383166386437643501');
INSERT INTO treadle.events VALUES (19, 10, '\x940ad7ff585a97606b3bc56684a474797065a972756e5f656e646564a6737461747573a67061726b6564a77365636f6e6473cb3f1a36e2eb1c432da770656e64696e679182a46b696e64a6656666656374a26964bd63616c6c5f39383130666234323933366365333538383166386437643501');
INSERT INTO treadle.events VALUES (20, 1, '\x9401d7ff64a4f4206b3bc56682a474797065ae7468726561645f63726561746564a46e6f6465b26e5f6162373236643432326532313363633001');
INSERT INTO treadle.events VALUES (20, 2, '\x9402d7ff64a4f4206b3bc56684a474797065ad72756e6e65725f63686f73656ea56167656e74a466616b65a3636c6981a8696e7374616e6365a5757375616ca6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (20, 3, '\x9403d7ffc7b01e006b3bc56882a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d9727468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab963b207573652031323020302e323501');
INSERT INTO treadle.events VALUES (20, 4, '\x9404d7ffc96dac806b3bc56884a474797065ab72756e5f73746172746564a672756e5f6964b8633535633365386566373465616166613165316631373566a56167656e74a466616b65a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (20, 5, '\x9405d7ffca2e8b806b3bc56886a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92431306336383139632d633533342d346266642d386561372d303034636431396261643133a7726573756d6564c2a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (20, 6, '\x9406d7ffca2e8b806b3bc56882a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92431306336383139632d633533342d346266642d386561372d303034636431396261643133a47475726e0301');
INSERT INTO treadle.events VALUES (20, 7, '\x9407d7ffce0584206b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a9726561736f6e696e67a474657874a3486d2ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 8, '\x9408d7ffce0584206b3bc56882a474797065ac706c616e5f6368616e676564a573746570739182a7636f6e74656e74a74d656e64206974a6737461747573ab696e5f70726f677265737301');
INSERT INTO treadle.events VALUES (20, 9, '\x9409d7ffce0584206b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f653362633433356539613066383630313238356661663165a46e616d65a465646974a9617267756d656e7473d9317b2264696666223a222d2d2d20524541444d455c6e2b2b2b20524541444d455c6e40405c6e20615c6e2d625c6e2b63227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 10, '\x940ad7ffd1746c206b3bc56883a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f653362633433356539613066383630313238356661663165a472756c65d930656469742066696c657320696e2069747320666f6c6465722c2061706172742066726f6d2068696464656e206f6e657301');
INSERT INTO treadle.events VALUES (20, 11, '\x940bd7ffd83c04a06b3bc56886a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f653362633433356539613066383630313238356661663165a776657264696374a7617070726f7665a26279a56f776e6572a56772616e74b2675f3166323237666538393335363830303201');
INSERT INTO treadle.events VALUES (20, 12, '\x940cd7ffda6d7b006b3bc56883a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f653362633433356539613066383630313238356661663165a36b6579bd63616c6c5f65336263343335653961306638363031323835666166316501');
INSERT INTO treadle.events VALUES (20, 13, '\x940dd7ffdf9648006b3bc56884a474797065ac66696c655f6368616e676564a763616c6c5f6964bd63616c6c5f653362633433356539613066383630313238356661663165a470617468a6524541444d45a464696666ab40400a20610a2d620a2b6301');
INSERT INTO treadle.events VALUES (20, 14, '\x940ed7ffdf9648006b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f653362633433356539613066383630313238356661663165a7636f6e74656e74b6636f6d706c657465643a204564697420524541444d4501');
INSERT INTO treadle.events VALUES (20, 15, '\x940fd7ffe06262006b3bc56885a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364cb3fd0000000000000a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 16, '\x9410d7ffe06262006b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874d93a4772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab96a56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 17, '\x9411d7ffe06262006b3bc56885a474797065ae75736167655f7265706f72746564a47573656478a473697a65cd03e8a8636f73745f757364cb0000000000000000a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 18, '\x9412d7ffe06262006b3bc56886a474797065ae75736167655f7265706f72746564a47573656478a473697a65cd03e8a8636f73745f757364cb0000000000000000a9746f74616c5f757364cb3fd0000000000000a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (20, 19, '\x9413d7ffe06262006b3bc56884a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676503a77365636f6e6473cb3fb64c2f837b4a2301');
INSERT INTO treadle.events VALUES (20, 20, '\x9414d7ffe4e922a06b3bc56882a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874d94663616c6c732033333b2063616c6c206c733b2061736b206c73202d6c3b206d6f64652061636365707445646974733b207761697420737465703b20736179204d656e6465642e01');
INSERT INTO treadle.events VALUES (20, 21, '\x9415d7ffe620f6c06b3bc56882a474797065ac7475726e5f73746172746564a3636c6987a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92431306336383139632d633533342d346266642d386561372d303034636431396261643133a47475726e14a47573656478a473697a65cd03e8a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 22, '\x9416d7ffe7c0fac06b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f346436386536623234356466643866653262363162313865a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 23, '\x9417d7ffe7c0fac06b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f346436386536623234356466643866653262363162313865a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 24, '\x9418d7ffead7b0a06b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f623530363836613861316637323238343436623539643566a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 25, '\x9419d7ffead7b0a06b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f623530363836613861316637323238343436623539643566a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 26, '\x941ad7ffeb9c29806b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323263353566353665376364316530643061336432626530a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 27, '\x941bd7ffeb9c29806b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323263353566353665376364316530643061336432626530a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 28, '\x941cd7ffeb9c29806b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f383265656637343836333236656636326161656133633233a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 29, '\x941dd7ffeb9c29806b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f383265656637343836333236656636326161656133633233a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 30, '\x941ed7ffeb9c29806b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f366564643435663836623431613431393631653834333861a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 31, '\x941fd7ffeb9c29806b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f366564643435663836623431613431393631653834333861a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 32, '\x9420d7ffeb9c29806b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f383364363736353930666562323238333363396431656433a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 33, '\x9421d7ffeb9c29806b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f383364363736353930666562323238333363396431656433a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 34, '\x9422d7ffeb9c29806b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323634393038636633626338386363333333353464633734a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 35, '\x9423d7ffeb9c29806b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323634393038636633626338386363333333353464633734a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 36, '\x9424d7ffec8919c06b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f356535386633623565643863356130616234333865333166a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 37, '\x9425d7ffec8919c06b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f356535386633623565643863356130616234333865333166a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 38, '\x9426d7ffece60ea06b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f346534306239663232613835386332656265376464373134a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 39, '\x9427d7ffece60ea06b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f346534306239663232613835386332656265376464373134a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 40, '\x9428d7ffed3fe6a06b3bc56885a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f346263656266393334396166633636376138643661326435a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 41, '\x9429d7ffed3fe6a06b3bc56883a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f346263656266393334396166633636376138643661326435a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 42, '\x942ad7ff009961a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f643065633731653931333336616161623061666636386330a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 43, '\x942bd7ff009961a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f643065633731653931333336616161623061666636386330a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 44, '\x942cd7ff009961a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363365303964616237666666373565313030623536653666a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 45, '\x942dd7ff009961a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363365303964616237666666373565313030623536653666a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 46, '\x942ed7ff00f656806b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f326237643163633931306133373739396534393530643233a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 47, '\x942fd7ff00f656806b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f326237643163633931306133373739396534393530643233a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 48, '\x9430d7ff013737e06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f303139633031666432616134616461306533313062313531a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 49, '\x9431d7ff013737e06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f303139633031666432616134616461306533313062313531a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 50, '\x9432d7ff017980a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f393839326465613336616436373261343762383538323138a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 51, '\x9433d7ff017980a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f393839326465613336616436373261343762383538323138a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 52, '\x9434d7ff0261fc406b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f623166626266343130653036663539623439626234626331a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 53, '\x9435d7ff0261fc406b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f623166626266343130653036663539623439626234626331a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 54, '\x9436d7ff0261fc406b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f373132383465326233626266616430363133653836316664a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 55, '\x9437d7ff0261fc406b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f373132383465326233626266616430363133653836316664a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 56, '\x9438d7ff02e526606b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363062316363306439626331613265323964393135386666a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 57, '\x9439d7ff02e526606b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363062316363306439626331613265323964393135386666a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 58, '\x943ad7ff03e698a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f306230646638336463356134633835313165663365356361a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 59, '\x943bd7ff03e698a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f306230646638336463356134633835313165663365356361a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 60, '\x943cd7ff03e698a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f613263656531383238313733613538333837643766373830a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 61, '\x943dd7ff03e698a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f613263656531383238313733613538333837643766373830a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 62, '\x943ed7ff066f76006b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f653566333738663337356435343137393362313334353232a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 63, '\x943fd7ff066f76006b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f653566333738663337356435343137393362313334353232a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 64, '\x9440d7ff078683806b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363131326638646530386461373266616537336265323839a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 65, '\x9441d7ff078683806b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363131326638646530386461373266616537336265323839a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 66, '\x9442d7ff078683806b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f326139323734386562663165346334633862316563623939a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 67, '\x9443d7ff078683806b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f326139323734386562663165346334633862316563623939a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 68, '\x9444d7ff078683806b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f326238386635636466383663666238353039353237636337a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 69, '\x9445d7ff078683806b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f326238386635636466383663666238353039353237636337a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 70, '\x9446d7ff078683806b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f353233373330376438376161346531323836353734663633a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 71, '\x9447d7ff078683806b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f353233373330376438376161346531323836353734663633a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 72, '\x9448d7ff08deb0e06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323761653037643463343034666363383231353931656431a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 73, '\x9449d7ff08deb0e06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323761653037643463343034666363383231353931656431a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 74, '\x944ad7ff09af10a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f663464366338323131623765366635336330636439383438a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 75, '\x944bd7ff09af10a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f663464366338323131623765366635336330636439383438a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 76, '\x944cd7ff09af10a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363533396632356339363533613230616335623663336137a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 77, '\x944dd7ff09af10a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363533396632356339363533613230616335623663336137a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 78, '\x944ed7ff0bf900a06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f666532633937366162623438393335646338636133653535a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 79, '\x944fd7ff0bf900a06b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f666532633937366162623438393335646338636133653535a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 80, '\x9450d7ff0cc48e006b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f373333393533636632373335323362323137383634366332a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 81, '\x9451d7ff0cc48e006b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f373333393533636632373335323362323137383634366332a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 82, '\x9452d7ff0cc48e006b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363535363863623866306133373864353938323435666536a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 83, '\x9453d7ff0cc48e006b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363535363863623866306133373864353938323435666536a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 84, '\x9454d7ff0cc48e006b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f646137306237353561386133643733323432653062636136a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 85, '\x9455d7ff0cc48e006b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f646137306237353561386133643733323432653062636136a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 86, '\x9456d7ff0cc48e006b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f323661663863633936376662353136616662386563383662a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a223333227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 87, '\x9457d7ff0cc48e006b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f323661663863633936376662353136616662386563383662a7636f6e74656e74d9647878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787878787801');
INSERT INTO treadle.events VALUES (20, 88, '\x9458d7ff0cc48e006b3bc56982a474797065af7475726e5f70726f67726573736564a3636c6987a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92431306336383139632d633533342d346266642d386561372d303034636431396261643133a47475726e14a47573656478a473697a65cd03e8a9746f74616c5f757364cb3fd000000000000001');
INSERT INTO treadle.events VALUES (20, 89, '\x9459d7ff0d02b0406b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739184a474797065a9746f6f6c5f63616c6ca26964bd63616c6c5f363162373733643039353234663463326239393261323733a46e616d65a765786563757465a9617267756d656e7473b07b22636f6d6d616e64223a226c73227da56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 90, '\x945ad7ff0e4fe1206b3bc56984a474797065ac63616c6c5f72657669736564a763616c6c5f6964bd63616c6c5f363162373733643039353234663463326239393261323733a4746f6f6ca765786563757465a9617267756d656e7473b37b22636f6d6d616e64223a226c73202d6c227d01');
INSERT INTO treadle.events VALUES (20, 91, '\x945bd7ff0e4fe1206b3bc56983a474797065b2617070726f76616c5f726571756573746564a763616c6c5f6964bd63616c6c5f363162373733643039353234663463326239393261323733a472756c65d92e63616c6c206578656375746520776974682065786163746c79207b22636f6d6d616e64223a20226c73202d6c227d01');
INSERT INTO treadle.events VALUES (20, 92, '\x945cd7ff11ab8f406b3bc56986a474797065a8616e737765726564a46b696e64a8617070726f76616ca763616c6c5f6964bd63616c6c5f363162373733643039353234663463326239393261323733a776657264696374a7617070726f7665a26279a56f776e6572a56772616e74b2675f3036383465333032353535653439383501');
INSERT INTO treadle.events VALUES (20, 93, '\x945dd7ff15994c006b3bc56983a474797065ac746f6f6c5f73746172746564a763616c6c5f6964bd63616c6c5f363162373733643039353234663463326239393261323733a36b6579bd63616c6c5f36316237373364303935323466346332623939326132373301');
INSERT INTO treadle.events VALUES (20, 94, '\x945ed7ff185a7f406b3bc56983a474797065ad746f6f6c5f66696e6973686564a763616c6c5f6964bd63616c6c5f363162373733643039353234663463326239393261323733a7636f6e74656e74b0636f6d706c657465643a206c73202d6c01');
INSERT INTO treadle.events VALUES (20, 95, '\x945fd7ff185a7f406b3bc56982a474797065ac6d6f64655f6368616e676564a46d6f6465ab616363657074456469747301');
INSERT INTO treadle.events VALUES (20, 96, '\x9460d7ff19b75fc06b3bc56983a474797065b26d696c6573746f6e655f7265706f72746564a773756d6d617279a848616c6620776179a870726f6772657373cb3fe000000000000001');
INSERT INTO treadle.events VALUES (20, 97, '\x9461d7ff1eafd5c06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874a74d656e6465642ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (20, 98, '\x9462d7ff1eafd5c06b3bc56986a474797065ae75736167655f7265706f72746564a47573656478a473697a65cd03e8a8636f73745f757364cb0000000000000000a9746f74616c5f757364cb3fd0000000000000a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (20, 99, '\x9463d7ff1eafd5c06b3bc56984a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676514a77365636f6e6473cb3fc46dc5d638865901');
INSERT INTO treadle.events VALUES (20, 100, '\x9464d7ff262263e06b3bc56983a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a26279a56f776e657201');
INSERT INTO treadle.events VALUES (20, 101, '\x9465d7ff262263e06b3bc56983a474797065ad73746174655f6368616e676564a6616374696f6ea868616e645f6f6666a26279a56f776e657201');
INSERT INTO treadle.events VALUES (20, 102, '\x9466d7ff262263e06b3bc56984a474797065af68616e646f66665f7772697474656ea470617468d92a7769702f73657373696f6e732f745f373937663838323330633633346134382d68616e646f66662e6d64a26279a56f776e6572a6646967657374d920356431306231323835316132666462613139343264353161656362663666613301');
INSERT INTO treadle.events VALUES (20, 103, '\x9467d7ff603a47006b3bc56984a474797065ad73746174655f6368616e676564a6616374696f6ea8636f6e74696e7565a26279a56f776e6572a9746f5f746872656164b2745f3934313261613963613231353131323501');
INSERT INTO treadle.events VALUES (20, 104, '\x9468d7ff603a47006b3bc56984a474797065af68616e646f66665f7772697474656ea470617468d92a7769702f73657373696f6e732f745f373937663838323330633633346134382d68616e646f66662e6d64a26279a56f776e6572a6646967657374d920356431306231323835316132666462613139343264353161656362663666613301');
INSERT INTO treadle.events VALUES (21, 1, '\x9401d7ff688eb9406b3bc56983a474797065ae7468726561645f63726561746564a46e616d65d9417468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682ce280a6a46e6f6465b26e5f6162373236643432326532313363633001');
INSERT INTO treadle.events VALUES (21, 2, '\x9402d7ff688eb9406b3bc56984a474797065ad72756e6e65725f63686f73656ea56167656e74a466616b65a3636c6982a8696e7374616e6365a5757375616ca46d6f6465ab6163636570744564697473a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (21, 3, '\x9403d7ff688eb9406b3bc56985a474797065b6636f6e74696e7565645f66726f6d5f68616e646f6666a6736f75726365a773756d6d617279a470617468d92a7769702f73657373696f6e732f745f373937663838323330633633346134382d68616e646f66662e6d64a6746872656164b2745f37393766383832333063363334613438a56d6f64657381a466616b65ab616363657074456469747301');
INSERT INTO treadle.events VALUES (21, 4, '\x9404d7ff688eb9406b3bc56982a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874da03ca596f75206172652074616b696e67206f76657220776f726b20746861742077617320626567756e20696e20616e6f7468657220636f6e766572736174696f6e2e2042656c6f77206973206974732068616e646f66662e20436865636b20697420616761696e7374207468652066696c6573206173207468657920617265206e6f772c20616e6420646f206e6f7420726570656174207768617420686173206265656e20646f6e652e205468656e206361727279206f6e207769746820776861746576657220697320756e66696e69736865643b206966206e6f7468696e672069732c2073617920696e206120666577206c696e65732077686572652074686520776f726b207374616e64732e0a0a23207468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682ce280a60a0a2d205468726561643a20745f373937663838323330633633346134380a2d204e6f64653a205468c3a969c3a87265730a2d2052756e6e65723a2066616b650a2d20496e7374616e63653a20757375616c0a2d204d6f64653a2061636365707445646974730a2d204465766963653a206c6170746f700a2d205772697474656e3a20323032372d30312d30345431363a31343a33335a0a0a23232052657175657374730a0a23232320310a0a7468696e6b20486d2e3b20706c616e204d656e642069743b206564697420524541444d453b20736179204772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab963b207573652031323020302e32350a0a23232320320a0a63616c6c732033333b2063616c6c206c733b2061736b206c73202d6c3b206d6f64652061636365707445646974733b207761697420737465703b20736179204d656e6465642e0a0a232320506c616e0a0a2d205b205d204d656e642069742028696e2070726f6772657373290a0a2323204c617465737420616e73776572730a0a4772c3bcc39f6520617573205ac3bc726963682c20d187d0b0d0b9d0bdd0b8d0ba2c20e8bf94e593812c20d8a5d8a8d8b1d98ad98220f09fab960a0a2d2d2d0a0a4d656e6465642e0a0a23232046696c6573206368616e6765640a0a2d20524541444d450a0a2323204769740a0a2d204272616e63683a206d61696e0a2d20436f6d6d69743a203864323366393363643262666430636530393231303036346366366330393539383135313436613920426567696e0a0a2323204f70656e207175657374696f6e730a0a4e6f6e652e0a01');
INSERT INTO treadle.events VALUES (21, 5, '\x9405d7ff6acffe806b3bc56984a474797065ab72756e5f73746172746564a672756e5f6964b8363634626531626233373737333835616530666463363863a56167656e74a466616b65a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (21, 6, '\x9406d7ff6c5b9fc06b3bc56986a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92435376139336432352d336239302d343236642d393939322d356331383438643038666163a7726573756d6564c2a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (21, 7, '\x9407d7ff6c5b9fc06b3bc56982a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92435376139336432352d336239302d343236642d393939322d356331383438643038666163a47475726e0401');
INSERT INTO treadle.events VALUES (21, 8, '\x9408d7ff706aafc06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874aa74616b656e206f766572a56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (21, 9, '\x9409d7ff706aafc06b3bc56985a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364c0a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (21, 10, '\x940ad7ff706aafc06b3bc56984a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676504a77365636f6e6473cb3f80ff972474538f01');
INSERT INTO treadle.events VALUES (21, 11, '\x940bd7ffcfaaf6c06b3bc56a83a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a26279a873687574646f776e01');
INSERT INTO treadle.events VALUES (22, 1, '\x9401d7ff7654b9806b3bc56981a474797065ae7468726561645f6372656174656401');
INSERT INTO treadle.events VALUES (22, 2, '\x9402d7ff7654b9806b3bc56984a474797065ad72756e6e65725f63686f73656ea56167656e74a466616b65a3636c6981a8696e7374616e6365a5757375616ca6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (22, 3, '\x9403d7ff96071ac06b3bc56982a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b773617920546865206b6574746c652069732066696e652e01');
INSERT INTO treadle.events VALUES (22, 4, '\x9404d7ff978abd206b3bc56984a474797065ab72756e5f73746172746564a672756e5f6964b8376539376439353331343931323561316239653236316339a56167656e74a466616b65a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (22, 5, '\x9405d7ff98490be06b3bc56986a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92463636261353962652d343263362d343933382d616334612d393534376635393430663365a7726573756d6564c2a6666f6c646572d93a2f746d702f74726561646c652d73746f7265642f686f6d65206f66206c6170746f702f776f726b2f745f63353831626638396462643931646565a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (22, 6, '\x9406d7ff98490be06b3bc56982a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92463636261353962652d343263362d343933382d616334612d393534376635393430663365a47475726e0301');
INSERT INTO treadle.events VALUES (22, 7, '\x9407d7ff9cad11e06b3bc56985a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874b3546865206b6574746c652069732066696e652ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (22, 8, '\x9408d7ff9cad11e06b3bc56985a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364c0a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (22, 9, '\x9409d7ff9cad11e06b3bc56984a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676503a77365636f6e6473cb3f8c432ca57a786c01');
INSERT INTO treadle.events VALUES (22, 10, '\x940ad7ffa15312806b3bc56982a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874b76572726f72202d333236303320726174655f6c696d697401');
INSERT INTO treadle.events VALUES (22, 11, '\x940bd7ffa2d50f006b3bc56982a474797065ac7475726e5f73746172746564a3636c6984a8696e7374616e6365a5757375616ca46d6f6465a764656661756c74a773657373696f6ed92463636261353962652d343263362d343933382d616334612d393534376635393430663365a47475726e0a01');
INSERT INTO treadle.events VALUES (22, 12, '\x940cd7ffbcd697206b3bc56985a474797065aa7475726e5f656e646564a6737461747573a66661696c6564a76d6573736167650aa56572726f7282a4636f6465ac726174655f6c696d69746564a76d657373616765ad49742077656e742077726f6e67a77365636f6e6473cb3f647ae147ae147b01');
INSERT INTO treadle.events VALUES (22, 13, '\x940dd7ffbcd697206b3bc56984a474797065a972756e5f656e646564a6737461747573a66661696c6564a56572726f7282a4636f6465ac726174655f6c696d69746564a76d657373616765ad49742077656e742077726f6e67a26279a672756e6e657201');
INSERT INTO treadle.events VALUES (23, 1, '\x9401d7ffda67be406b3bc56983a474797065ae7468726561645f63726561746564a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46e6f6465b26e5f6162373236643432326532313363633001');
INSERT INTO treadle.events VALUES (23, 2, '\x9402d7ffda67be406b3bc56985a474797065af7265706f7274696e675f626567616ea56167656e74a6636c61756465a6646576696365a66c6170746f70a26279a4686f6f6ba67265706f727481a6686f6f6b6564c301');
INSERT INTO treadle.events VALUES (23, 3, '\x9403d7ffdfc017206b3bc56984a474797065ad7461736b5f7265706f72746564a67265706f727484a776657273696f6e02a672756e5f6964b8306366303436333238356536613865333265346435343439a96175746f6d61746963c3a6686f6f6b6564c3a26279a4686f6f6ba670726f6d7074b244657363616c6520746865206b6574746c6501');
INSERT INTO treadle.events VALUES (23, 4, '\x9404d7ff161012406b3bc56a84a474797065ad737465705f7265706f72746564a67265706f727484a776657273696f6e03a672756e5f6964b8306366303436333238356536613865333265346435343439a96175746f6d61746963c3a6686f6f6b6564c3a26279a4686f6f6ba773756d6d617279b2426173683a206d616b652064657363616c6501');
INSERT INTO treadle.events VALUES (23, 5, '\x9405d7ff389ccc406b3bc56a84a474797065ac656e645f7265706f72746564a76f7574636f6d65a9636f6d706c65746564a26279a4686f6f6ba773756d6d617279a944657363616c65642e01');
INSERT INTO treadle.events VALUES (23, 6, '\x9406d7ff579b6de06b3bc56a82a474797065ae636c69656e745f6368616e676564a86174746163686564c201');
INSERT INTO treadle.events VALUES (23, 7, '\x9407d7ff73e5ccc06b3bc56a84a474797065aa74616b656e5f6f766572a56167656e74a6636c61756465a3636c6982a46d6f6465a764656661756c74a773657373696f6ea762792d68616e64a26279a56f776e657201');
INSERT INTO treadle.events VALUES (23, 8, '\x9408d7ff752532606b3bc56a82a474797065ac757365725f6d657373616765a570617274739182a474797065a474657874a474657874af7361792044726976656e206e6f772e01');
INSERT INTO treadle.events VALUES (23, 9, '\x9409d7ff78b50fe06b3bc56a84a474797065ab72756e5f73746172746564a672756e5f6964b8343138373566346133346630356237316135376237373435a56167656e74a6636c61756465a6646576696365a66c6170746f7001');
INSERT INTO treadle.events VALUES (23, 10, '\x940ad7ff7b5f11a06b3bc56a86a474797065b3636f6e766572736174696f6e5f6f70656e6564a773657373696f6ed92437323236323834652d326631632d343764662d623831372d353036363138326230376161a7726573756d6564c2a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a46d6f6465a764656661756c74a56d6f64656ca5736d616c6c01');
INSERT INTO treadle.events VALUES (23, 11, '\x940bd7ff7b5f11a06b3bc56a83a474797065b6636f6e74696e7565645f66726f6d5f68616e646f6666a6736f75726365aa7472616e736372697074a6726561736f6eb25265736f75726365206e6f7420666f756e6401');
INSERT INTO treadle.events VALUES (23, 12, '\x940cd7ff7b5f11a06b3bc56a82a474797065ac7475726e5f73746172746564a3636c6983a46d6f6465a764656661756c74a773657373696f6ed92437323236323834652d326631632d343764662d623831372d353036363138326230376161a47475726e0801');
INSERT INTO treadle.events VALUES (23, 13, '\x940dd7ff80df93c06b3bc56a85a474797065ad6d6f64656c5f7265706c696564a570617274739182a474797065a474657874a474657874ab44726976656e206e6f772ea56d6f64656ca5736d616c6ca6746f6b656e7380a66f726967696ea3636c6901');
INSERT INTO treadle.events VALUES (23, 14, '\x940ed7ff80df93c06b3bc56a85a474797065ae75736167655f7265706f72746564a47573656400a473697a65c0a8636f73745f757364cb0000000000000000a6746f6b656e7382a5696e70757464a66f75747075740a01');
INSERT INTO treadle.events VALUES (23, 15, '\x940fd7ff80df93c06b3bc56a84a474797065aa7475726e5f656e646564a6737461747573a9636f6d706c65746564a76d65737361676508a77365636f6e6473cb3f861e4f765fd8ae01');
INSERT INTO treadle.events VALUES (23, 16, '\x9410d7ffcf3f3ca06b3bc56a83a474797065a972756e5f656e646564a6737461747573a9636f6d706c65746564a26279a873687574646f776e01');
INSERT INTO treadle.events VALUES (24, 1, '\x9401d7ff913db3a06b3bc56a85a474797065ae7468726561645f63726561746564a46e616d65b2496e76656e7461697265206427c3a974c3a9a6666f6c646572b82f746d702f74726561646c652d73746f7265642f73686f70a76163636f756e74a56f776e6572a46e6f6465b26e5f6162373236643432326532313363633001');
INSERT INTO treadle.events VALUES (24, 2, '\x9402d7ff913db3a06b3bc56a85a474797065af7265706f7274696e675f626567616ea56167656e74a6746573746572a6646576696365a66c6170746f70a26279a56167656e74a67265706f72748001');
INSERT INTO treadle.events VALUES (24, 3, '\x9403d7ff954ddce06b3bc56a84a474797065ad7461736b5f7265706f72746564a67265706f727482a776657273696f6e02a672756e5f6964b8336333333165386334653531326234326339343832306238a26279a56167656e74a47461736baf436f756e74207468652073746f636b01');
INSERT INTO treadle.events VALUES (24, 4, '\x9404d7ff9c0112a06b3bc56a84a474797065ac656e645f7265706f72746564a76f7574636f6d65a9636f6d706c65746564a26279a56167656e74a773756d6d617279a8436f756e7465642e01');
INSERT INTO treadle.events VALUES (24, 5, '\x9405d7ff9ed1d6406b3bc56a84a474797065ad7461736b5f7265706f72746564a67265706f727482a776657273696f6e04a672756e5f6964b8616238326337646135613365353430663039393432386463a26279a56167656e74a47461736bae436f756e7420697420616761696e01');
INSERT INTO treadle.events VALUES (24, 6, '\x9406d7ffa27c02206b3bc56a85a474797065ad737465705f7265706f72746564a67265706f727482a776657273696f6e05a672756e5f6964b8616238326337646135613365353430663039393432386463a26279a56167656e74a773756d6d617279a75368656c662031a870726f6772657373cb3fd000000000000001');


--
-- Data for Name: grants; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.grants VALUES ('g_0684e302555e4985', 'owner', 't_797f88230c634a48', NULL, 'fake', 'call execute with exactly {"command": "ls -l"}', 'owner', 1799079273.074099);
INSERT INTO treadle.grants VALUES ('g_1f227fe893568002', 'owner', NULL, 'n_ab726d422e213cc0', 'fake', 'edit files in its folder, apart from hidden ones', 'owner', 1799079272.90694);


--
-- Data for Name: meta; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.meta VALUES (1, 'treadle_6513a3a4890a32ddaf0b6c2939266c9b');


--
-- Data for Name: mirrors; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.mirrors VALUES ('n_ab726d422e213cc0', 'laptop', '/tmp/treadle-stored/shop');


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.nodes VALUES ('n_ab726d422e213cc0', 'owner', 'Théières');
INSERT INTO treadle.nodes VALUES ('n_c7cbd2a7770d7482', 'owner', 'Shelved');


--
-- Data for Name: pgqueuer; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.pgqueuer VALUES (1, 0, NULL, '2027-01-04 16:14:38.349489+00', '2027-01-04 16:14:38.349489+00', '2027-01-04 16:14:38.349489+00', '2027-01-04 16:14:38.349489+00', 'queued', 'clerk', '13', '\x5b22617070726f766564222c20226d61696e225d', NULL, 0, NULL);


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

INSERT INTO treadle.receipts VALUES ('account owner', '\x72b92d3a1a3b039a86817bb95cecb737', '\x93c41005f3ce790ba99a5680d1818375223dbeccc8c48f7b22737461747573223a226661696c6564222c227468726561645f6964223a22745f336133323533393832626630633437656535643137383061222c226272616e6368223a226d61696e222c226572726f72223a7b22636f6465223a226d6f64656c5f72656a6563746564222c226d657373616765223a2273637269707465643a20697420697320646f776e227d7d', 't_3a3253982bf0c47ee5d1780a', 1799165669.0833545);
INSERT INTO treadle.receipts VALUES ('account owner', '\xb9a0b9b11888ee6cfe8a863a64a53e61', '\x86a97468726561645f6964b2745f33613061343166333938306237643232a672756e5f6964c0a57374617465ac5448524541445f5245414459ad73746174655f76657273696f6e01b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', 't_3a0a41f3980b7d22', 1801671274.6046925);
INSERT INTO treadle.receipts VALUES ('http 4c304bac4e5654cf38f2b31a7734204f', '\x1ded008ab832dd763db44992b0aa5bfe', '\x86a97468726561645f6964b2745f33613061343166333938306237643232a672756e5f6964b8336333333165386334653531326234326339343832306238a57374617465a752554e4e494e47ad73746174655f76657273696f6e02b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('http 4c304bac4e5654cf38f2b31a7734204f', '\x7130191797a635b2ef0e0c312a48bafb', '\x86a97468726561645f6964b2745f33613061343166333938306237643232a672756e5f6964c0a57374617465ac5448524541445f5245414459ad73746174655f76657273696f6e01b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('http 4c304bac4e5654cf38f2b31a7734204f', '\xe967880271b62290f4a9347751e949b3', '\x86a97468726561645f6964b2745f33613061343166333938306237643232a672756e5f6964b8616238326337646135613365353430663039393432386463a57374617465a752554e4e494e47ad73746174655f76657273696f6e04b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('http 4c304bac4e5654cf38f2b31a7734204f', '\xf071cee391872243659d0e0768df9d13', '\x86a97468726561645f6964b2745f33613061343166333938306237643232a672756e5f6964b8336333333165386334653531326234326339343832306238a57374617465a449444c45ad73746174655f76657273696f6e03b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('t_3a0a41f3980b7d22', '\x88037981cbc404bee120792c070110d5', '\x86a97468726561645f6964b2745f33613061343166333938306237643232a672756e5f6964b8616238326337646135613365353430663039393432386463a57374617465a752554e4e494e47ad73746174655f76657273696f6e05b274656c656d657472795f6761705f6f70656ec2a772756e74696d6581ae73746f705f726571756573746564c2', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('t_3a3253982bf0c47ee5d1780a', '\xc46ae968687928f96cd2e5b86e1e59b8', '\x33', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('t_797f88230c634a48', '\x6c6174657374', '\x9222f7e70fced05237986a390b0883a9', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('talk', '\x5e7fd72fcf8439bd149178865a133562', '\x666f726b2d31', NULL, NULL);
INSERT INTO treadle.receipts VALUES ('talk', '\x679844df476ce08feea3c5b81ae0e51b', '\x3234', NULL, NULL);


--
-- Data for Name: renewals; Type: TABLE DATA; Schema: treadle; Owner: -
--



--
-- Data for Name: requests; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.requests VALUES (1, 'first', 4, 21);
INSERT INTO treadle.requests VALUES (10, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (11, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (12, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (13, 'first', 3, NULL);
INSERT INTO treadle.requests VALUES (15, 'task 6', 3, 6);
INSERT INTO treadle.requests VALUES (16, 'task 18', 3, NULL);
INSERT INTO treadle.requests VALUES (18, '05f3ce790ba99a5680d1818375223dbe', 3, 7);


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
INSERT INTO treadle.search VALUES (90194313220, '''0'':99 ''01'':78 ''04t16'':79 ''1'':83 ''120'':98 ''14'':80 ''2'':101 ''2027'':77 ''25'':100 ''33'':103 ''33z'':81 ''797f88230c634a48'':65 ''8d23f93cd2bfd0ce09210064cf6c0959815146a9'':135 ''a'':45 ''acceptedits'':73,110 ''against'':18 ''and'':25 ''another'':10 ''answers'':121 ''are'':2,23 ''as'':21 ''ask'':106 ''aus'':61,93,123 ''been'':31 ''begin'':136 ''begun'':8 ''below'':12 ''branch'':132 ''call'':104 ''calls'':102 ''carry'':34 ''changed'':129 ''check'':16 ''commit'':134 ''conversation'':11 ''device'':74 ''do'':26 ''done'':32 ''edit'':57,89 ''fake'':69 ''few'':46 ''files'':20,128 ''git'':131 ''gruße'':60,92,122 ''handoff'':15 ''has'':30 ''hm'':53,85 ''if'':40 ''in'':9,44,118 ''instance'':70 ''is'':13,38,42 ''it'':17,56,88,117 ''its'':14 ''l'':108 ''laptop'':75 ''latest'':120 ''lines'':47 ''ls'':105,107 ''main'':133 ''mend'':55,87,116 ''mended'':114,127 ''mode'':72,109 ''node'':66 ''none'':139 ''not'':27 ''nothing'':41 ''now'':24 ''on'':35 ''open'':137 ''over'':4 ''plan'':54,86,115 ''progress'':119 ''questions'':138 ''readme'':58,90,130 ''repeat'':28 ''requests'':82 ''runner'':68 ''say'':43,59,91,113 ''stands'':51 ''step'':112 ''t'':64 ''taking'':3 ''that'':6 ''the'':19,49 ''theieres'':67 ''then'':33 ''they'':22 ''think'':52,84 ''thread'':63 ''unfinished'':39 ''use'':97 ''usual'':71 ''wait'':111 ''was'':7 ''what'':29 ''whatever'':37 ''where'':48 ''with'':36 ''work'':5,50 ''written'':76 ''you'':1 ''zurich'':62,94,124 ''чайник'':95,125 ''إبريق'':96,126 ''品'' ''返'' ''返品''');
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

INSERT INTO treadle.shares VALUES ('ana', 'n_ab726d422e213cc0');


--
-- Data for Name: shelved; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.shelved VALUES ('owner', 'n_c7cbd2a7770d7482');


--
-- Data for Name: threads; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.threads VALUES ('approval', 'See to my order.', 'clerk', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799079255431906, 1799079255442622, 1799079255436380, NULL);
INSERT INTO treadle.threads VALUES ('approved', 'See to my order.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799079255462748, 1799079255473350, 1799079255467868, NULL);
INSERT INTO treadle.threads VALUES ('archived', 'Count the kettles.', 'clerk', 'archived', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'Count the kettles.', 'laptop', 0, NULL, 1799079255378614, 1799079268879409, 1799079255385230, 1799079255393604);
INSERT INTO treadle.threads VALUES ('cancelled', 'Never mind.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'Never mind.', 'laptop', 0, NULL, 1799079255396270, 1799079255411874, 1799079255400587, NULL);
INSERT INTO treadle.threads VALUES ('draft', 'Not begun', '', 'draft', 0, NULL, NULL, NULL, NULL, 'owner', NULL, '', '', 0, NULL, 1799079255427648, 1799079255427648, NULL, NULL);
INSERT INTO treadle.threads VALUES ('effect', 'See to my order.', 'clerk', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799079255454323, 1799079255460655, 1799079255457337, NULL);
INSERT INTO treadle.threads VALUES ('handed-off', 'I want a refund.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'I want a refund.', 'laptop', 0, NULL, 1799079255334854, 1799079255353978, 1799079255352201, NULL);
INSERT INTO treadle.threads VALUES ('question', 'See to my order.', 'clerk', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'See to my order.', 'laptop', 0, NULL, 1799079255445991, 1799079255451971, 1799079255449164, NULL);
INSERT INTO treadle.threads VALUES ('spent', 'A cup?', 'clerk', 'suspended', 0, '{"model_requests":1}', NULL, NULL, NULL, 'owner', NULL, 'A cup?', 'laptop', 0, 'budget_exhausted', 1799079255413334, 1799079255425971, 1799079255417113, NULL);
INSERT INTO treadle.threads VALUES ('summarised', 'Find a kettle.', 'clerk', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'And now?', 'laptop', 0, NULL, 1799079255273235, 1799079255308573, 1799079255297329, NULL);
INSERT INTO treadle.threads VALUES ('t_3a0a41f3980b7d22', 'Inventaire d''été', 'tester', 'running', 0, NULL, NULL, NULL, NULL, 'owner', 'n_ab726d422e213cc0', 'Count it again', 'laptop', 1, NULL, 1799079274609185, 1799079274666138, 1799079274666138, NULL);
INSERT INTO treadle.threads VALUES ('t_3a3253982bf0c47ee5d1780a', 'fail', 'support', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', 'n_ab726d422e213cc0', 'fail', 'laptop', 0, 'model_rejected', 1799079269071223, 1799079269121694, 1799079269109729, NULL);
INSERT INTO treadle.threads VALUES ('t_66aa2261b951f968', 'A thread of my own', 'support', 'suspended', 0, NULL, NULL, NULL, NULL, 'ana', NULL, 'A thread of my own', 'laptop', 0, NULL, 1799079269031316, 1799079269049962, 1799079269043057, NULL);
INSERT INTO treadle.threads VALUES ('t_6eed377cee488d16', 'I want a refund.', 'billing', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, '', 'laptop', 0, NULL, 1799079255353978, 1799079255361242, 1799079255355908, NULL);
INSERT INTO treadle.threads VALUES ('t_797f88230c634a48', 'think Hm.; plan Mend it; edit README; say Grüße aus Zürich,…', 'fake', 'closed', 0, NULL, NULL, NULL, NULL, 'owner', 'n_ab726d422e213cc0', 'calls 33; call ls; ask ls -l; mode acceptEdits; wait step; say Mended.', 'laptop', 0, NULL, 1799079270422133, 1799079273403608, 1799079272844852, 1799079273403608);
INSERT INTO treadle.threads VALUES ('t_7a8e21ac6baa6ff8', 'hold order 5', 'support', 'running', 1, NULL, NULL, NULL, NULL, 'owner', NULL, 'hold order 5', 'laptop', 0, NULL, 1799079269150596, 1799079270370583, 1799079270370583, NULL);
INSERT INTO treadle.threads VALUES ('t_7c4a7876350624f0', 'Descale the kettle', 'claude', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', 'n_ab726d422e213cc0', 'say Driven now.', 'laptop', 0, NULL, 1799079273916058, 1799079274869257, 1799079274506283, NULL);
INSERT INTO treadle.threads VALUES ('t_9412aa9ca2151125', 'think Hm.; plan Mend it; edit README; say Grüße aus Zürich,…', 'fake', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', 'n_ab726d422e213cc0', 'think Hm.; plan Mend it; edit README; say Grüße aus Zürich,…', 'laptop', 0, NULL, 1799079273438546, 1799079274871022, 1799079273448004, NULL);
INSERT INTO treadle.threads VALUES ('t_a4e5b22bce709abfe66f4340', 'Refund it', 'helper', 'running', 1, NULL, NULL, 'team', 'team', 'owner', NULL, 'Refund it', 'laptop', 0, NULL, 1799079255510628, 1799079255512004, 1799079255510628, NULL);
INSERT INTO treadle.threads VALUES ('t_c581bf89dbd91dee', 'say The kettle is fine.', 'fake', 'suspended', 0, NULL, NULL, NULL, NULL, 'owner', NULL, 'error -32603 rate_limit', 'laptop', 0, 'rate_limited', 1799079273496316, 1799079273792045, 1799079273635613, NULL);
INSERT INTO treadle.threads VALUES ('t_eea782a25a83a1e33be4d3e3', 'Look for it', 'helper', 'suspended', 0, NULL, NULL, 'team', 'team', 'owner', NULL, 'Look for it', 'laptop', 0, NULL, 1799079255493595, 1799079255497306, 1799079255493595, NULL);
INSERT INTO treadle.threads VALUES ('talk', 'Teapot ledger ☕', 'clerk', 'suspended', 0, '{"cost_usd":50}', NULL, NULL, NULL, 'owner', NULL, 'Refund only half.', 'laptop', 0, NULL, 1799079254693608, 1799079255262471, 1799079255249976, NULL);
INSERT INTO treadle.threads VALUES ('team', 'Have the team look for it.', 'clerk', 'running', 1, NULL, '{"model_requests":100}', NULL, NULL, 'owner', NULL, 'Now refund it.', 'laptop', 0, NULL, 1799079255476276, 1799079255515034, 1799079255503599, NULL);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: treadle; Owner: -
--

INSERT INTO treadle.tokens VALUES ('518a86b2861d', '518a86b2861d0b82f6a7ae78218410330e4f90c9f167b578aeb8177d8cc79496', 'ana', 0, 0, 1799079255.6334403);
INSERT INTO treadle.tokens VALUES ('b4d056ef3b56', 'b4d056ef3b5623cad0a190da070da16d898d45879c23aa0655efc8e6f2cec302', 'owner', 0, 1, 1799079255.6068246);
INSERT INTO treadle.tokens VALUES ('b7e98f542070', 'b7e98f542070e4325c1bc24331434c060787b23d2e8702acda79d6eb4a2f4e4d', 'owner', 1, 1, 1799079255.6590996);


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


