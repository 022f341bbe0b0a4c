import { expect, test } from "vitest";
import { Coordinates } from "../../web-client/src/games/board/coordinates";
import { plurals } from "../../web-client/src/i18n/plural";

const SEA = new Coordinates("ABCDEFGHIJ");

test.each([
  ["b 7", ["B7"]],
  ["a1–b2", ["A1", "B2"]],
  ["J१०", ["J10"]],
  ["с3", ["C3"]],
  ["Е5-Н५", ["E5", "H5"]],
  ["Ｂ７", ["B7"]],
  ["в7", []],
  ["д7", []],
  ["K1", []],
  ["A11", []],
])("a typed %s names %j", (text, cells) => {
  expect(SEA.parse(text)).toEqual(cells);
});

test("only Nepali counts in Devanagari digits", () => {
  expect(plurals("ne")(20, { other: "#" })).toBe("२०");
  expect(plurals("hy")(20, { other: "#" })).toBe("20");
});

/** The fixed sentences of a catalogue. */
function sentences(strings: unknown): string[] {
  if (typeof strings === "string") return [strings];
  return Object.values(strings ?? {}).flatMap(sentences);
}

const NEPALI = import.meta.glob("../../web-client/src/**/ne.ts", { eager: true, import: "default" });

test.each(Object.entries(NEPALI))("%s has Latin digits in coordinates and notation alone", (_, strings) => {
  const latin = sentences(strings).filter((text) => /\p{Script=Devanagari}\s\d+\s\p{Script=Devanagari}/u.test(text));
  expect(latin).toEqual([]);
});
