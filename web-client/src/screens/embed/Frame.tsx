import "./embed.css";
import type { ComponentChildren } from "preact";
import { Stage } from "../../games/board/Stage";
import { t } from "../../i18n";

interface Props {
  title: ComponentChildren;
  /** The page that the link back opens. */
  address: string;
  /** Two short lines. */
  status: [string, string?];
  style?: Record<string, string>;
  board?: ComponentChildren;
  children?: ComponentChildren;
}

/** Fills whatever box another site gives it. */
export function Frame({ title, address, status, style, board, children }: Props) {
  return (
    <main class="embed" style={style}>
      <header>
        <h1>{title}</h1>
        <a href={address} target="_blank" rel="noopener" aria-label={t("embed-open", { site: t("site-name") })}>
          <img src="icon.svg" alt="" width={22} height={22} />
          {t("site-name")}
        </a>
      </header>
      <p role="status">
        <b>{status[0]}</b>
        {status[0] && status[1] && " · "}
        {status[1]}
      </p>
      <Stage>{board}</Stage>
      {children}
    </main>
  );
}

/** Stands in for a board that is on its way, or that can't be shown. */
export function Notice({ text = t("common-loading") }: { text?: string }) {
  return <Frame title={t("site-name")} address="./" status={[text]} />;
}
