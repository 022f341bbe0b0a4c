import { useEffect, useState } from "preact/hooks";

/** A little longer than the `shake` animation. */
const SHAKE_MS = 450;

/** The thing that has just been refused, for as long as it shakes. */
export function useShake<Thing>(): [shaking: Thing | null, shake: (thing: Thing) => void] {
  const [shaking, shake] = useState<Thing | null>(null);
  useEffect(() => {
    if (shaking === null) return undefined;
    const timer = setTimeout(() => shake(null), SHAKE_MS);
    return () => clearTimeout(timer);
  }, [shaking]);
  return [shaking, shake];
}
