import { gameOf } from "../../games";
import { t } from "../../i18n";
import type { AdminAction, Ban, Subject, SubjectKind } from "../../wire";
import { Action } from "../me/Action";
import { Tap } from "./parts";

export interface Powers {
  bans: Ban[];
  /** Resolves once the page shows the result. */
  act(action: AdminAction): Promise<void>;
}

interface Props {
  subject: Subject;
  powers: Powers;
}

const FOLDERS: Record<SubjectKind, string> = { room: "r", tournament: "t", group: "g" };

export function whoText(who: string): string {
  return t.optional(`admin-who-${who}`) ?? t("admin-who-player");
}

export function subjectKind({ kind, game }: Subject): string {
  const name = game && gameOf({ game }).name();
  return [t(`admin-kind-${kind}`), name].filter(Boolean).join(" · ");
}

/** The names, addresses and chat of a match or a tournament, each with what can be done about it. */
export function SubjectDetails({ subject, powers: { bans, act } }: Props) {
  const { id, kind, game, names, chat } = subject;
  const isGone = kind === "room" && !game;
  const isBanned = (address: string) => bans.some(({ network }) => [address, `${address}/32`].includes(network));
  const nameOf = (who: string) => names.find((it) => it.who === who)?.name;
  return (
    <>
      {isGone ? (
        <p class="muted">{t("admin-expired")}</p>
      ) : (
        <a class="text-link" href={`${FOLDERS[kind]}/${id}`}>
          {subjectKind(subject)}
        </a>
      )}
      {chat.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ol class="admin-chat" aria-label={t("admin-chat")} tabIndex={0}>
          {chat.map(({ who, text, is_cleared }, index) => (
            <li key={index} data-who={who}>
              <small class="muted">
                {whoText(who)} · <bdi>{is_cleared ? t("admin-cleared") : (nameOf(who) ?? t("admin-noName"))}</bdi>
              </small>
              <p dir="auto">{text}</p>
            </li>
          ))}
        </ol>
      )}
      <ul>
        {names.map(({ who, name, addresses }) => (
          <li key={who}>
            {/* biome-ignore lint/a11y/useSemanticElements: it holds no fields of a form */}
            <div class="admin-person" role="group" aria-label={`${whoText(who)}: ${name ?? t("admin-noName")}`}>
              <span>
                <b dir="auto">{name ?? t("admin-noName")}</b>
                <small class="muted">{whoText(who)}</small>
              </span>
              {name && !isGone && who !== "dismissed" && (
                <Tap label={t("admin-blank")} run={() => act({ type: "blank", id, who })} />
              )}
              {addresses.map((address) => (
                <div key={address}>
                  <span class="muted">{address}</span>
                  <Tap
                    label={isBanned(address) ? t("admin-ban-lift") : t("admin-ban-action")}
                    run={() => act({ type: isBanned(address) ? "unban" : "ban", address })}
                  />
                </div>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {names.every(({ addresses }) => addresses.length === 0) && <p class="muted">{t("admin-ban-noAddress")}</p>}
    </>
  );
}

/** It alone asks first, as it alone loses something for good. */
export function Delete({ subject: { id, kind }, powers }: Props) {
  return (
    <Action
      label={t("admin-delete-title")}
      text={t(`admin-delete-${kind}`)}
      action={t("admin-delete-action")}
      run={() => powers.act({ type: "delete", id })}
    />
  );
}
