import type { State } from "../../wire";
import { gameOf } from "../room/table";
import { sideIn } from "./count";
import { PlayBot } from "./PlayBot";

/** The first of the actions after a match against a bot. */
export default function NextBot({ state }: { state: State }) {
  return <PlayBot game={gameOf(state)} side={sideIn(state)} />;
}
