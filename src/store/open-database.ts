import { type IDBPDatabase, type IDBPObjectStore, openDB, type StoreNames } from 'idb';

/** The work may be done twice, so it must be one transaction, or harmless to repeat. A second failure is thrown. */
type WithDatabase<Tables> = <Value>(work: (database: IDBPDatabase<Tables>) => Promise<Value>) => Promise<Value>;

/** The way in to an IndexedDB database. Browsers do fail on an open connection, so failed work gets a new one, once. */
export function openDatabase<Tables>(name: string, create: (empty: IDBPDatabase<Tables>) => void) {
  let connection: Promise<IDBPDatabase<Tables>> | undefined;

  /** Transactions that are under way still finish. */
  function disconnect(): void {
    connection?.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
  }

  const attempt: WithDatabase<Tables> = async (work) => {
    // `blocking` makes way for a tab that is upgrading or deleting the database.
    const used = (connection ??= openDB<Tables>(name, 1, { upgrade: create, blocking: disconnect }));
    try {
      return await work(await used);
    } catch (error) {
      if (connection === used) disconnect();
      throw error;
    }
  };

  const withDatabase: WithDatabase<Tables> = (work) => attempt(work).catch(() => attempt(work));

  /** One transaction. Unlike `database.get` and the like, it leaves no unhandled rejection when that is aborted. */
  function inTable<Name extends StoreNames<Tables>, Mode extends IDBTransactionMode, Value>(
    table: Name,
    mode: Mode,
    work: (table: IDBPObjectStore<Tables, [Name], Name, Mode>) => Promise<Value>,
  ): Promise<Value> {
    return withDatabase(async (database) => {
      const { store, done } = database.transaction(table, mode);
      const [value] = await Promise.all([work(store), done]);
      return value;
    });
  }

  return { withDatabase, inTable };
}
