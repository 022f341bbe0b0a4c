import "./actions.css";
import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { isOnLadder, noteRound, roundNote } from "../../session/player/ladder";
import { rematchAddress } from "../../session/player/places";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { Part } from "../../ui/lazy";
import type { Offer } from "../../wire";
import { replayAddress } from "../replay/address";
import { allows, Consent } from "./Consent";
import { GiveUp } from "./GiveUp";
import { offerCommand, questionBefore } from "./prompts";
import type { Sitting } from "./sitting";
import { friendOf, wayBack } from "./table";
import { offerText } from "./words";

const nextBot = () => import("../practice/NextBot");

/** The buttons under the board. They stay in place when an offer comes, and when they can't be used. */
export function Actions({ onJoin, active, ...sitting }: Sitting & { active: boolean; onJoin(): void }) {
  const { status, you } = sitting.state;
  if (sitting.table.outcome) return <AfterRound {...sitting} />;
  if (you !== null) return status === "playing" ? <DuringRound {...sitting} active={active} /> : null;
  if (status !== "waiting" || sitting.state.origin === "group") return null;
  return (
    <button type="button" class="button primary" data-steady onClick={onJoin}>
      {t("visitor-join")}
    </button>
  );
}

function isOffered({ state: { offers, you }, session }: Sitting, offer: Offer): boolean {
  const sent = session.pending.value.some((command) => command.type === "offer" && command.offer === offer);
  return sent || (you !== null && offers[you] === offer);
}

function DuringRound({ active, ...sitting }: Sitting & { active: boolean }) {
  const { session, state, table, game, play, send, tell } = sitting;
  const [asking, setAsking] = useState<"resign" | "draw" | "consent" | null>(null);
  const close = () => setAsking(null);
  const friend = friendOf(state);
  const { round, turn } = state;

  function asker(offer: "draw" | "takeback", ask: () => void) {
    // The friend's own request is answered by Accept alone: a takeback of theirs undoes other moves.
    const received = friend !== null && state.offers[friend] === offer ? offerText(state, table) : null;
    const obstacle = state.may.includes(offer) ? received : t("offers-notAgain");
    const offered = isOffered(sitting, offer);
    return {
      label: t(`offers-make-${offer}`),
      "data-steady": true,
      "aria-disabled": offered || obstacle !== null,
      onClick: () => (obstacle ? tell(obstacle) : offered || ask()),
    };
  }

  const takeBack = () => send({ type: "offer", round, turn, offer: "takeback", own: friend !== null });
  const draw = () => send(offerCommand(sitting, "draw"));
  const askConsent = { "aria-disabled": false, onClick: () => setAsking("consent") };
  const resigning = session.pending.value.some(({ type }) => type === "resign");
  return (
    <>
      {play.Help && state.opponent === "bot" && (
        <play.Help
          table={table}
          active={active}
          tell={tell}
          moves={session.moves}
          hint={session.hint}
          onHinted={() => isOnLadder(state) && noteRound(state, "helped")}
        />
      )}
      {game.negotiable && !state.tournament && (
        <Tool icon="undo" {...asker("takeback", takeBack)} {...(!allows(state, "takeback") && askConsent)} />
      )}
      {game.negotiable && state.opponent !== "bot" && (
        // On one device no one else is asked, so a slip would end the round.
        <Tool icon="draw" {...asker("draw", friend === null ? () => setAsking("draw") : draw)} />
      )}
      <Tool
        icon="flag"
        label={t("confirm-resign-action")}
        data-steady
        aria-disabled={resigning}
        // The question's answer has the same name, and must be the only control that is found by it.
        aria-hidden={asking === "resign"}
        onClick={() => resigning || setAsking("resign")}
      />
      {asking === "draw" && <Confirm words={questionBefore("draw")} onConfirm={() => void draw()} onClose={close} />}
      {asking === "consent" && (
        <Dialog title={t("offers-make-takeback")} onClose={close}>
          <Consent {...sitting} permission="takeback" />
        </Dialog>
      )}
      {asking === "resign" && <GiveUp {...sitting} how="resign" onClose={close} />}
    </>
  );
}

function AfterRound(sitting: Sitting) {
  const { state, session } = sitting;
  return (
    <>
      <Onward {...sitting} />
      <a class="button quiet" data-steady href={replayAddress(session.id, { round: state.round, review: true })}>
        <Icon name="bulb" />
        {t("replay-review")}
      </a>
    </>
  );
}

function Onward(sitting: Sitting) {
  const { state, game, send } = sitting;
  if (state.next_room) {
    return (
      <a class="button primary" href={rematchAddress(state)} data-refuge data-steady>
        {t("offers-toRematch")}
      </a>
    );
  }
  const offer = state.status === "over" ? "rematch" : "next_round";
  if (offer === "rematch" && !state.may.includes(offer)) {
    const back = wayBack(state);
    return (
      <a class="button primary" href={back?.href ?? game.path} data-steady>
        {back?.label ?? t("common-newGame")}
      </a>
    );
  }
  if (state.you === null) return null;
  const offered = isOffered(sitting, offer);
  const onClick = () => offered || send(offerCommand(sitting, offer));
  if (offer === "rematch" && roundNote(state).stage !== "unseen") {
    return (
      <>
        <Part load={nextBot} props={{ state }} />
        <Tool icon="replay" label={t("offers-make-rematch")} data-steady aria-disabled={offered} onClick={onClick} />
      </>
    );
  }
  return (
    <button type="button" class="button primary" data-refuge data-steady aria-disabled={offered} onClick={onClick}>
      {t(`offers-make-${offer}`)}
    </button>
  );
}

interface ToolProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

/** A button of the row under the board. */
export function Tool({ icon, label, children, ...button }: ToolProps) {
  return (
    <button type="button" class="button quiet" {...button}>
      <Icon name={icon} />
      {label}
      {children}
    </button>
  );
}
