import { isUtf8 } from "node:buffer";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type Database from "libsql";
import { isRecord, tryParseJson } from "../data/json.js";
import { hashText } from "../data/text-files.js";
import { InputError, messageOf } from "../errors.js";
import { homePath } from "../installation.js";
import type { CachedReply } from "./call.js";

const CACHE_FORMAT = 1;
const BUSY_MS = 60_000;
/** A call keeps its place among the concurrent ones until its reply is stored, so the wait for a commit must be slight. */
const COMMIT_WAIT = { shareOfLatency: 0.02, mostMs: 5 };

const TABLES = `
  CREATE TABLE IF NOT EXISTS cache.replies (key TEXT PRIMARY KEY, model TEXT, created INTEGER, reply TEXT);
  CREATE TABLE IF NOT EXISTS cache.spending (account TEXT PRIMARY KEY, dollars REAL);
  CREATE TABLE IF NOT EXISTS cache.batches (id TEXT PRIMARY KEY, identity TEXT, batch TEXT);
  CREATE TABLE IF NOT EXISTS cache.fresh_runs (run TEXT PRIMARY KEY, started INTEGER);
  CREATE TABLE IF NOT EXISTS cache.claims (key TEXT, owner TEXT, renewed INTEGER, PRIMARY KEY (key)) WITHOUT ROWID;
  CREATE TRIGGER IF NOT EXISTS cache.keep_replaced BEFORE UPDATE OF reply ON replies BEGIN
    INSERT OR IGNORE INTO replies VALUES (old.key || '@' || old.created, old.model, old.created, old.reply);
  END;
  PRAGMA cache.user_version = ${CACHE_FORMAT}`;

export const REPLACE_REPLY = "ON CONFLICT DO UPDATE SET created = excluded.created, reply = excluded.reply";

const ADD_REPLY = "INSERT INTO replies VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";
const ADD_FRESH_REPLY = `INSERT INTO replies VALUES (?1, ?2, ?3, ?4), (?5, ?2, ?3, ?4) ${REPLACE_REPLY}`;

/** A range of keys, which unlike LIKE uses the index. */
const IN_SCOPE = "key > ?1 AND key < ?1 || '~'";

interface StoredReply {
  reply: CachedReply;
  /** In milliseconds since 1970. */
  created: number;
}

/** A batch that was sent and whose results have not been stored yet. */
export interface PendingBatch {
  id: string;
  keys: string[];
  /** Where its cost is counted, and how much of that is counted already. */
  account: string;
  held: number;
  /** The call's likely input tokens. */
  tokens?: number;
  /** True once the provider has denied knowing it. */
  missing?: boolean;
}

function isReply(value: unknown): value is CachedReply {
  if (!isRecord(value) || !["answered", "truncated", "refused"].includes(String(value.status))) return false;
  return typeof value.text === "string" || "logLikelihoods" in value || "nextTokens" in value;
}

/** SQLite loads only for runs that call a model. Its driver is native, and has no build for some systems. */
function loadSqlite(): typeof Database {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const { platform, arch } = process;
    const advice =
      platform === "win32" && arch === "arm64"
        ? "It has no build for Windows on Arm. Install langgap under the x64 build of Node, or in WSL."
        : "Install langgap again on this machine, with its optional dependencies.";
    const [cause] = messageOf(error).split("\n");
    throw new InputError(
      `The response cache needs libsql, which does not load on ${platform} ${arch}: ${cause}. ${advice}`,
    );
  }
}

export function homeCachePath(): string {
  return homePath("responses.sqlite");
}

/** Every reply ever received, in one SQLite file that several processes can share. */
export class ResponseCache {
  readonly path: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #lookup: Database.Statement;
  readonly #onDamage: (() => void) | undefined;
  readonly #writes: (() => void)[] = [];
  #writing: Promise<void> | undefined;
  #commitWaitMs = 0;
  #isReading = false;

  constructor(path = homeCachePath(), onDamage?: () => void) {
    this.path = path;
    this.#onDamage = onDamage;
    const Sqlite = loadSqlite();
    // The driver holds a database open until its statements are collected as garbage, but lets go of an attached one.
    this.#database = new Sqlite(":memory:");
    this.#naming(() => mkdirSync(dirname(path), { recursive: true }));
    this.execute(`PRAGMA busy_timeout = ${BUSY_MS}`);
    this.change("ATTACH ? AS cache", path);
    const [{ user_version: format = 0 } = {}] = this.rows<{ user_version?: number }>(
      "PRAGMA cache.user_version",
    );
    if (format > CACHE_FORMAT) throw new InputError(`A newer langgap wrote ${path}. Upgrade to use it.`);
    this.#naming(() => this.#useWriteAheadLog());
    // Each checkpoint waits for the disk, and by default one comes every few hundred replies.
    this.execute("PRAGMA cache.synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000");
    // Keys are hashes, so every reply touches another page of the index. This keeps 32 MB of pages at hand.
    this.execute(`PRAGMA cache.cache_size = -32000; ${TABLES}`);
    // As bytes, because the driver ends the process at text that is not UTF-8.
    this.#lookup = this.#statement("SELECT CAST(reply AS BLOB), created FROM replies WHERE key = ?").raw();
  }

  get(key: string): StoredReply | undefined {
    if (!this.#isReading) this.#startReading();
    const row = this.#naming(() => this.#lookup.get([key]) as [Buffer | null, number] | undefined);
    if (!row) return undefined;
    const reply = row[0] && isUtf8(row[0]) ? tryParseJson(row[0].toString()) : undefined;
    if (isReply(reply)) return { reply, created: row[1] };
    // Set aside, so that a new reply can take its place.
    this.change("UPDATE OR REPLACE replies SET key = key || '@damaged' WHERE key = ?", key);
    this.#onDamage?.();
    return undefined;
  }

  /**
   * A reply with a scope is stored both under that and without it. It is newer than any that the key had, and takes
   * the place of that one, which is kept under another key.
   */
  set(key: string, model: string, reply: CachedReply, scope = ""): void {
    // As JSON, because the driver cuts plain text at a NUL.
    const values = [key, model, Date.now(), JSON.stringify(reply)];
    if (scope) this.change(ADD_FRESH_REPLY, ...values, scope + key);
    else this.change(ADD_REPLY, ...values);
    this.#commitWaitMs = Math.min(COMMIT_WAIT.mostMs, (reply.latencyMs ?? 0) * COMMIT_WAIT.shareOfLatency);
  }

  /** When the last reply whose key has this prefix was stored. */
  newestInScope(scope: string): number | undefined {
    const sql = `SELECT max(created) AS newest FROM replies WHERE ${IN_SCOPE}`;
    return this.rows<{ newest: number | null }>(sql, scope)[0]?.newest ?? undefined;
  }

  removeScope(scope: string): void {
    this.change(`DELETE FROM replies WHERE ${IN_SCOPE}`, scope);
  }

  spentBy(account: string): number {
    return (
      this.rows<{ dollars: number }>("SELECT dollars FROM spending WHERE account = ?", account)[0]?.dollars ??
      0
    );
  }

  charge(account: string, dollars: number): void {
    const sql =
      "INSERT INTO spending VALUES (?, ?) ON CONFLICT DO UPDATE SET dollars = dollars + excluded.dollars";
    this.change(sql, account, dollars);
  }

  /** An identity may hold a secret, so its hash is stored. Earlier releases stored the identity itself. */
  pendingBatches(identity: string): PendingBatch[] {
    const rows = this.rows<{ batch: string }>(
      "SELECT batch FROM batches WHERE identity IN (?, ?)",
      hashText(identity),
      identity,
    );
    return rows
      .map(({ batch }) => tryParseJson(batch))
      .filter((batch): batch is PendingBatch => isRecord(batch) && Array.isArray(batch.keys));
  }

  addBatch(identity: string, batch: PendingBatch): void {
    this.change(
      "INSERT OR REPLACE INTO batches VALUES (?, ?, ?)",
      batch.id,
      hashText(identity),
      JSON.stringify(batch),
    );
  }

  /** False when another process has removed it already. */
  removeBatch(id: string): boolean {
    return this.change("DELETE FROM batches WHERE id = ?", id) > 0;
  }

  rows<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return this.#naming(() => this.#statement(sql).all(values) as Row[]);
  }

  /** Returns how many rows changed. */
  change(sql: string, ...values: (string | number)[]): number {
    return this.#naming(() => this.#statement(sql).run(values).changes);
  }

  /** No other process writes between the action's statements, and all or none of them take effect. */
  atomically<Result>(action: () => Result): Result {
    this.execute("BEGIN IMMEDIATE");
    try {
      const result = action();
      this.execute("COMMIT");
      return result;
    } catch (error) {
      if (this.#database.inTransaction) this.execute("ROLLBACK");
      throw error;
    }
  }

  /** A commit costs more than what it writes, so actions that come close together share one. */
  async soon<Result>(action: () => Result): Promise<Result> {
    let result: Result | undefined;
    this.#writes.push(() => {
      result = action();
    });
    this.#writing ??= (this.#commitWaitMs >= 1 ? sleep(this.#commitWaitMs) : nextTurn()).then(() => {
      this.#writing = undefined;
      const writes = this.#writes.splice(0);
      this.atomically(() => {
        for (const write of writes) write();
      });
    });
    await this.#writing;
    return result as Result;
  }

  execute(sql: string): void {
    this.#stopReading();
    this.#naming(() => this.#database.exec(sql));
  }

  close(): void {
    this.execute("DETACH cache");
    this.#database.close();
  }

  /** Taking the lock is half of a lookup's cost, so lookups that follow one another without a pause share it. */
  #startReading(): void {
    this.execute("BEGIN");
    this.#isReading = true;
    setImmediate(() => this.#stopReading());
  }

  #stopReading(): void {
    if (this.#isReading) this.#database.exec("COMMIT");
    this.#isReading = false;
  }

  /** SQLite does not wait its turn for this one step, which two new processes can take at once. */
  #useWriteAheadLog(): void {
    const deadline = Date.now() + BUSY_MS;
    for (;;) {
      try {
        this.#database.exec("PRAGMA cache.journal_mode = WAL");
        return;
      } catch (error) {
        if ((error as { code?: string }).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      }
    }
  }

  #statement(sql: string): Database.Statement {
    this.#stopReading();
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #naming<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      const advice = /full|I\/O|ENOSPC/.test(messageOf(error))
        ? "Free some disk space and run the same command again: the replies stored so far are kept."
        : "Move the file away, or set LANGGAP_HOME to another folder.";
      throw new InputError(`Cannot use the response cache ${this.path}: ${messageOf(error)}. ${advice}`);
    }
  }
}
