import type { JSX } from "preact";
import { numeral } from "../../i18n/digits";
import type { Ship } from "../../wire";
import { Diagram, Facts, Glossary, Points, Section } from "../board/article";
import { Coordinates, spotOf } from "../board/coordinates";
import { type SettingRow, SettingsTable } from "../board/SettingsTable";
import { listed } from "../game";
import { seaBattle } from ".";
import { SEA } from "./chart";
import { Known } from "./pieces";
import { house } from "./strings/house";
import { prose } from "./strings/rules";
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
  const { sea, shots, salvos, touching } = house();
  const { ships, asFleet, ownShips, yesOrNo } = prose().settings;
  return [
    [sea, numeral("10×10"), numeral("6×6 – 9×9")],
    [ships, asFleet, ownShips],
    [touching, asFleet, yesOrNo],
    [shots, salvos.off.label, salvos.three.label, salvos.ships_afloat.label],
  ];
}

export default function RulesPage(): JSX.Element {
  const {
    facts,
    origin,
    fleets,
    placing,
    shooting,
    ending,
    houseRules,
    settings,
    ways,
    advice,
    ours,
    glossary,
    captions,
  } = prose();
  return (
    <>
      <Section {...origin} />
      <Facts facts={facts} />
      <Section {...fleets}>
        <Sketch caption={captions.notebook} coordinates={SEA} ships={NOTEBOOK} />
        <Sketch caption={captions.box} coordinates={SEA} ships={BOX} />
      </Section>
      <Section {...placing} />
      <Section {...shooting}>
        <Sketch caption={captions.miss} rows={[".....", ".....", ".....", ".....", "o...."]} last="A5" />
        <Sketch caption={captions.hit} rows={[".....", "..x..", ".....", ".....", "o...."]} last="C2" />
        <Sketch
          caption={captions.sunk}
          rows={[".----", ".-##-", ".----", ".....", "o...."]}
          ships={[across("C2", 2)]}
          last="D2"
        />
      </Section>
      <Section {...ending} />
      <Section {...houseRules} />
      <SettingsTable game={listed(seaBattle)} {...settings} more={houseRows()} />
      <Points {...ways} />
      <Points {...advice} />
      <div class="diagrams">
        <Sketch caption={captions.alternate} rows={ALTERNATE} />
        <Sketch caption={captions.corners} rows={[".....", ".-.-.", "..x..", ".-.-.", "....."]} />
      </div>
      <Points {...ours} />
      <Glossary {...glossary} />
    </>
  );
}
