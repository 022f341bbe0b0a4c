import { type Language, language } from "./catalogue";

const DEVANAGARI = "०१२३४५६७८९";

/** For a number, never for a coordinate or a clock: those keep Latin digits in every language. */
export function devanagari(number: number | string): string {
  return String(number).replace(/\d/g, (digit) => DEVANAGARI.charAt(Number(digit)));
}

/** A number in the digits of a language, by default the one in use. */
export function numeral(number: number | string, tongue: Language = language.value): string {
  return tongue === "ne" ? devanagari(number) : String(number);
}

export function latinDigits(text: string): string {
  return text.replace(/[०-९]/g, (digit) => String(DEVANAGARI.indexOf(digit)));
}
