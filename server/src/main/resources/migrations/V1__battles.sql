-- A migration never changes once it is released. A later one must leave the schema usable by the release before it,
-- whose nodes are still running during an upgrade.

-- Nodes compare this as they join, so that a cluster has one database.
create table identity (id uuid primary key);
insert into identity values (gen_random_uuid());

-- A process of the server. Its number is the first six hex digits of the lots that it opens.
create table nodes (
    number integer generated always as identity (maxvalue 16777215 cycle) primary key,
    started timestamptz not null default now(),
    -- Null until it has joined.
    seen timestamptz
);

create sequence epochs;

-- The battles whose ids begin with the same seven digits. They move between nodes together.
create table lots (
    id text collate "C" primary key,
    epoch bigint not null,
    -- Null once it has been handed over, until it is claimed.
    holder integer
);

-- The bytes of a battle's plan, log, checkpoint, outcome or recording. A part exists if it has a piece at 0.
create table pieces (
    battle text collate "C" not null,
    part text collate "C" not null,
    start bigint not null,
    bytes bytea not null,
    written timestamptz not null,
    primary key (battle, part, start)
);
-- What is large has been compressed already.
alter table pieces alter bytes set storage external;
create index parts on pieces (part, battle) where start = 0;

-- Revoked tickets, and notices that have not been delivered. A name begins with its battle's id.
create table documents (
    drawer text collate "C" not null,
    name text collate "C" not null,
    json bytea not null,
    primary key (drawer, name)
);

-- The battle that an Idempotency-Key made, or is making.
create table creation_keys (
    key text collate "C" primary key,
    battle text collate "C" not null,
    used timestamptz not null default now()
);

-- What was found damaged. The server never deletes it.
create table damaged (
    name text not null,
    part text not null,
    start bigint not null,
    bytes bytea not null,
    set_aside timestamptz not null default now()
);

-- Ends every transaction that writes for a lot. The lock keeps a claim waiting until that has committed, so a write
-- either comes before the new holder reads, or fails.
create function require_epochs(ids text[], epochs bigint[]) returns void language plpgsql as $$
declare
    held integer;
begin
    perform from lots join unnest(ids, epochs) as mine (id, epoch) using (id, epoch) for share of lots;
    get diagnostics held = row_count;
    if held < cardinality(ids) then
        raise exception 'another node has claimed the lot' using errcode = 'WH001';
    end if;
end
$$;
