import "./desk.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "../../platform/tab";
import { Icon } from "../../ui/Icon";
import { Stage } from "./Stage";

interface Props {
  title: string;
  subtitle: string;
  back: { href: string; label: string };
  /** At the far end of the top bar. */
  tools?: ComponentChildren;
  /** Whether what is below the board may be of any height. The board then keeps its size, and the page scrolls. */
  scrolls?: boolean;
  above: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a screen where one person sits at a board, outside any match. */
export function Desk({ title, subtitle, back, tools, scrolls, above, board, children }: Props) {
  useTitle(`${title} · ${subtitle}`);
  return (
    <div class={scrolls ? "desk desk-scrolls" : "desk"}>
      <header class="top-bar">
        <a class="button quiet" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="back" />
        </a>
        <h1>
          {title} <small title={subtitle}>{subtitle}</small>
        </h1>
        {tools}
      </header>
      <main tabIndex={-1}>
        <div class="desk-above">{above}</div>
        <Stage>{board}</Stage>
        <div class="desk-below">{children}</div>
      </main>
    </div>
  );
}
