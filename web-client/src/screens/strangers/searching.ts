import { signal } from "@preact/signals";
import { stored } from "../../platform/storage";
import type { Search } from "./search";

/** This tab's search for an opponent. It outlasts its page, so that a bot can be played meanwhile. */
export const searching = signal<Search | null>(null);

/** It is apart from the name that friends and a class see, which may be a child's real one. */
export const nameForStrangers = stored("name-for-strangers", "");

/** The rooms in which this browser has reported a stranger, the newest first. */
export const reportedRooms = stored<string[]>("reported", []);

/** The rooms in which it has muted a stranger. */
export const mutedRooms = stored<string[]>("muted", []);
