import { expect, test } from "vitest";
import { Coordinates } from "../../web-client/src/games/board/coordinates";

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
