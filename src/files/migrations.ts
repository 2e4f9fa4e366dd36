export type Stored = Record<string, unknown>;

/** A format's changes, oldest first: the first turns version 1 into version 2. Each is kept for good. */
export type Migrations = readonly ((older: Stored) => Stored)[];

export function newestVersion(migrations: Migrations): number {
  return migrations.length + 1;
}

/** Brings a record up to date. One that is newer, or names no version, is returned as it is. */
export function migrated(stored: Stored, migrations: Migrations): Stored {
  return migrations.reduce(
    (record, migrate, index) => (record.version === index + 1 ? { ...migrate(record), version: index + 2 } : record),
    stored,
  );
}
