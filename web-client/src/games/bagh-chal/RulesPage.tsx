import type { JSX } from "preact";
import { Diagram, Facts, Glossary, Points, Section } from "../board/article";
import { SettingsTable } from "../board/SettingsTable";
import { listed } from "../game";
import { baghChal } from ".";
import { Arrow } from "./marks";
import { Plate } from "./Plate";
import { prose } from "./strings/rules";

type Scene = { caption: string; rows: string; moves?: string[]; trapped?: string[] };

function Sketch({ caption, rows, moves = [], trapped }: Scene): JSX.Element {
  return (
    <Diagram caption={caption}>
      <Plate board={rows.replaceAll("/", "")} trapped={trapped}>
        {moves.map((move) => (
          <Arrow key={move} move={move} />
        ))}
      </Plate>
    </Diagram>
  );
}

export default function RulesPage(): JSX.Element {
  const { facts, origin, board, moving, ending, repetition, matches, settings, advice, ours, glossary, captions } =
    prose();
  return (
    <>
      <Section {...origin} />
      <Facts facts={facts} />
      <Section {...board}>
        <Sketch caption={captions.start} rows="T...T/...../...../...../T...T" />
      </Section>
      <Section {...moving}>
        <Sketch
          caption={captions.step}
          rows="...../...../.T.../...../....."
          moves={["b3-b2", "b3-c3", "b3-b4", "b3-a3"]}
        />
        <Sketch caption={captions.jump} rows="T..../.G.../...../...../....." moves={["a1-c3"]} />
      </Section>
      <Section {...ending}>
        <Sketch caption={captions.trap} rows="TGG../GG.../G.G../...../....." trapped={["a1"]} />
      </Section>
      <Section {...repetition} />
      <Section {...matches} />
      <SettingsTable game={listed(baghChal)} {...settings} />
      <Points {...advice} />
      <Points {...ours} />
      <Glossary {...glossary} />
    </>
  );
}
