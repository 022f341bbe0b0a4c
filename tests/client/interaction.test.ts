import { expect, test } from "vitest";
import { Interaction } from "../../web-client/src/games/board/interaction";

function fresh(): Interaction {
  const interaction = new Interaction(() => {});
  interaction.see("start");
  return interaction;
}

const shown = ({ lifted, holding, drag, sent }: Interaction) => ({ lifted, holding, drag, sent });
const NOTHING = { lifted: null, holding: false, drag: null, sent: null };
const never = new Promise(() => {});

const BEGINNINGS: Record<string, (interaction: Interaction) => void> = {
  "a lifted piece": (interaction) => interaction.lift("a1"),
  "a held piece": (interaction) => interaction.hold("a1"),
  "a drag": (interaction) => [interaction.hold("a1"), interaction.carry({ x: 1, y: 0 })],
  "a sent move": (interaction) => void interaction.send("c3", never),
};

test.each(Object.entries(BEGINNINGS))(
  "%s lasts through the same scene, and ends for good with a new one",
  (_, begin) => {
    const interaction = fresh();
    begin(interaction);
    interaction.see("start");
    expect(shown(interaction)).not.toEqual(NOTHING);
    interaction.see("resigned");
    interaction.carry({ x: 2, y: 2 });
    interaction.letGo();
    interaction.see("start");
    expect(shown(interaction)).toEqual(NOTHING);
  },
);

test("a drag that is let go leaves lifted what was lifted before", () => {
  const interaction = fresh();
  interaction.lift("a1");
  interaction.hold("e1");
  interaction.carry({ x: -1, y: 0 });
  expect(interaction.drag).toEqual({ from: "e1", by: { x: -1, y: 0 } });
  interaction.letGo();
  expect(shown(interaction)).toEqual({ ...NOTHING, lifted: "a1" });
});

test("nothing begins while a move is on its way, and a late answer ends nothing newer", async () => {
  const interaction = fresh();
  const answered = interaction.send("c3", Promise.resolve("ok"));
  interaction.lift("a1");
  interaction.hold("a1");
  interaction.cancel();
  expect(shown(interaction)).toEqual({ ...NOTHING, sent: "c3" });
  interaction.see("moved");
  interaction.lift("e5");
  expect(await answered).toBe("ok");
  expect(interaction.lifted).toBe("e5");
});
