import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { rewriteAddress } from "../../../platform/router";
import { addToKeyring } from "../../../session/keyring";
import { adoptSeats } from "../../../session/seats";
import { useLoaded } from "../../../ui/useLoaded";
import { Failed } from "../Failed";

/** Gives how many of them are listed. */
async function unpackSeats(key: string): Promise<number> {
  const seats = await addToKeyring([], key);
  adoptSeats(seats);
  return seats.filter(({ listed }) => listed).length;
}

/** Takes in the seats of a private link, and says how that went. */
export function Arrival({ linkKey }: { linkKey: string }) {
  const [attempt, setAttempt] = useState(0);
  const { value: count, failure } = useLoaded(attempt, () => unpackSeats(linkKey));
  // Until there is an answer the key stays in the address, so that a reload tries again.
  const answered = count !== undefined || failure?.code === "not_found" || failure?.code === "bad_request";
  useLayoutEffect(() => {
    if (answered) rewriteAddress("./");
  }, [answered]);
  if (failure && !answered) return <Failed failure={failure} onRetry={() => setAttempt(attempt + 1)} />;
  return (
    <p class={failure && "problem"} role="alert">
      {answered && (count === undefined ? t("myGames-deadLink") : t("myGames-brought", { count }))}
    </p>
  );
}
