/** The parts of a tournament's screens that only a group's tournament has. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, request } from "../../net/api";
import { failureText } from "../../net/failureText";
import { settledKey } from "../../session/player/keys";
import { groups } from "../../session/player/places";
import { Form } from "../../ui/Form";
import { useLoaded } from "../../ui/useLoaded";
import type { GroupRole, GroupView, MemberView } from "../../wire";
import { MemberPicker } from "../organiser/MemberPicker";
import type { Attending } from "./feed";
import { explain } from "./text";

export function useGroup(id: string | null | undefined): { value?: GroupView; failure?: Failure } {
  return useLoaded(id, async () =>
    id ? request<GroupView>(`groups/${id}`, undefined, await settledKey()) : undefined,
  );
}

export function roleIn(group: string | undefined): GroupRole | undefined {
  return groups.value.find(({ id }) => id === group)?.you;
}

/** Any member may run a group's tournament, but only the group's organisers enter others in it. */
export function mayEnterOthers({ view, you }: Attending): boolean {
  return you.organiser && (!view.in_group || roleIn(you.group)?.organiser === true);
}

/** Whether they may enter results, remove players and call games off. */
export function referees({ you }: Attending): boolean {
  return you.organiser && roleIn(you.group)?.referees !== false;
}

export function whoIsHere({ here }: MemberView): string | undefined {
  return here ? t("organiser-here") : undefined;
}

/** The body of a dialog. */
export function EnterMembers({ feed, view, you, onEntered }: Attending & { onEntered(): void }) {
  const { value: group, failure } = useGroup(you.group);
  const [members, setMembers] = useState<number[]>([]);
  if (!group) return <p role="alert">{failure ? failureText(failure) : t("common-loading")}</p>;
  const entered = view.players.filter(({ status }) => status !== "left" && status !== "removed");
  const others = group.members.filter(({ member }) => !entered.some((player) => player.member === member));
  if (others.length === 0) return <p>{t("tournament-members-allIn")}</p>;
  const enter = () => feed.order("add", { members }).then(onEntered);
  return (
    <>
      <MemberPicker
        label={t("tournament-members-enter")}
        members={others}
        chosen={members}
        onChange={setMembers}
        remark={whoIsHere}
      />
      {members.length > 0 && (
        <Form action={t("tournament-members-action", { count: members.length })} onSubmit={enter} explain={explain} />
      )}
    </>
  );
}
