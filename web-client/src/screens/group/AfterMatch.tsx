import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { navigate } from "../../platform/router";
import type { Id } from "../../wire";
import type { Sitting } from "../room/sitting";
import { NewGroupForm } from "./NewGroupForm";

/** The body of the result card's offer. The friend is sent the link in the chat, which gives their card a way in. */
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
