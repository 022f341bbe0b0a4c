import { useEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;

/** A prime, so that every puzzle has its day before any comes back, and neighbouring days are unalike. */
const STRIDE = 7_919;

/** By the player's own calendar, as `2026-12-25`. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Today, kept up to date. A timer for midnight would be late on a device that has slept, so this looks often. */
export function useToday(): string {
  const [day, setDay] = useState(() => today());
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1_000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** The date at the start of `text`, whatever a chat app has stuck to it. Anything else means today. */
export function dayIn(text: string): string {
  const day = text.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? "";
  return Date.parse(day) >= 0 ? day : today();
}

/** The number, from 1 to `count`, of a day's puzzle. It is the same on every server. */
export function puzzleOf(day: string, count: number): number {
  return (((Date.parse(day) / DAY_MS) * STRIDE) % count) + 1;
}
