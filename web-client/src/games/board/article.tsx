import type { ComponentChildren, JSX } from "preact";
import "./article.css";
import { numeral, t } from "../../i18n";
import type { Game } from "../game";

type Passage = { title: string; text: string[] };

/** A part of a rules page, with any diagrams beneath its text. */
export function Section({ title, text, children }: Passage & { children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      {text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {children && <div class="diagrams">{children}</div>}
    </>
  );
}

export function Points({ title, lead, points }: { title: string; lead?: string; points: string[] }): JSX.Element {
  return (
    <>
      <Section title={title} text={lead ? [lead] : []} />
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </>
  );
}

/** The caption says all that the drawing shows. */
export function Diagram({ caption, children }: { caption: string; children: ComponentChildren }): JSX.Element {
  return (
    <figure>
      {children}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function definitions(terms: string[][]): JSX.Element[] {
  return terms.map(([term, meaning]) => (
    <div key={term}>
      <dt>{term}</dt>
      <dd>{meaning}</dd>
    </div>
  ));
}

export function Facts({ facts }: { facts: string[][] }): JSX.Element {
  return <dl class="glossary facts card">{definitions(facts)}</dl>;
}

export function Glossary({ title, terms }: { title: string; terms: string[][] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <dl class="glossary">{definitions(terms)}</dl>
    </>
  );
}

/** A setting's name, its default, and its other choices. */
export type SettingRow = [name: string, usual: string, ...others: string[]];

interface SettingsProps {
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

/** The settings of the game's set-up page, with the same labels. */
export function SettingsTable({ game, title, head, more = [] }: SettingsProps): JSX.Element {
  const first = game.first(null);
  const [host = "", guest = "", random = ""] = first.options.map(({ label }) => label);
  const [one = "", ...longer] = game.rounds.map((count) => numeral(count));
  const rows: SettingRow[] = [
    [t("setup-whoPlays"), t("setup-opponents-bot"), t("setup-opponents-local"), t("setup-opponents-friend")],
    [t("setup-level"), t("level-follows"), numeral(`1–${game.ladder.expert}`)],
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
