import { useRef, useState } from "preact/hooks";
import { failureOf } from "../net/api";
import { failureText } from "../net/failureText";

/** Puts a failed request in words. */
export type Explain = (error: unknown) => string;

/** Runs one request at a time, however often it is tapped for, and keeps its refusal in words. */
export function useAttempt(explain: Explain = (error) => failureText(failureOf(error))) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const running = useRef(false);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(null);
    await work().catch((error) => setProblem(explain(error)));
    running.current = false;
    setBusy(false);
  }

  return { attempt, busy, problem };
}
