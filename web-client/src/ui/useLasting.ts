import { useLayoutEffect, useState } from "preact/hooks";

/** Whether `holds` has been true for `ms`, or from the start. */
export function useLasting(holds: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(holds);
  useLayoutEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}
