import { useEffect, useState } from "preact/hooks";
import { amendSeat, heldSeats } from "../../browser/seats";
import { api, type Failure, failureOf } from "../../connection/api";
import { other } from "../../games/board/seats";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Icon";
import type { State } from "../../wire";
import { failureText } from "../failureText";
import { gameOf, seatNames } from "../room/table";

const MOST_SHOWN = 30;

/** In the order of the list. */
const STANDINGS = ["yourTurn", "shared", "betweenRounds", "theirTurn", "invited", "finished"] as const;

function standingOf({ status, opponent, awaiting, you }: State): (typeof STANDINGS)[number] {
  if (status === "waiting") return "invited";
  if (status === "over") return "finished";
  if (status === "round_over") return "betweenRounds";
  if (opponent === "local") return "shared";
  return awaiting.some((seat) => seat === you) ? "yourTurn" : "theirTurn";
}

interface Listing {
  rooms: State[];
  /** Why some are missing. */
  failure?: Failure;
}

async function fetchListing(): Promise<Listing> {
  const listing: Listing = { rooms: [] };
  const listed = heldSeats.value.filter((held) => held.listed).slice(0, MOST_SHOWN);
  const states = listed.map(async ({ room, seat = null }) => {
    try {
      return [{ ...(await api.state(room)), room, you: seat }];
    } catch (error) {
      if (failureOf(error) === "not_found") amendSeat(room, { listed: false });
      else listing.failure = failureOf(error);
      return [];
    }
  });
  const rank = (state: State) => STANDINGS.indexOf(standingOf(state));
  listing.rooms = (await Promise.all(states)).flat().sort((a, b) => rank(a) - rank(b));
  return listing;
}

export function MyGames() {
  const [{ rooms, failure }, setListing] = useState<Listing>({ rooms: [] });
  useEffect(() => {
    const refresh = () => fetchListing().then(setListing);
    const onReturn = () => document.hidden || refresh();
    void refresh();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);
  const shown = rooms.filter(({ room }) => heldSeats.value.some((held) => held.room === room && held.listed));
  if (shown.length === 0 && !failure) return null;
  return (
    <section class="my-games">
      <h2>{t().home.myGames}</h2>
      {failure && <p class="problem">{failureText(failure)}</p>}
      <ul>
        {shown.map((state) => (
          <Entry key={state.room} state={state} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ state }: { state: State }) {
  const game = gameOf(state);
  const standing = standingOf(state);
  const names = seatNames(state);
  const rival = state.opponent === "local" ? names.join(", ") : names[other(state.you ?? 0)];
  const title = state.status === "waiting" ? game.name() : `${game.name()} · ${rival}`;
  return (
    <li class="card">
      <a href={`r/${state.room}`}>
        <img src={game.picture} alt="" />
        <strong>{title}</strong>
        <span class="muted">
          <span class={standing === "yourTurn" ? "my-turn" : undefined}>{t().home.standings[standing]}</span>
          {state.rounds > 1 && ` · ${t().table.round(state.round, state.rounds)}`}
        </span>
      </a>
      <IconButton
        icon="close"
        label={t().home.remove(title)}
        onClick={() => amendSeat(state.room, { listed: false })}
      />
    </li>
  );
}
