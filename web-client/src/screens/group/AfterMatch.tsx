import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { navigate } from "../../platform/router";
import type { Id } from "../../wire";
import type { Sitting } from "../room/sitting";
import { NewGroupForm } from "./NewGroupForm";

/** Starts a group after a match. Its link goes into the chat, from which the friend's result offers Join the group. */
export default function AfterMatch({ state, send, friend }: Pick<Sitting, "state" | "send"> & { friend: string }) {
  const hasChat = state.may.includes("chat");

  async function invite(group: Id) {
    if (hasChat) await send({ type: "chat", text: linkTo(`g/${group}`) });
    navigate(`g/${group}`);
  }

  return (
    <>
      <p>
        {t("group-after-intro")} {hasChat && t("group-after-sent", { name: friend })}
      </p>
      <NewGroupForm knownAs={state.seats[state.you ?? 0].name} onMade={invite} />
    </>
  );
}
