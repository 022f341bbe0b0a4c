import { signal } from "@preact/signals";
import type { Search } from "./search";

/** This tab's search for an opponent. It outlasts its page, so that a bot can be played meanwhile. */
export const searching = signal<Search | null>(null);
