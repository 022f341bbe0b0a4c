import { language, numeral } from "../../../i18n";
import type { BySeat, Seat, ShooterSummary } from "../../../wire";

/** Smaller differences than these say nothing about the players. */
const CLEAR_ACCURACY = 0.03;
const CLEAR_LUCK = 1;

const toTenths = (value: number) => Math.round(value * 10) / 10;

/** The figures as they are printed. Luck takes up the rounding, so that the three parts still add up to the hits. */
export function rounded(shooter: ShooterSummary): ShooterSummary {
  const [blind, skill] = [toTenths(shooter.blind), toTenths(shooter.skill)];
  return { ...shooter, blind, skill, luck: toTenths(shooter.hits - blind - skill) };
}

/** The seat with the better aim, if both accuracy and skill clearly agree on it. */
export function betterAim([host, guest]: BySeat<ShooterSummary>): Seat | null {
  const lead = (host.accuracy ?? 0) - (guest.accuracy ?? 0);
  if (Math.abs(lead) < CLEAR_ACCURACY || lead * (host.skill - guest.skill) <= 0) return null;
  return lead > 0 ? 0 : 1;
}

export function luckier([host, guest]: BySeat<ShooterSummary>): Seat | null {
  if (Math.abs(host.luck - guest.luck) < CLEAR_LUCK) return null;
  return host.luck > guest.luck ? 0 : 1;
}

/** A chance that is small but not nil never reads as impossible. */
export function percent(share: number): string {
  return numeral(share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);
}

export function tenths(value: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const format = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay, numberingSystem: "latn" };
  return numeral(value.toLocaleString(language.value, format).replace("-", "−"));
}
