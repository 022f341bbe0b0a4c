/** Moves the player on the ladder after a round against a bot. */

import { gameOf } from "../../games";
import { request } from "../../net/api";
import { callEngine, hasEngine } from "../../session/engine";
import { isLocal } from "../../session/ids";
import { keepRecord, type LadderSide, noteRound, recordOf, roundNote } from "../../session/player/ladder";
import { matchOf } from "../../session/player/places";
import { practises, reach } from "../../session/player/progress";
import type { BotRound, BotRounds, LadderPlace, State } from "../../wire";
import { addToScore, roundsWith } from "./record";

export function sideIn(state: State): LadderSide {
  return gameOf(state).sides && state.first !== state.you ? 1 : 0;
}

export function resultOf({ results, round, you }: State): BotRound["result"] | null {
  const outcome = results[round - 1];
  if (!outcome || outcome.reason === "unfinished") return null;
  if (outcome.winner === null) return "drawn";
  return outcome.winner === you ? "won" : "lost";
}

async function follow(rounds: BotRounds): Promise<LadderPlace> {
  return (await hasEngine()) ? callEngine("follow", rounds) : request("ladder", rounds);
}

export async function countRound(state: State): Promise<void> {
  const { game, strength, room, round } = state;
  const [side, result, name] = [sideIn(state), resultOf(state), `${room.slice(-8)}/${round}`];
  const [{ stage }, before] = [roundNote(state), recordOf(game, side)];
  // Another device's record may come a moment before its note on the round.
  if (stage === "unseen" || stage === "counted" || before?.last === name || !result || !strength) return;

  const helped = stage !== "begun";
  const place = before && { strength: before.strength, has_lost: before.has_lost };
  const after = await follow({ game, place, rounds: [{ strength, result, helped }] });
  // Another round was counted meanwhile, so this one starts from the new place.
  if (recordOf(game, side)?.last !== before?.last) return countRound(state);

  addToScore(game, side, result, room);
  const slump = result === "lost" ? (before?.slump ?? 0) + 1 : 0;
  keepRecord(game, side, { ...after, slump, last: name }, roundsWith(game, side));
  noteRound(state, "counted", { from: place?.strength ?? 1, to: after.strength, stage });
  if (result === "won" && !helped) reach(`beaten-${side}`, game, strength);
  reach("turn-bot", game, Date.now());

  // The server's coach is asked only from the progress page.
  const summary = matchOf(room)?.summary;
  if (summary && isLocal(room) && practises.value) await (await import("./study")).study(summary);
}
