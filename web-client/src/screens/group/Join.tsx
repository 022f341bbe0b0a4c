import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { Confirm } from "../../ui/Dialog";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { JoinForm } from "../organiser/forms";
import { NotYou } from "../SwitchButton";
import type { GroupFeed, Outline } from "./feed";
import { explain } from "./text";

export function JoinGroup({ feed }: { feed: GroupFeed }) {
  return (
    <JoinForm
      join={(fields) => feed.ask("join", fields)}
      explain={(error) => (failureOf(error).rule === "name_taken" ? t("group-join-taken") : explain(error))}
    />
  );
}

/** The page for someone who is not in the group. It shows no member's name. */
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
      {!open && <p>{t("group-refusals-entry_closed")}</p>}
      {open && isOut && !isRejoining && (
        <button type="button" class="text-link" onClick={() => setRejoining(true)}>
          {t("group-outside-again")}
        </button>
      )}
      {open && (!isOut || isRejoining) && (
        <>
          <JoinGroup feed={feed} />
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

/** Lets a former member take their name off their games, without having to join again. */
function EraseName({ feed }: { feed: GroupFeed }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="text-link" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t("group-leave-erase")}
      </button>
      {isAsking && (
        <Confirm
          words={{
            question: t("group-leave-erase"),
            consequence: t("group-leave-erased"),
            action: t("group-leave-erase"),
          }}
          onConfirm={() => feed.ask("leave", { erase_name: true })}
          explain={explain}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
