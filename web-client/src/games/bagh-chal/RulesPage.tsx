import type { JSX } from "preact";
import { t } from "../../i18n";
import { Diagram, Facts, Glossary, Points, Section, SettingsTable } from "../board/article";
import type { Game } from "../game";
import { Arrow } from "./marks";
import { Plate } from "./Plate";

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

export default function RulesPage({ game }: { game: Game }): JSX.Element {
  return (
    <>
      <Section title={t("bagh-rules-origin-title")} text={t.lines("bagh-rules-origin-text")} />
      <Facts facts={t.rows("bagh-rules-facts")} />
      <Section title={t("bagh-rules-board-title")} text={t.lines("bagh-rules-board-text")}>
        <Sketch caption={t("bagh-rules-captions-start")} rows="T...T/...../...../...../T...T" />
      </Section>
      <Section title={t("bagh-rules-moving-title")} text={t.lines("bagh-rules-moving-text")}>
        <Sketch
          caption={t("bagh-rules-captions-step")}
          rows="...../...../.T.../...../....."
          moves={["b3-b2", "b3-c3", "b3-b4", "b3-a3"]}
        />
        <Sketch caption={t("bagh-rules-captions-jump")} rows="T..../.G.../...../...../....." moves={["a1-c3"]} />
      </Section>
      <Section title={t("bagh-rules-ending-title")} text={t.lines("bagh-rules-ending-text")}>
        <Sketch caption={t("bagh-rules-captions-trap")} rows="TGG../GG.../G.G../...../....." trapped={["a1"]} />
      </Section>
      <Section title={t("bagh-rules-repetition-title")} text={t.lines("bagh-rules-repetition-text")} />
      <Section title={t("bagh-rules-matches-title")} text={t.lines("bagh-rules-matches-text")} />
      <SettingsTable game={game} title={t("bagh-rules-settings-title")} head={t.lines("bagh-rules-settings-head")} />
      <Points title={t("bagh-rules-advice-title")} points={t.lines("bagh-rules-advice-points")} />
      <Points
        title={t("bagh-rules-ours-title")}
        lead={t("bagh-rules-ours-lead")}
        points={t.lines("bagh-rules-ours-points")}
      />
      <Glossary title={t("bagh-rules-glossary-title")} terms={t.rows("bagh-rules-glossary-terms")} />
    </>
  );
}
