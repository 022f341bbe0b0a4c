import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { keptKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { useAttempt } from "../../ui/useAttempt";
import { NotYou } from "../SwitchButton";
import type { GroupFeed, Outline } from "./feed";
import { Question } from "./Question";
import { explain } from "./text";

export function JoinForm({ feed }: { feed: GroupFeed }) {
  // Until it is edited, it follows the player's name, which may arrive after the page.
  const [typed, setTyped] = useState<string>();
  const name = typed ?? playerName.value;
  const { attempt, busy, problem } = useAttempt((error) =>
    failureOf(error).rule === "name_taken" ? t("group-join-taken") : explain(error),
  );

  async function join() {
    await keptKey();
    await feed.ask("join", { name });
    if (!playerName.given) playerName.set(name.trim());
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(join);
  }

  return (
    <form class="group-form" onSubmit={submit}>
      <NameField label={t("group-join-name")} value={name} onChange={setTyped} />
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary large" aria-disabled={busy}>
        {t("visitor-join")}
      </button>
    </form>
  );
}

/** The page of someone who is not in the group, which has no member's name. */
export function Outside({ feed, outline }: { feed: GroupFeed; outline: Outline }) {
  const { title, size, open } = outline;
  const [isOut, hasLeft] = [feed.wasInside, outline.former_member !== undefined];
  const [isRejoining, setRejoining] = useState(false);
  const note = isOut || hasLeft ? t("group-outside-gone") : feed.entry.refused.value && t("group-outside-wrongLink");
  return (
    <Page title={title} class="notice-page group-door">
      <Tree />
      <div>
        <h1 dir="auto">{title}</h1>
        <p class="muted">{t("group-size", { count: size })}</p>
      </div>
      <p role="alert">{feed.trouble ?? note}</p>
      {!open && <p>{t("group-outside-closed")}</p>}
      {open && isOut && !isRejoining && (
        <button type="button" class="text-link" onClick={() => setRejoining(true)}>
          {t("group-outside-again")}
        </button>
      )}
      {open && (!isOut || isRejoining) && (
        <>
          <JoinForm feed={feed} />
          <NotYou to={`g/${feed.id}`} />
          <p class="muted">{t("group-outside-about")}</p>
        </>
      )}
      {hasLeft && <EraseName feed={feed} />}
      {!isOut && (
        <a class="text-link muted" href="me">
          {t("group-outside-before")}
        </a>
      )}
    </Page>
  );
}

/** For someone who left and kept their name on their games. They may be unable to join again. */
function EraseName({ feed }: { feed: GroupFeed }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="text-link" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t("group-leave-erase")}
      </button>
      {isAsking && (
        <Question
          question={t("group-leave-erase")}
          consequence={t("group-leave-erased")}
          action={t("group-leave-erase")}
          deed={() => feed.ask("leave", { erase_name: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
