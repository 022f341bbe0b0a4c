import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { failureText } from "../../../net/failureText";
import { ownStrength } from "../../../session/player/ladder";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { Segments } from "../../../ui/Segments";
import type { BaghChalPosition, Side } from "../../../wire";
import { listed } from "../../game";
import { LevelChoice } from "../../setup/LevelChoice";
import { OPPONENTS, settingsFor } from "../../setup/settings";
import { useStart } from "../../setup/start";
import { baghChal } from "..";
import { positionOf } from "./study";

const GAME = listed(baghChal);

interface Props {
  title: string;
  start: BaghChalPosition;
  onClose(): void;
}

/** Starts a round of Bagh-Chal from a position, with no clock. */
export function PlayDialog({ title, start, onClose }: Props) {
  const [opponent, setOpponent] = useState<(typeof OPPONENTS)[number]>("bot");
  const [strength, setStrength] = useState(
    settingsFor(GAME).strength ?? ownStrength(GAME.id, start.to_move === "goats" ? 0 : 1),
  );
  const [side, setSide] = useState(start.to_move);
  const { start: play, starting, failure } = useStart(GAME);
  const first = side === "goats" ? "host" : "guest";
  const particulars = { start: positionOf(start), first, rounds: 1, clock: undefined } as const;
  return (
    <Dialog title={title} onClose={onClose}>
      <Segments
        label={t("setup-whoPlays")}
        options={OPPONENTS.map((value) => ({ value, label: t(`setup-opponents-${value}`) }))}
        value={opponent}
        onChange={setOpponent}
      />
      {opponent === "bot" && (
        <LevelChoice game={GAME} strength={strength} onChange={(chosen) => setStrength(chosen ?? strength)} />
      )}
      {opponent !== "local" && (
        <Segments<Side>
          label={t("bagh-setup-playAs")}
          options={(["goats", "tigers"] as const).map((value) => ({ value, label: t(`bagh-setup-side-${value}`) }))}
          value={side}
          onChange={setSide}
        />
      )}
      <Problem>{failure && failureText(failure)}</Problem>
      <button
        type="button"
        class="button primary large"
        aria-disabled={starting !== null}
        onClick={() => play(opponent, opponent === "bot" ? { ...particulars, strength } : particulars)}
      >
        {t("setup-play")}
      </button>
    </Dialog>
  );
}
