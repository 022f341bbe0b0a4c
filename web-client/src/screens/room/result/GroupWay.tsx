import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { notePlace, placeNotes } from "../../../session/player/notes";
import { Icon } from "../../../ui/Icon";
import { LazyDialog } from "../../../ui/lazy";
import { groupIn } from "../Chat";
import type { Sitting } from "../sitting";
import { brief, friendOf } from "../table";

const afterMatch = () => import("../../group/AfterMatch");

/** Leads back to the match's group, or to one that either friend has sent in the chat, or else offers to start one. */
export function GroupWay({ session, state, table, send }: Sitting) {
  const [isStarting, setStarting] = useState(false);
  const friend = friendOf(state);
  if (friend === null || state.status !== "over" || state.strangers || state.tournament) return null;
  // Without a rematch, the way back is the main button.
  if (state.origin === "group" && !state.may.includes("rematch") && !state.next_room) return null;
  const lines = placeNotes(state.room).muted ? [] : session.chat.value;
  const sent = lines.findLast(({ text }) => groupIn(text));
  const group = state.group ?? (sent && groupIn(sent.text));
  if (group && !isStarting) {
    const isInvited = !state.group && sent?.seat === friend;
    // The link must not stay on the home page as a new message.
    const markRead = () => isInvited && sent === lines.at(-1) && notePlace(state.room, "read", sent.seq);
    return (
      <a class={`button ${isInvited ? "primary" : "quiet"}`} href={`g/${group}`} data-steady onClick={markRead}>
        <Icon name="pair" />
        {isInvited ? t("result-joinGroup") : t("ways-toGroup")}
      </a>
    );
  }
  // Its player has left the group, or the group is gone.
  if (state.origin === "group") return null;
  return (
    <>
      <button type="button" class="button quiet" aria-haspopup="dialog" data-steady onClick={() => setStarting(true)}>
        <Icon name="pair" />
        {t("result-startGroup")}
      </button>
      {isStarting && (
        <LazyDialog
          title={t("result-startGroup")}
          body={afterMatch}
          props={{ state, send, friend: brief(table.names[friend]) }}
          onClose={() => setStarting(false)}
        />
      )}
    </>
  );
}
