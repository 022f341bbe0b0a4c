import "./my-games.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { amendSeat, type HeldSeat } from "../../../session/seats";
import { Failed } from "../Failed";
import { Entry } from "./Entry";
import { rows } from "./rows";
import { useCurrent } from "./useCurrent";

/** More are shown if more are waiting for the player. */
const SHOWN_AT_FIRST = 3;

const keyOf = ({ room, token }: HeldSeat) => room + token;

export function MyGames() {
  const { failure, retry } = useCurrent();
  const [expanded, setExpanded] = useState(false);
  // A removed row keeps its place for this visit, so that nothing slides under a second tap.
  const [removed, setRemoved] = useState<string[]>([]);
  const all = rows((held) => held.listed || removed.includes(keyOf(held)));
  const shown = all.filter(({ awaited }, index) => expanded || awaited || index < SHOWN_AT_FIRST);

  function list(held: HeldSeat, listed: boolean) {
    setRemoved((keys) => [...keys, keyOf(held)]);
    amendSeat(held.room, { listed }, held.token);
  }

  if (all.length === 0 && !failure) return null;
  return (
    <section class="my-games" aria-labelledby="my-games">
      <h2 id="my-games">{t("myGames-title")}</h2>
      <ul>
        {shown.map((row) => (
          <Entry key={keyOf(row.held)} {...row} onList={(listed) => list(row.held, listed)} />
        ))}
      </ul>
      {failure && <Failed failure={failure} onRetry={retry} />}
      {(expanded || shown.length < all.length) && (
        <button type="button" class="text-link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? t("myGames-fewer") : t("myGames-all", { count: all.length })}
        </button>
      )}
    </section>
  );
}
