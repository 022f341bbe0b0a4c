import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { settle } from "../../../ui/steady";
import { FLIGHT_MS } from "./staging";

/** How long the sea stays after a landing: enough to see it, or until a bot's next shot if one is to come. */
const GLANCE_MS = 600;
const BARRAGE_MS = 2200;

/** Whether the viewer's own sea stands forward. Each new `volley` brings it there, and any tap or key sends it back. */
export function useForward(
  sea: RefObject<Element | null>,
  volley: number | undefined,
  stillUnderFire: boolean,
): boolean {
  const [over, setOver] = useState(0);
  const forward = volley !== undefined && volley > over;
  useLayoutEffect(() => {
    if (!forward) return undefined;
    const retire = () => {
      setOver(volley);
      // On its way back it must still let a tap through.
      if (sea.current) settle(sea.current);
    };
    const timer = setTimeout(retire, FLIGHT_MS + (stillUnderFire ? BARRAGE_MS : GLANCE_MS));
    addEventListener("pointerdown", retire);
    addEventListener("keydown", retire);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", retire);
      removeEventListener("keydown", retire);
    };
  }, [volley, forward]);
  return forward;
}
