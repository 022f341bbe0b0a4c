import type { JSX } from "preact";
import { numeral, t } from "../../i18n";
import type { Ship } from "../../wire";
import { Diagram, Facts, Glossary, Points, Section, type SettingRow, SettingsTable } from "../board/article";
import { Coordinates, spotOf } from "../board/coordinates";
import type { Game } from "../game";
import { SEA } from "./chart";
import { Known } from "./pieces";
import { Water } from "./Water";

const CORNER = new Coordinates("ABCDE");

const across = (bow: string, size: number): Ship => ({ bow, size, dir: "across" });
const down = (bow: string, size: number): Ship => ({ bow, size, dir: "down" });

const NOTEBOOK = [
  ...[across("B2", 4), down("I2", 3), across("E9", 3), down("B5", 2), across("E5", 2), down("J7", 2)],
  ...["G1", "D7", "G7", "B9"].map((bow) => across(bow, 1)),
];
const BOX = [across("B2", 5), down("H4", 4), across("E7", 3), down("B6", 3), across("G10", 2)];

const ALTERNATE = CORNER.names.map(spotOf).map(({ x, y }) => ((x + y) % 2 === 0 ? "o" : "."));

type Scene = { caption: string; coordinates?: Coordinates; rows?: string[]; ships?: Ship[]; last?: string };

function Sketch({ caption, coordinates = CORNER, rows = [], ships = [], last }: Scene): JSX.Element {
  return (
    <Diagram caption={caption}>
      <Water coordinates={coordinates}>
        <Known coordinates={coordinates} sea={{ cells: rows.join(""), ships, last: last ?? null }} />
      </Water>
    </Diagram>
  );
}

function houseRows(): SettingRow[] {
  return [
    [t("sea-house-sea"), numeral("10×10"), numeral("6×6 – 9×9")],
    [t("sea-rules-settings-ships"), t("sea-rules-settings-asFleet"), t("sea-rules-settings-ownShips")],
    [t("sea-house-touching"), t("sea-rules-settings-asFleet"), t("sea-rules-settings-yesOrNo")],
    [
      t("sea-house-shots"),
      t("sea-house-salvos-off-label"),
      t("sea-house-salvos-three-label"),
      t("sea-house-salvos-ships_afloat-label"),
    ],
  ];
}

export default function RulesPage({ game }: { game: Game }): JSX.Element {
  return (
    <>
      <Section title={t("sea-rules-origin-title")} text={t.lines("sea-rules-origin-text")} />
      <Facts facts={t.rows("sea-rules-facts")} />
      <Section title={t("sea-rules-fleets-title")} text={t.lines("sea-rules-fleets-text")}>
        <Sketch caption={t("sea-rules-captions-notebook")} coordinates={SEA} ships={NOTEBOOK} />
        <Sketch caption={t("sea-rules-captions-box")} coordinates={SEA} ships={BOX} />
      </Section>
      <Section title={t("sea-rules-placing-title")} text={t.lines("sea-rules-placing-text")} />
      <Section title={t("sea-rules-shooting-title")} text={t.lines("sea-rules-shooting-text")}>
        <Sketch caption={t("sea-rules-captions-miss")} rows={[".....", ".....", ".....", ".....", "o...."]} last="A5" />
        <Sketch caption={t("sea-rules-captions-hit")} rows={[".....", "..x..", ".....", ".....", "o...."]} last="C2" />
        <Sketch
          caption={t("sea-rules-captions-sunk")}
          rows={[".----", ".-##-", ".----", ".....", "o...."]}
          ships={[across("C2", 2)]}
          last="D2"
        />
      </Section>
      <Section title={t("sea-rules-ending-title")} text={t.lines("sea-rules-ending-text")} />
      <Section title={t("sea-rules-houseRules-title")} text={t.lines("sea-rules-houseRules-text")} />
      <SettingsTable
        game={game}
        title={t("sea-rules-settings-title")}
        head={t.lines("sea-rules-settings-head")}
        more={houseRows()}
      />
      <Points title={t("sea-rules-ways-title")} points={t.lines("sea-rules-ways-points")} />
      <Points title={t("sea-rules-advice-title")} points={t.lines("sea-rules-advice-points")} />
      <div class="diagrams">
        <Sketch caption={t("sea-rules-captions-alternate")} rows={ALTERNATE} />
        <Sketch caption={t("sea-rules-captions-corners")} rows={[".....", ".-.-.", "..x..", ".-.-.", "....."]} />
      </div>
      <Points
        title={t("sea-rules-ours-title")}
        lead={t("sea-rules-ours-lead")}
        points={t.lines("sea-rules-ours-points")}
      />
      <Glossary title={t("sea-rules-glossary-title")} terms={t.rows("sea-rules-glossary-terms")} />
    </>
  );
}
