import "./signpost.css";
import { language, t } from "../../i18n";
import { linkTo } from "../../net/site";
import { LinkToShare, QrCode } from "../../ui/sharing";
import type { TournamentView } from "../../wire";
import { ReachNote } from "../room/ReachNote";

/** The three ways in: a link, its QR code, and a code to type. */
export function Signpost({ view, code }: { view: TournamentView; code: string }) {
  const url = linkTo(`t/${view.tournament}${language.value === "en" ? "" : `?lang=${language.value}`}`);
  const home = linkTo("").replace(/^https?:\/\/|\/$/g, "");
  return (
    <section class="signpost card" aria-label={t("tournament-signpost-title")}>
      <QrCode text={url} />
      <p class="signpost-code">
        {t("tournament-signpost-open")} <b translate={false}>{home}</b> {t("tournament-signpost-type")}{" "}
        <strong translate={false}>{code}</strong>
      </p>
      <LinkToShare label={t("invite-link")} url={url} />
      <ReachNote url={url} />
    </section>
  );
}
