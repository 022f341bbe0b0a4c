import { latinDigits } from "../../i18n";

/** Letters of other keyboards that look like exactly one column's. Cyrillic `в` looks like B but is the third letter, so it stays out. */
const LOOK_ALIKES: Record<string, string> = { а: "a", с: "c", е: "e", н: "h", і: "i", ј: "j", հ: "h" };

/** A place on a board, counted in cells from the top left. */
export type Spot = { x: number; y: number };

/** Reads `B7` or `b7`. */
export function spotOf(name: string): Spot {
  return { x: name.toLowerCase().charCodeAt(0) - 97, y: Number(name.slice(1)) - 1 };
}

/** A square board, and the names that the protocol gives its cells. */
export class Coordinates {
  readonly size: number;
  /** In reading order, as in a view's string of cells. */
  readonly names: string[];

  constructor(readonly letters: string) {
    this.size = letters.length;
    this.names = [...letters].flatMap((_, y) => [...letters].map((letter) => letter + (y + 1)));
  }

  /** Nothing for a spot that is off the board. */
  nameAt({ x, y }: Spot): string | undefined {
    return x >= 0 && x < this.size ? this.names[y * this.size + x] : undefined;
  }

  /** The character that a view's string of cells has for one of them. */
  read(cells: string, name: string): string {
    return cells.charAt(this.names.indexOf(name));
  }

  /** The names of the cells that have this character. */
  having(cells: string, character: string): string[] {
    return this.names.filter((_, index) => cells[index] === character);
  }

  /** Every cell that is named in what a player typed, or none if anything else is there. */
  parse(text: string): string[] {
    const plain = latinDigits(text.normalize("NFKC").toLowerCase()).replace(
      /./g,
      (letter) => LOOK_ALIKES[letter] ?? letter,
    );
    const words = plain.match(/[a-z]\s*\d+|[^\s,–-]/g) ?? [];
    const named = words.flatMap((word) => this.names.filter((name) => name.toLowerCase() === word.replace(/\s/g, "")));
    return named.length === words.length ? named : [];
  }
}
