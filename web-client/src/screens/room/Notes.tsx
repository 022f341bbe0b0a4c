import "./notes.css";
import { useState } from "preact/hooks";
import { storageBlocked } from "../../browser/storage";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Handoff } from "./Handoff";
import type { Sitting } from "./sitting";
import { friendOf } from "./table";

/** What stands true of the table for a while: an offer, an absence, a seat that is not safe. */
export function Notes({ session, state, table, wrongLink }: Sitting & { wrongLink: boolean }) {
  const [open, setOpen] = useState<"help" | "handoff" | null>(null);
  const close = () => setOpen(null);
  const words = t().news;
  const friend = friendOf(state);
  const name = table.names[friend ?? 0];
  const received = friend === null || state.next_room ? null : state.offers[friend];
  const sent = friend !== null && state.you !== null && !state.next_room && state.offers[state.you] !== null;
  const away = friend !== null && !state.seats[friend].online && state.status !== "over";

  return (
    <div class="notes">
      <div aria-live="polite">
        {received && <p class="notes-offer">{t().offers.received[received](name)}</p>}
        {sent && <p>{t().offers.sent(name)}</p>}
        {/* Once moves are made, the name above says it, and the board must not jump each time a phone dozes. */}
        {away && <p class={state.turn > 0 && !table.outcome ? "unseen" : undefined}>{words.away(name)}</p>}
      </div>
      {state.you === null && (
        <p>
          {wrongLink && `${words.wrongLink} `}
          {words.watching}{" "}
          {state.opponent !== "bots" && (
            <button type="button" class="text-link" onClick={() => setOpen("help")}>
              {words.yourSeat}
            </button>
          )}
        </p>
      )}
      {state.you !== null && session.portable && storageBlocked.value && (
        <p>
          {words.unsaved}{" "}
          <button type="button" class="text-link" onClick={() => setOpen("handoff")}>
            {words.keepLink}
          </button>
        </p>
      )}
      {open === "handoff" && <Handoff session={session} onClose={close} />}
      {open === "help" && (
        <Dialog title={words.yourSeat} onClose={close}>
          <p>{words.seatHelp}</p>
        </Dialog>
      )}
    </div>
  );
}
