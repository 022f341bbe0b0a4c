import "./curtain.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { other } from "../../games/board/seats";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import { visible } from "../../platform/visibility";
import { Tree } from "../../ui/Tree";
import type { BySeat, Seat, State } from "../../wire";

interface HandOver {
  from: Seat;
  to: Seat;
  take(): void;
}

/** On one device, a move that passed the turn stays in view, with taps ignored, until the next player takes over. */
export function useHandOver(state: State, play: Play): HandOver | null {
  const [settled, settle] = useState(state);
  const [from, to] = [settled.you, state.you];
  const moved = state.status === "playing" && state.round === settled.round && state.turn > settled.turn;
  const waits = play.swapsBoards && moved && from !== null && to !== null && from !== to;
  useLayoutEffect(() => void (waits || settle(state)), [state]);
  return waits ? { from, to, take: () => settle(state) } : null;
}

interface Drawn {
  seat: Seat;
  lift(): void;
}

/** On one device, hides a player's set-up until they say that they hold it. Any return to the page hides it again. */
export function useCurtain({ opponent, status, round, you, view }: State, play: Play): Drawn | null {
  const [liftedFor, setLiftedFor] = useState<string | null>(null);
  useEffect(() => {
    // Whoever wakes the phone, or comes back by the Back button, may be the other player.
    const draw = () => setLiftedFor(null);
    const stopWatching = visible.subscribe((isVisible) => isVisible || draw());
    addEventListener("pagehide", draw);
    return () => {
      stopWatching();
      removeEventListener("pagehide", draw);
    };
  }, []);
  const secret = `${round}/${you}`;
  if (opponent !== "local" || you === null || status !== "playing" || !play.setUp?.underway(view)) return null;
  return liftedFor === secret ? null : { seat: you, lift: () => setLiftedFor(secret) };
}

export function Curtain({ seat, lift, names }: Drawn & { names: BySeat<string> }) {
  return (
    <div class="curtain card" data-seat={seat}>
      <Tree />
      <p>{t("curtain-lookAway", { name: names[other(seat)] })}</p>
      <button type="button" class="button primary" data-refuge data-steady onClick={lift}>
        {t("curtain-lift", { name: names[seat] })}
      </button>
    </div>
  );
}
