import { notes } from "../strings/coach";

/** Firm words for what is proven, and cautious ones for what is not. */
export function wordsFor({ exact }: { exact: boolean }) {
  return exact ? notes().exact : notes().estimate;
}
