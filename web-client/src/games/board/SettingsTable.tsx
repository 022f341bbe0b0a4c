import type { JSX } from "preact";
import { numeral, t } from "../../i18n";
import type { Game } from "../game";
import "./settings-table.css";

/** A setting's name, its default, and its other choices. */
export type SettingRow = [name: string, usual: string, ...others: string[]];

interface Props {
  game: Game;
  title: string;
  head: string[];
  /** The game's house rules. */
  more?: SettingRow[];
}

function ownRows(game: Game): SettingRow[] {
  return Object.entries(game.settings(game.defaults)).flatMap(([key, choice]): SettingRow[] => {
    const usual = choice?.options.find(({ value }) => value === game.defaults[key]);
    if (!choice || !usual) return [];
    return [[choice.label, usual.label, ...choice.options.filter((it) => it !== usual).map(({ label }) => label)]];
  });
}

/** All that the game's page offers, in that page's own words. */
export function SettingsTable({ game, title, head, more = [] }: Props): JSX.Element {
  const first = game.first(null);
  const [host = "", guest = "", random = ""] = first.options.map(({ label }) => label);
  const [one = "", ...longer] = game.rounds.map((count) => numeral(count));
  const rows: SettingRow[] = [
    [t("setup-whoPlays"), t("setup-opponents-bot"), t("setup-opponents-local"), t("setup-opponents-friend")],
    [t("setup-level"), t("levels-medium"), t("levels-easy"), t("levels-hard"), t("levels-expert")],
    ...ownRows(game),
    ...more,
    [t("setup-rounds"), one, ...longer],
    [first.label, random, host, guest],
    [t("setup-clock"), t("setup-noClock"), "3+2", "5+5", "15+10", t("setup-custom")],
  ];
  return (
    <>
      <h2>{title}</h2>
      <table class="settings-table">
        <thead>
          <tr>
            {head.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, usual, ...others]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{usual}</td>
              <td>{others.join(" · ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
