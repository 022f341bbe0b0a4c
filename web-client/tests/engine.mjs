// Plays matches to their end in the browser's engine, and prints each question with its answer.
// Usage: node engine.mjs FOLDER
import { readFileSync } from "node:fs";

const source = readFileSync(`${process.argv[2]}/engine.js`, "utf8");
const engine = await import(`data:text/javascript,${encodeURIComponent(source)}`);
engine.initSync({ module: readFileSync(`${process.argv[2]}/engine_bg.wasm`) });

let asked = 0;

function ask(name, question) {
  asked++;
  const seed = Array.from({ length: 32 }, (_, index) => (asked >> index) & 255);
  const json = JSON.stringify({ seed, now: asked * 100, wall: 1_700_000_000_000 + asked * 100, ...question });
  let answer;
  try {
    answer = engine.ask(name, json);
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    answer = refusal;
  }
  console.log(JSON.stringify([name, json, answer]));
  return JSON.parse(answer);
}

function play(settings, mostEntries = Number.POSITIVE_INFINITY) {
  const { id, entries } = ask("open", { body: { opponent: "bots", ...settings } });
  const match = { id, entries };
  for (let duty = ask("look", match).duty; duty && entries.length < mostEntries; duty = ask("look", match).duty) {
    for (const command of ask("think", match)) {
      const order = { ...match, bot: duty.seat, body: command };
      entries.push(...ask("step", order).entries);
      if (entries.length % 10 === 0) ask("step", { ...order, body: { ...order.body, round: 9 } });
    }
  }
  for (const name of ["moves", "replay", "record"]) ask(name, { ...match, round: 1 });
  return match;
}

play({ game: "bagh_chal", level: "easy", rounds: 3 });
for (const game of ["sea_battle", "bagh_chal"]) {
  ask("review", { ...play({ game, level: "medium" }), round: 1 });
  for (const level of ["hard", "expert"]) play({ game, level }, 8);
}
ask("deal", { body: { game: "sea_battle", rules: { size: 6, ships: [3, 2, 2] } } });
const start = { board: "T...T.G....G.......GT...T", to_move: "tigers", in_hand: 17 };
ask("bagh-chal/analysis", start);
ask("bagh-chal/line", { start, moves: ["a1-c3"] });
ask("bagh-chal/read", { text: "c3 a1-b1" });
