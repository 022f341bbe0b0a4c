// Plays matches to their end in the browser's engine, and prints each question with its answer.
// Usage: node engine.mjs FOLDER
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const source = readFileSync(`${process.argv[2]}/engine.js`, "utf8");
const engine = await import(`data:text/javascript,${encodeURIComponent(source)}`);
engine.initSync({ module: readFileSync(`${process.argv[2]}/engine_bg.wasm`) });

/** Before it has the weights, the engine says that it wants them, and still finds a capture. */
function doWithoutWeights() {
  const analyse = (start) => JSON.parse(engine.ask("bagh-chal/analysis", JSON.stringify({ start, moves: [] }), ""));
  engine.ask("bagh-chal/line", JSON.stringify({ moves: ["c3"] }), "");
  assert(!engine.missed_weights());
  assert.throws(() => engine.supply_weights(new TextEncoder().encode("<h1>Bad gateway</h1>")));
  const { value, exact, moves } = analyse({ board: "TG..T...............T...T", to_move: "tigers", in_hand: 16 });
  assert.deepEqual([value, exact, moves[0].move], ["tigers", false, "a1-c1"]);
  assert(engine.missed_weights());
}

doWithoutWeights();
engine.supply_weights(readFileSync(`${process.argv[2]}/weights.bin`));

let asked = 0;

function ask(name, argument, match) {
  asked++;
  const seed = Array.from({ length: 32 }, (_, index) => (asked >> index) & 255);
  const journal = match && { ...match, now: asked * 100 };
  const call = [
    name,
    JSON.stringify(argument),
    JSON.stringify({ seed, wall: 1_700_000_000_000 + asked * 100, journal }),
  ];
  let answer;
  try {
    answer = engine.ask(...call);
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    answer = refusal;
  }
  console.log(JSON.stringify([...call, answer]));
  return JSON.parse(answer);
}

function play(settings, mostEntries = Number.POSITIVE_INFINITY) {
  const { id, entries } = ask("open", { opponent: "bots", ...settings });
  const match = { id, entries };
  const nextDuty = () => ask("look", { bot_pause: 0, hidden: false }, match).duty;
  for (let duty = nextDuty(); duty && entries.length < mostEntries; duty = nextDuty()) {
    for (const command of ask("think", null, match)) {
      entries.push(...ask("step", { command, bot: duty.seat }, match).entries);
      if (entries.length % 10 === 0) ask("step", { command: { ...command, round: 9 }, bot: duty.seat }, match);
    }
  }
  for (const name of ["moves", "record"]) ask(name, null, match);
  ask("replay", 1, match);
  return match;
}

play({ game: "bagh_chal", level: "easy", rounds: 3 });
for (const game of ["sea_battle", "bagh_chal"]) {
  ask("review", 1, play({ game, level: "medium" }));
  for (const level of ["hard", "expert"]) play({ game, level }, 8);
}
const { id, entries } = ask("open", { game: "bagh_chal", opponent: "bot", first: "host", strength: 7 });
ask("hint", null, { id, entries });
const climbed = ask("follow", { game: "bagh_chal", rounds: [{ strength: 1, result: "won", helped: false }] });
if (climbed.strength !== 2) throw new Error(`a first win led to ${JSON.stringify(climbed)}`);
ask("deal", { game: "sea_battle", rules: { size: 6, ships: [3, 2, 2] } });
const start = { board: "T...T.G....G.......GT...T", to_move: "tigers", in_hand: 17 };
ask("bagh-chal/analysis", { start, moves: [] });
ask("bagh-chal/line", { start, moves: ["a1-c3"] });
ask("bagh-chal/read", { text: "c3 a1-b1" });
