import "./strangers.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { failureText } from "../failureText";
import { Missing } from "../Missing";
import { useStart } from "../setup/start";
import { Search } from "./search";
import { searching } from "./searching";
import { words } from "./strings";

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
  if (failure?.code === "not_found") return <Missing {...words().off} />;
  return (
    <Page title={words().looking} class="notice-page seeking">
      <Tree />
      <h1>{words().looking}</h1>
      <p>{words().terms(game.name())}</p>
      <p class="problem" role="alert">
        {failure && failureText(failure)}
      </p>
      <div class="button-row">
        <button type="button" class="button primary" aria-disabled={starting !== null} onClick={() => start("bot")}>
          <Icon name="bot" />
          {words().bot}
        </button>
        <a class="button" href={game.path}>
          {words().stop}
        </a>
      </div>
      <p class="muted">{words().givesWay}</p>
    </Page>
  );
}
