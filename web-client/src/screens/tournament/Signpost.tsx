import "./signpost.css";
import { linkTo } from "../../connection/site";
import { t } from "../../i18n";
import { language } from "../../i18n/catalogue";
import { QrCode } from "../../ui/QrCode";
import type { TournamentView } from "../../wire";
import { LinkToShare } from "../room/LinkToShare";
import { ReachNote } from "../room/ReachNote";
import { words } from "./strings";

/** The three ways in: a link, its QR code, and a code to type. */
export function Signpost({ view, code }: { view: TournamentView; code: string }) {
  const url = linkTo(`t/${view.tournament}${language.value === "en" ? "" : `?lang=${language.value}`}`);
  const home = linkTo("").replace(/^https?:\/\/|\/$/g, "");
  return (
    <section class="signpost card" aria-label={words().signpost.title}>
      <QrCode text={url} />
      <p class="signpost-code">
        {words().signpost.open} <b translate={false}>{home}</b> {words().signpost.type}{" "}
        <strong translate={false}>{code}</strong>
      </p>
      <LinkToShare label={t().invite.link} url={url} />
      <ReachNote url={url} />
    </section>
  );
}
