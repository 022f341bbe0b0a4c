import { keepThisPage } from "../../net/upgrade";
import type { Id } from "../../wire";
import { withDatabase } from "./database";

export interface Journal {
  entries: string[];
  /** The play time when it was last looked at. */
  now: number;
}

/** What the browser would not store. Each later change tries again with the whole journal. */
const unstored = new Map<Id, Journal>();

export function isUnstored(id: Id): boolean {
  return unstored.has(id);
}

export async function journalIds(): Promise<Id[]> {
  const stored = await withDatabase((database) => database.getAllKeys("journals")).catch(() => []);
  return [...new Set([...stored, ...unstored.keys()])];
}

export async function loadJournal(id: Id): Promise<Journal | undefined> {
  return (
    unstored.get(id) ??
    withDatabase(async (database) => {
      const both = database.transaction(["journals", "times"]);
      const [entries, now = 0] = await Promise.all([
        both.objectStore("journals").get(id),
        both.objectStore("times").get(id),
      ]);
      return entries && { entries, now };
    })
  );
}

/** False, with nothing stored, if another tab has added to the journal since it had `before` entries. */
export async function storeJournal(id: Id, journal: Journal, before: number): Promise<boolean> {
  try {
    const isStored = await withDatabase(async (database) => {
      const both = database.transaction(["journals", "times"], "readwrite", { durability: "strict" });
      const write = async () => {
        if (((await both.objectStore("journals").get(id))?.length ?? 0) > before) return false;
        await both.objectStore("journals").put(journal.entries, id);
        await both.objectStore("times").put(journal.now, id);
        return true;
      };
      return (await Promise.all([write(), both.done]))[0];
    });
    unstored.delete(id);
    return isStored;
  } catch {
    unstored.set(id, journal);
    keepThisPage();
    return true;
  }
}

/** The play time is stored between moves too, so that a reload gives nobody their thinking time back. */
export async function storeTime(id: Id, now: number): Promise<void> {
  const journal = unstored.get(id);
  if (journal) journal.now = now;
  else
    await withDatabase(async (database) => {
      const { store, done } = database.transaction("times", "readwrite");
      await Promise.all([store.get(id).then((known = 0) => store.put(Math.max(known, now), id)), done]);
    }).catch(() => {});
}
