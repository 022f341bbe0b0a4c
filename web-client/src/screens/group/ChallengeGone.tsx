import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { groups } from "../../session/player/places";
import { Missing } from "../../ui/placeholders";
import type { Id } from "../../wire";
import { acknowledge, awaitedNames, unansweredText } from "./text";

/** The room of a challenge that was declined, was withdrawn or has lapsed. */
export default function ChallengeGone({ room, group }: { room: Id; group: Id }) {
  const unanswered = groups.value.find(({ id }) => id === group)?.you.unanswered;
  const isOwn = unanswered?.room === room;
  useLayoutEffect(() => void (isOwn && acknowledge(room)), [isOwn]);
  const title = isOwn ? unansweredText(unanswered.declined, awaitedNames.get(room) ?? null) : t("group-gone-title");
  return (
    <Missing
      title={title}
      text={isOwn ? t("group-gone-own") : t("group-gone-text")}
      way={{ href: `g/${group}`, label: t("ways-toGroup") }}
    />
  );
}
