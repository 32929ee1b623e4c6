export const STRONG_SKILL = `---
name: live-postgres-migrations
description: Plans and reviews PostgreSQL schema changes that must run while the application keeps serving traffic. Use when adding an index, column, constraint or foreign key to a large table, changing a column's type, backfilling rows, or when a migration hangs or "locks the table". Not for query tuning, first-time schema design, or MySQL.
---

# Live PostgreSQL migrations

The danger is rarely the statement's own run time. It is the queue: an \`ALTER TABLE\` that waits for \`ACCESS EXCLUSIVE\` blocks every \`SELECT\` that arrives after it, so a 5 ms change stuck behind a 10-minute report takes the site down for 10 minutes.

## Scope boundary

Covers PostgreSQL 12 and later, on tables over about 100,000 rows or with constant writes. Below that, run the plain statement with a lock timeout and stop here.

## Before writing any DDL

1. **Which lock, and for how long?** A strong lock held for milliseconds is fine. A strong lock held during a scan or rewrite is the outage.
2. **Can the previous release run against the new schema?** Both are live during a deploy. If not, split the change into expand, backfill and contract releases.
3. **Who holds the oldest transaction?** Check \`xact_start\` in \`pg_stat_activity\`. An anti-wraparound autovacuum does not yield to DDL as an ordinary one does, so wait for it.

Begin each migration with \`SET lock_timeout = '2s'\` and retry with jitter. Keep the timeout below the application's request timeout, or the queued requests fail before the migration gives up.

## Choose the safe form

| Change | Trap | Do this instead |
|---|---|---|
| Add an index | Plain \`CREATE INDEX\` blocks writes for the whole build | \`CREATE INDEX CONCURRENTLY\`, outside a transaction |
| Add a foreign key | Blocks writes to both tables while it scans | Add it \`NOT VALID\`, then \`VALIDATE CONSTRAINT\` in a second transaction |
| Set \`NOT NULL\` | Scans the table under \`ACCESS EXCLUSIVE\` | Validate a \`CHECK (col IS NOT NULL)\` first, which lets \`SET NOT NULL\` skip the scan |
| Add a column with a default | A volatile default such as \`gen_random_uuid()\` rewrites the table | Add it bare, set the default, then backfill. Constant defaults are free |
| Widen \`integer\` to \`bigint\` | Rewrites the table and every index | New column, sync trigger, backfill, swap |
| Add a unique constraint | Builds its index under a strong lock | Build the index concurrently, then \`ADD CONSTRAINT … USING INDEX\` |

## Never

- NEVER retry a failed concurrent build with \`IF NOT EXISTS\`, because the failure leaves an \`INVALID\` index of that name. The retry reports success, while the index slows writes and serves no query. Check \`pg_index.indisvalid\` and drop it first.
- NEVER add a \`NOT VALID\` constraint and validate it in the same transaction, because the first statement's lock is held until commit, through the whole scan.
- NEVER backfill in one \`UPDATE\`: it holds row locks to the end, doubles the table on disk and leaves replicas minutes behind.
- NEVER drop a column in the release that stops using it. ORMs cache the column list at boot, so old processes fail on every insert until they restart.
- NEVER set \`lock_timeout\` with plain \`SET\` through PgBouncer in transaction mode, since the next statement may get another connection. Use \`SET LOCAL\`, or connect directly.

## When it goes wrong

| Symptom | Likely cause | Action |
|---|---|---|
| Concurrent build sits at "waiting for old snapshots" | A long transaction, even on another table | End that transaction; leave the build running |
| Every attempt hits the lock timeout | A session that is idle in transaction | Find it with \`pg_blocking_pids()\` instead of raising the timeout |
| "cached plan must not change result type" | A prepared \`SELECT *\` saw the new column | Recycle the pool's connections |

## File index

| File | Load when | Do not load when |
|---|---|---|
| [references/backfills.md](references/backfills.md) | MANDATORY before updating more than 50,000 rows | The change only adds an index or a constraint |
`;

export const STRONG_REFERENCE = `# Backfills

Walk the primary key in ranges, and commit each range by itself. \`OFFSET\` and \`WHERE new_col IS NULL LIMIT n\` both rescan the rows already done, so each batch is slower than the last.

## Batch size

Size by time, not by rows. Start at 2,000 rows, and halve or double until a batch takes 200 to 500 ms. Row locks last as long as the batch, and that is the delay that a user's write can meet.

## Order of work

1. Deploy the trigger or the double write first. Rows that change behind the cursor are otherwise missed.
2. Note the highest id after that deploy, and stop there.
3. Index the new column afterwards. While it has no index, updates can stay heap-only and skip every other index.
4. Run \`ANALYZE\`, because the planner still believes that the column is all nulls.

## When to pause

| Sign | Threshold | Why |
|---|---|---|
| \`replay_lag\` in \`pg_stat_replication\` | Over 5 s | Reads from replicas go stale |
| \`n_dead_tup\` | Over 20% of live rows | Vacuum is losing, and the table grows for good |
| WAL held by a slot | Growing for 10 minutes | A stalled logical consumer can fill the disk |
`;
