import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Offer } from "../../wire";
import { replayAddress } from "../replay/address";
import type { Sitting } from "./sitting";
import { friendOf } from "./table";

/** The buttons under the board. */
export function Actions({ onJoin, ...sitting }: Sitting & { onJoin(): void }) {
  const { status, you } = sitting.state;
  if (sitting.table.outcome) return <AfterRound {...sitting} />;
  if (you !== null) return status === "playing" ? <DuringRound {...sitting} /> : null;
  if (status !== "waiting") return null;
  return (
    <button type="button" class="button primary" onClick={onJoin}>
      {t().visitor.join}
    </button>
  );
}

function offering({ state: { round, turn, offers, you }, send }: Sitting, offer: Offer) {
  return {
    "aria-disabled": you !== null && offers[you] === offer,
    onClick: () => send({ type: "offer", round, turn, offer }),
  };
}

function DuringRound(sitting: Sitting) {
  const { state, play, send } = sitting;
  const [asking, setAsking] = useState<"resign" | "draw" | null>(null);
  const friend = friendOf(state);
  const received = friend === null ? null : state.offers[friend];
  const draw = offering(sitting, "draw");
  const resign = () => send({ type: "resign", round: state.round, seat: state.you });

  if (received) {
    return (
      <>
        <button key="accept" type="button" class="button primary" {...offering(sitting, received)}>
          {t().offers.accept}
        </button>
        <button key="decline" type="button" class="button" onClick={() => send({ type: "decline" })}>
          {t().offers.decline}
        </button>
      </>
    );
  }
  return (
    <>
      {play.offers.includes("takeback") && (
        <button type="button" class="button quiet" {...offering(sitting, "takeback")}>
          <Icon name="undo" />
          {t().offers.make.takeback}
        </button>
      )}
      {play.offers.includes("draw") && state.opponent !== "bot" && (
        // On one device no one else is asked, so a slip would end the round.
        <button
          type="button"
          class="button quiet"
          {...draw}
          onClick={friend === null ? () => setAsking("draw") : draw.onClick}
        >
          <Icon name="draw" />
          {t().offers.make.draw}
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => setAsking("resign")}>
        <Icon name="flag" />
        {t().confirm.resign.action}
      </button>
      {asking && (
        <Confirm
          words={t().confirm[asking]}
          onConfirm={asking === "resign" ? resign : draw.onClick}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

function AfterRound(sitting: Sitting) {
  const { state, room } = sitting;
  return (
    <>
      <Onward {...sitting} />
      <a class="button quiet" href={replayAddress(room.id, { round: state.round })}>
        <Icon name="replay" />
        {t().replay.title}
      </a>
      <a class="button quiet" href={replayAddress(room.id, { round: state.round, review: true })}>
        <Icon name="bulb" />
        {t().replay.review}
      </a>
    </>
  );
}

function Onward(sitting: Sitting) {
  const { state, game } = sitting;
  if (state.next_room) {
    return (
      <a class="button primary" href={`r/${state.next_room}`} data-refuge>
        {t().offers.toRematch}
      </a>
    );
  }
  if (state.you === null) {
    return state.status === "over" ? (
      <a class="button primary" href={game.path}>
        {t().common.newGame}
      </a>
    ) : null;
  }
  const offer = state.status === "over" ? "rematch" : "next_round";
  return (
    <button type="button" class="button primary" data-refuge {...offering(sitting, offer)}>
      {t().offers.make[offer]}
    </button>
  );
}
