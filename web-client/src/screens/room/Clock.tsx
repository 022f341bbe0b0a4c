import { useEffect, useState } from "preact/hooks";

const LOW_SECONDS = 20;

/** Shows `ms`, less the time that has passed `since`. Only the server decides that time has run out. */
export function Clock({ ms, since }: { ms: number; since: number | null }) {
  const [, redraw] = useState(0);
  const left = Math.max(0, since === null ? ms : ms - Math.max(0, Date.now() - since));
  useEffect(() => {
    if (since === null || left === 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left / 1000);
  return (
    <span class="player-clock" role="timer" data-running={since !== null} data-low={seconds <= LOW_SECONDS}>
      {digits(seconds)}
    </span>
  );
}

function digits(seconds: number): string {
  const padded = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`}:${padded(seconds)}`;
}
