import "./actions.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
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
  const { state, table, play, send } = sitting;
  const [asking, setAsking] = useState<"resign" | "draw" | null>(null);
  const friend = friendOf(state);
  const received = friend === null ? null : state.offers[friend];
  const draw = offering(sitting, "draw");
  const resign = () => send({ type: "resign", round: state.round, seat: state.you });
  // On one device no one else is asked, so a slip would end the round.
  const onDraw = friend === null ? () => setAsking("draw") : draw.onClick;
  const loser = table.you === null && state.you !== null ? table.names[state.you] : null;
  const close = () => setAsking(null);

  return (
    <>
      {received && <Answers {...sitting} offer={received} />}
      {!received && play.offers.includes("takeback") && (
        <Tool icon="undo" label={t().offers.make.takeback} {...offering(sitting, "takeback")} />
      )}
      {!received && play.offers.includes("draw") && state.opponent !== "bot" && (
        <Tool icon="draw" label={t().offers.make.draw} {...draw} onClick={onDraw} />
      )}
      {!received && (
        // The question's answer has the same name, and must be the only control that is found by it.
        <Tool
          icon="flag"
          label={t().confirm.resign.action}
          aria-hidden={asking === "resign"}
          onClick={() => setAsking("resign")}
        />
      )}
      {asking === "draw" && <Confirm words={t().confirm.draw} onConfirm={draw.onClick} onClose={close} />}
      {asking === "resign" && (
        <Confirm
          words={{ ...t().confirm.resign, consequence: t().confirm.resign.consequence(loser) }}
          onConfirm={resign}
          onClose={close}
        />
      )}
    </>
  );
}

function Tool({ icon, label, ...button }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="button quiet" {...button}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Answers({ offer, ...sitting }: Sitting & { offer: Offer }) {
  return (
    <>
      <button type="button" class="button primary" {...offering(sitting, offer)}>
        {t().offers.accept}
      </button>
      <button type="button" class="button" onClick={() => sitting.send({ type: "decline" })}>
        {t().offers.decline}
      </button>
    </>
  );
}

function AfterRound(sitting: Sitting) {
  const { state, session } = sitting;
  return (
    <>
      <Onward {...sitting} />
      <a class="button quiet" href={replayAddress(session.id, { round: state.round })}>
        <Icon name="replay" />
        {t().replay.title}
      </a>
      <a class="button quiet" href={replayAddress(session.id, { round: state.round, review: true })}>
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
