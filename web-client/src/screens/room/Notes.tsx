import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { storageBlocked } from "../../platform/storage";
import { Dialog } from "../../ui/Dialog";
import { Part } from "../../ui/lazy";
import { LessonOffer } from "../learn/LessonOffer";
import { SwitchIfShared } from "../SwitchButton";
import { searching } from "../strangers/searching";
import { PushOffer } from "./PushOffer";
import type { Sitting } from "./sitting";

const searchNote = () => import("../strangers/SearchNote");

/** Why someone who meant to play is watching. */
export type Unseated = "wrongLink" | "beaten" | null;

/** Lasting notes for the viewer, such as why they are only watching. */
export function Notes({ session, state, game, unseated }: Sitting & { unseated: Unseated }) {
  const [isHelping, setHelping] = useState(false);

  return (
    <div class="notes">
      {searching.value && <Part load={searchNote} props={{ state, search: searching.value }} />}
      {state.you === null && (
        <p>
          {unseated && <b role="alert">{t(`news-${unseated}`)} </b>}
          {t("news-watching")}{" "}
          {state.opponent !== "bots" && (
            <button type="button" class="text-link" onClick={() => setHelping(true)}>
              {t("news-yourSeat")}
            </button>
          )}
        </p>
      )}
      {state.you !== null && session.portable && storageBlocked.value && !navigator.cookieEnabled && (
        <p>
          {t("news-unsaved")}{" "}
          <a class="text-link" href="me">
            {t("news-keepCard")}
          </a>
        </p>
      )}
      {!session.portable && session.unstorable.value && <p role="alert">{t("connection-localUnstored")}</p>}
      <PushOffer state={state} />
      {state.opponent === "bot" && state.you !== null && !state.clock && state.status === "playing" && (
        <LessonOffer game={game} />
      )}
      {isHelping && (
        <Dialog title={t("news-yourSeat")} onClose={() => setHelping(false)}>
          <p>{t("news-seatHelp")}</p>
          <SwitchIfShared room={state.room} />
        </Dialog>
      )}
    </div>
  );
}
