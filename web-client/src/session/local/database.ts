import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { databaseOf, hasLeft, slot } from "../../platform/storage";
import type { Id } from "../../wire";

/** A stored format: see `docs/offline.md`. */
interface Stores extends DBSchema {
  journals: { key: Id; value: string[] };
  /** A local match's play time, in milliseconds. */
  times: { key: Id; value: number };
}

const FORMAT = 1;
/** Some browsers never answer. */
const OPEN_TIMEOUT_MS = 10_000;

let opened: Promise<IDBPDatabase<Stores>> | null = null;

async function open(): Promise<IDBPDatabase<Stores>> {
  const opening = openDB<Stores>(databaseOf(slot), FORMAT, {
    upgrade(database) {
      for (const name of ["journals", "times"] as const) database.createObjectStore(name);
    },
    // A newer release in another tab is waiting to upgrade it.
    blocking: () => void opening.then((database) => database.close()),
  });
  return Promise.race([
    opening,
    new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, new Error("no storage"))),
  ]);
}

async function connection(): Promise<IDBPDatabase<Stores>> {
  if (hasLeft()) throw new Error("this page's player has left");
  opened ??= open();
  return opened;
}

/** Browsers drop the connection of a page that sleeps, so a failure is tried once more on a new one. */
export async function withDatabase<T>(work: (database: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
  const database = await connection();
  return work(database).catch(async () => {
    database.close();
    opened = null;
    return work(await connection());
  });
}
