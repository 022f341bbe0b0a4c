import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { learnSite, linkTo } from "../../net/site";
import { askAsPlayer, classCard, keptKey } from "../../session/player/keys";
import { sendNotes } from "../../session/player/notes";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { useLoaded } from "../../ui/useLoaded";
import type { NewPass } from "../../wire";
import { Failed } from "../home/Failed";
import { ReachNote } from "../room/ReachNote";

/** A secret that lets another device in: a link that works once, or a recovery card. */
export async function makePass(kind: "link" | "card"): Promise<string> {
  const [key] = await Promise.all([keptKey(), sendNotes(), learnSite()]);
  return (await askAsPlayer<NewPass>(kind, {}, key)).pass;
}

/** The body of a dialog. `to` is the page at which the other device goes on, such as `r/ROOM`. */
export default function AddDevice({ to }: { to?: string }) {
  return classCard.value ? <p>{t("card-anyDevice")}</p> : <NewLink to={to} />;
}

function NewLink({ to }: { to?: string }) {
  const [attempt, setAttempt] = useState(0);
  const { value: pass, failure } = useLoaded(attempt, () => makePass("link"));
  if (failure) return <Failed failure={failure} onRetry={() => setAttempt(attempt + 1)} />;
  if (!pass) return <p class="muted">{t("common-loading")}</p>;
  const url = linkTo(`me${to ? `?to=${to}` : ""}#link=${pass}`);
  return (
    <>
      <p>{t("me-add-text")}</p>
      <QrCode text={url} />
      <LinkToShare label={t("me-add-link")} url={url} />
      <ReachNote url={url} />
    </>
  );
}
