import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { navigate } from "../../platform/router";
import {
  addPlayer,
  askAsPlayer,
  changeCookie,
  classCard,
  keptKey,
  newToken,
  settledKey,
} from "../../session/player/keys";
import { hasAnything, switchPlayer } from "../../session/player/leave";
import { playerName } from "../../session/player/notes";
import { adoptOldKeyring } from "../../session/player/old-storage";
import { Problem } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { useAttempt } from "../../ui/useAttempt";
import { useLoaded } from "../../ui/useLoaded";
import type { PassOwner } from "../../wire";

export interface Pass {
  /** `link` or `card`, or `seats` for an older release's link to another device. */
  kind: string;
  secret: string;
}

/** Reads what follows the `#` of a link, such as `card=…`. */
export function passIn(fragment: string): Pass | null {
  const [, kind, secret] = fragment.match(/^(link|card|seats)=([A-Za-z0-9-]*)/) ?? [];
  return kind && secret !== undefined ? { kind, secret } : null;
}

function problemText(failure: Failure): string {
  const isWrong = failure.code === "not_found" || failure.code === "bad_request";
  return t.optional(`me-refusals-${failure.rule}`) ?? (isWrong ? t("me-refusals-pass_unknown") : failureText(failure));
}

interface Props {
  pass: Pass;
  /** Where to go on. */
  to: string;
  onClose(): void;
}

/** Lets this device in by a link or a card. It asks first if somebody already plays here. */
export function Arrival({ pass: { kind, secret: pass }, to, onClose }: Props) {
  const [tries, setTries] = useState(0);
  const { attempt, problem } = useAttempt((error) => problemText(failureOf(error)));
  // The same for each try, so that a lost reply does not use the link up.
  const [keyApart] = useState(newToken);

  async function merge(): Promise<void> {
    await askAsPlayer("redeem", { pass }, await keptKey());
    navigate(to, true);
  }

  async function keepApart({ name }: PassOwner): Promise<void> {
    await askAsPlayer("redeem", { pass }, keyApart);
    await switchPlayer(addPlayer({ key: keyApart, name: name ?? undefined }), to);
  }

  /** Gives the pass's owner if there is a question to ask. */
  async function arrive(): Promise<PassOwner | null> {
    if (kind === "seats") await adoptOldKeyring((await changeCookie({ key: pass })).seats, pass);
    else {
      const owner = await askAsPlayer<PassOwner>("peek", { pass }, await settledKey());
      if (classCard.peek()) return keepApart(owner).then(() => null);
      if (!owner.same && (owner.own_games > 0 || hasAnything())) return owner;
      if (!owner.same) return merge().then(() => null);
    }
    navigate(to, true);
    return null;
  }

  const { value: owner, failure } = useLoaded(tries, arrive);
  if (failure) {
    return (
      <Page title={t("common-failed")} class="notice-page">
        <Tree />
        <h1>{t("common-failed")}</h1>
        <p role="alert">{problemText(failure)}</p>
        {failure.code !== "not_found" && failure.code !== "bad_request" && (
          <button type="button" class="button primary" onClick={() => setTries(tries + 1)}>
            {t("common-retry")}
          </button>
        )}
        <button type="button" class="button" onClick={onClose}>
          {t("common-close")}
        </button>
      </Page>
    );
  }
  if (!owner) return <Waiting />;
  const theirs = owner.name || t("me-unnamed");
  return (
    <Page title={t("me-merge-title")} class="notice-page me-merge">
      <h1>{t("me-merge-title")}</h1>
      <p>{t("me-merge-text", { theirs, games: owner.games, ours: playerName.given ?? t("me-unnamed") })}</p>
      <button type="button" class="button primary" data-steady onClick={() => attempt(merge)}>
        {t("me-merge-merge")}
      </button>
      <button type="button" class="button" data-steady onClick={() => attempt(() => keepApart(owner))}>
        {t("me-merge-apart")}
      </button>
      <button type="button" class="text-link" onClick={onClose}>
        {t("common-cancel")}
      </button>
      <Problem>{problem}</Problem>
    </Page>
  );
}
