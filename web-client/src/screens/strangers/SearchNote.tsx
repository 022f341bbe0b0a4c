import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { State } from "../../wire";
import type { Search } from "./search";

/** The search for an opponent goes on during a bot's game. Opening any other game ends it. */
export default function SearchNote({ state, search }: { state: State; search: Search }) {
  useLayoutEffect(() => void (state.opponent !== "bot" && search.stop()), [state.opponent]);
  return (
    <p>
      {t("strangers-meanwhile")}{" "}
      <button type="button" class="text-link" onClick={() => search.stop()}>
        {t("strangers-stop")}
      </button>
    </p>
  );
}
