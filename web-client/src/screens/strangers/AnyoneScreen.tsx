import "./strangers.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import { Missing } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { Search } from "./search";
import { nameForStrangers, searching } from "./searching";

export default function AnyoneScreen({ game }: { game: Game }) {
  const { start, starting, failure: botFailure } = useStart(game);
  const [visit, setVisit] = useState(0);
  useLayoutEffect(() => {
    if (searching.value?.game !== game) new Search(game);
    // A page that the browser kept while it was left has stopped looking.
    const revisit = () => setVisit(visit + 1);
    addEventListener("pageshow", revisit);
    return () => removeEventListener("pageshow", revisit);
  }, [game, visit]);

  const failure = botFailure ?? searching.value?.failure.value;
  if (failure?.code === "not_found") return <Missing title={t("strangers-off-title")} text={t("strangers-off-text")} />;
  return (
    <Page title={t("strangers-looking")} class="notice-page seeking">
      <Tree />
      <h1>{t("strangers-looking")}</h1>
      <p>{t("strangers-terms", { game: game.name() })}</p>
      <Problem>{failure && failureText(failure)}</Problem>
      <div class="button-row">
        <button type="button" class="button primary" aria-disabled={starting !== null} onClick={() => start("bot")}>
          <Icon name="bot" />
          {t("strangers-bot")}
        </button>
        <a class="button" href={game.path}>
          {t("strangers-stop")}
        </a>
      </div>
      <p class="muted">{t("strangers-givesWay")}</p>
      {searching.value && <NameChoice search={searching.value} />}
    </Page>
  );
}

function NameChoice({ search }: { search: Search }) {
  const [typed, setTyped] = useState(nameForStrangers.value);
  const [shown, wanted] = [search.name.value, typed.trim()];
  const changed = shown !== undefined && wanted !== (shown ?? "");

  function submit(event: Event) {
    event.preventDefault();
    if (changed) void search.rename(wanted);
  }

  return (
    <form class="name-choice" onSubmit={submit}>
      <NameField label={t("strangers-name-label")} value={typed} onChange={setTyped} />
      <button type="submit" class="button" aria-disabled={!changed}>
        {shown && !wanted ? t("strangers-name-drop") : t("strangers-name-use")}
      </button>
      <p class="muted" aria-live="polite">
        {shown ? t("strangers-name-shown", { name: shown }) : shown === null && t("strangers-name-none")}
      </p>
    </form>
  );
}
