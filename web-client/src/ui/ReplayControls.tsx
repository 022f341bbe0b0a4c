import "./replay-controls.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { rewriteAddress } from "../platform/router";
import { IconButton } from "./Icon";

const STEP_MS = 900;
/** Safari throws if the address changes a hundred times in quick succession, as it would while scrubbing. */
const ADDRESS_DELAY_MS = 200;

/** Keeps the address bar at the move in view. */
export function useAddress(address: string | undefined): void {
  useEffect(() => {
    const timer = setTimeout(() => address && rewriteAddress(address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);
}

interface Props {
  move: number;
  moves: number;
  seek(move: number): void;
}

export function Controls({ move, moves, seek }: Props) {
  const [playing, setPlaying] = useState(false);

  function go(to: number) {
    setPlaying(false);
    seek(Math.max(0, Math.min(moves, to)));
  }

  function toggle() {
    if (!playing && move === moves) seek(0);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (!playing) return;
    if (move === moves) return setPlaying(false);
    const timer = setTimeout(() => seek(move + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, move]);

  useLayoutEffect(() => {
    const step = (event: KeyboardEvent) => {
      const to = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 0, End: moves }[event.key];
      // The board, fields and dialogs have their own use for these keys.
      const taken = event.target instanceof Element && event.target.closest(".stage, input, textarea, select, dialog");
      if (to === undefined || taken || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      go(to);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  return (
    <div class="replay-controls">
      <input
        type="range"
        data-refuge
        aria-label={t("replay-slider")}
        max={moves}
        value={move}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="first" label={t("replay-first")} onClick={() => go(0)} />
      <IconButton icon="back" label={t("replay-previous")} onClick={() => go(move - 1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? t("replay-pause") : t("replay-play")}
        onClick={toggle}
      />
      <IconButton icon="forward" label={t("replay-next")} onClick={() => go(move + 1)} />
      <IconButton icon="last" label={t("replay-last")} onClick={() => go(moves)} />
    </div>
  );
}
