import { useRef, useState } from "preact/hooks";
import { problemText } from "./text";

/** Runs one request at a time, however often it is tapped for, and keeps its refusal in words. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const running = useRef(false);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(null);
    await work().catch((error) => setProblem(problemText(error)));
    running.current = false;
    setBusy(false);
  }

  return { attempt, busy, problem };
}
