/**
 * Notes can't be deleted, so a list that would grow for ever has a fixed number of them: its slots. An item's slot
 * follows from its id, so two devices put the same item in the same slot, and different ones mostly in different slots.
 */

export interface Item {
  id: number;
  /** Milliseconds since 1970. */
  at: number;
}

/** FNV-1a, the same on every device. */
export function idOf(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x0100_0193), 0x811c_9dc5) >>> 0;
}

/** The item's own slot, else a free one, else that of an item that can be spared. */
export function slotFor(id: number, slots: (Item | null)[]): number {
  const inOrder = slots.map((_, offset) => (id + offset) % slots.length);
  return (
    inOrder.find((slot) => slots[slot]?.id === id) ??
    inOrder.find((slot) => !slots[slot]) ??
    slots.indexOf(mostCrowded(itemsIn(slots)) ?? null)
  );
}

/** Of the older half, the one whose neighbours are closest. So the latest all stay, and the rest thin out evenly. */
function mostCrowded(items: Item[]): Item | undefined {
  const gap = (index: number) => (items[index + 1]?.at ?? 0) - (items[index - 1]?.at ?? 0);
  const older = Array.from({ length: items.length >> 1 }, (_, index) => index + 1);
  return items[older.sort((a, b) => gap(a) - gap(b))[0] ?? 0];
}

/** The earliest first. Two devices may have put one item in two slots. */
export function itemsIn<T extends Item>(slots: (T | null)[]): T[] {
  const byId = new Map(slots.flatMap((item) => (item ? [[item.id, item] as const] : [])));
  return [...byId.values()].sort((a, b) => a.at - b.at);
}
