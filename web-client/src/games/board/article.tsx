import type { ComponentChildren, JSX } from "preact";
import "./article.css";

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
