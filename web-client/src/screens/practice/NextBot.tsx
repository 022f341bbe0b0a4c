import { gameOf } from "../../games";
import { settingsFor } from "../../games/setup/settings";
import { roundNote } from "../../session/player/ladder";
import type { State } from "../../wire";
import { sideIn } from "./count";
import { PlayBot } from "./PlayBot";

/** The first of the actions after a match against a bot. A level that the player chose stays until they outgrow it. */
export default function NextBot({ state }: { state: State }) {
  const [game, { step }] = [gameOf(state), roundNote(state)];
  const hasMovedUp = step !== null && step.to > step.from;
  return <PlayBot game={game} side={sideIn(state)} chosen={hasMovedUp ? null : settingsFor(game).strength} />;
}
