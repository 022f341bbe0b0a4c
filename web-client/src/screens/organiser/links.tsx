/** The ways into a group or a tournament, whose page is at `path`. */

import "./organiser.css";
import { t } from "../../i18n";
import { inviteLinkTo, linkTo } from "../../net/site";
import { SEAT_FRAGMENT } from "../../session/player/entry";
import { Icon } from "../../ui/Icon";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { ReachNote } from "../room/ReachNote";

/** The site's address, as someone would type it. */
export function typedAddress(): string {
  return linkTo("").replace(/^https?:\/\/|\/$/g, "");
}

/** For anyone: a link, its QR code, and a code to type. */
export function Signpost({ path, code }: { path: string; code: string }) {
  const url = inviteLinkTo(path);
  return (
    <section class="signpost card" aria-label={t("signpost-title")}>
      <QrCode text={url} />
      <p class="signpost-code">
        {t("signpost-open")} <b translate={false}>{typedAddress()}</b> {t("signpost-type")}{" "}
        <strong translate={false}>{code}</strong>
      </p>
      <LinkToShare label={t("invite-link")} url={url} />
      <ReachNote url={url} />
    </section>
  );
}

/** For the one person to whom the organiser gives `token`. */
export function PrivateLink({ path, token }: { path: string; token: string }) {
  const url = linkTo(`${path}${SEAT_FRAGMENT}${token}`);
  return (
    <>
      <QrCode text={url} />
      <LinkToShare label={t("handoff-link")} url={url} />
      <ReachNote url={url} />
    </>
  );
}

export function BackLink({ path, label }: { path: string; label: string }) {
  return (
    <a class="text-link back-link" href={path}>
      <Icon name="back" />
      <bdi>{label}</bdi>
    </a>
  );
}
