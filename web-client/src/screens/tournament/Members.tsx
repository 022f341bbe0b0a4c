/** The parts of a tournament's screens that only a group's tournament has. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, request } from "../../net/api";
import { failureText } from "../../net/failureText";
import { settledKey } from "../../session/player/keys";
import { places } from "../../session/player/places";
import { useAttempt } from "../../ui/useAttempt";
import { useLoaded } from "../../ui/useLoaded";
import type { GroupView, MemberView } from "../../wire";
import { MemberPicker } from "../organiser/MemberPicker";
import type { Attending } from "./feed";
import { problemText } from "./text";

export function useGroup(id: string | null | undefined): { value?: GroupView; failure?: Failure } {
  return useLoaded(id, async () =>
    id ? request<GroupView>(`groups/${id}`, undefined, await settledKey()) : undefined,
  );
}

/** Any member may run a tournament, but only the group's organisers enter others in it. */
export function organises(group: string | undefined): boolean {
  return places.value.some((place) => place.id === group && place.kind === "group" && place.you.organiser);
}

/** Whether they may enter results, remove players and call games off. A member who made a group's tournament may not. */
export function referees({ view, you }: Attending): boolean {
  return you.organiser && (!view.in_group || organises(you.group));
}

export function whoIsHere({ here }: MemberView): string | undefined {
  return here ? t("tournament-members-here") : undefined;
}

/** The body of a dialog. */
export function EnterMembers({ feed, view, you, onEntered }: Attending & { onEntered(): void }) {
  const { value: group, failure } = useGroup(you.group);
  const [members, setMembers] = useState<number[]>([]);
  const { attempt, busy, problem } = useAttempt(problemText);
  if (!group) return <p role="alert">{failure ? failureText(failure) : t("common-loading")}</p>;
  const entered = view.players.filter(({ status }) => status !== "left" && status !== "removed");
  const others = group.members.filter(({ member }) => !entered.some((player) => player.member === member));
  if (others.length === 0) return <p>{t("tournament-members-allIn")}</p>;
  return (
    <div class="tournament-form">
      <MemberPicker
        label={t("tournament-members-enter")}
        members={others}
        chosen={members}
        onChange={setMembers}
        remark={whoIsHere}
      />
      {members.length > 0 && (
        <button
          type="button"
          class="button primary"
          aria-disabled={busy}
          onClick={() => attempt(() => feed.ask("add", { members }).then(onEntered))}
        >
          {t("tournament-members-action", { count: members.length })}
        </button>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
