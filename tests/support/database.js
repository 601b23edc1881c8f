// Reads and edits the SQLite files of a server that is not running.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { deserialize, serialize } from "node:v8";

/** Calls `use` with the database of each room that stores anything, and with its rows' values. */
function eachDatabase(server, use) {
  const folder = join(server.folder, "v3/do/harb-al-sufun-RoomObject");
  const files = readdirSync(folder).filter((name) => /^[0-9a-f]{64}\.sqlite$/.test(name));
  return files.flatMap((name) => {
    const database = new DatabaseSync(join(folder, name));
    try {
      if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = '_cf_KV'").get()) return [];
      return use(
        database,
        database
          .prepare("SELECT value FROM _cf_KV")
          .all()
          .map(({ value }) => deserialize(value)),
      );
    } finally {
      database.close();
    }
  });
}

export const storedRows = (server) => eachDatabase(server, (_, rows) => rows);

export function replaceRow(server, code, text) {
  eachDatabase(server, (database, [row]) => {
    if (row.match(/"code":"(\d+)"/)?.[1] === code)
      database.prepare("UPDATE _cf_KV SET value = ? WHERE key = 'room'").run(serialize(text));
  });
}

/** Makes SQLite itself refuse every write to a room. */
export function failWrites(server) {
  eachDatabase(server, (database) => {
    database.exec(`PRAGMA ignore_check_constraints = on;
      ALTER TABLE _cf_KV RENAME TO old;
      CREATE TABLE _cf_KV (key TEXT PRIMARY KEY, value BLOB CHECK (value IS NULL)) WITHOUT ROWID;
      INSERT INTO _cf_KV SELECT * FROM old;
      DROP TABLE old`);
  });
}
