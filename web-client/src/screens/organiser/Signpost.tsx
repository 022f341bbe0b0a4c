import "./signpost.css";
import { language, t } from "../../i18n";
import { linkTo } from "../../net/site";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { ReachNote } from "../room/ReachNote";

/** The three ways to the page at `path`: a link, its QR code, and a code to type. */
export function Signpost({ path, code }: { path: string; code: string }) {
  const url = linkTo(`${path}${language.value === "en" ? "" : `?lang=${language.value}`}`);
  const home = linkTo("").replace(/^https?:\/\/|\/$/g, "");
  return (
    <section class="signpost card" aria-label={t("signpost-title")}>
      <QrCode text={url} />
      <p class="signpost-code">
        {t("signpost-open")} <b translate={false}>{home}</b> {t("signpost-type")}{" "}
        <strong translate={false}>{code}</strong>
      </p>
      <LinkToShare label={t("invite-link")} url={url} />
      <ReachNote url={url} />
    </section>
  );
}
