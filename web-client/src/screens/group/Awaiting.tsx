import "./parts.css";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { challengeAt } from "../../session/player/places";
import { noteWayBack } from "../../session/way-back";
import { Icon } from "../../ui/Icon";
import type { Sitting } from "../room/sitting";
import { brief } from "../room/table";
import { isSlow } from "../room/time";
import { awaitedNames } from "./text";

/** What a challenge's maker sees in place of the invite, as there is no link to send. */
export default function Awaiting({ state, send }: Sitting) {
  const found = challengeAt(state.room);
  const name = found?.name;
  if (name) awaitedNames.set(state.room, name);
  useLayoutEffect(() => void (state.group && noteWayBack(state.room, state.group, "group")), []);

  async function withdraw() {
    const page = `g/${state.group}`;
    if (!(await send({ type: "withdraw" }))) navigate(page, true);
  }

  return (
    <section class="awaiting card">
      <h2>
        {name
          ? t("group-awaiting-named", { name: brief(name) })
          : found
            ? t("group-challenges-ownOpen")
            : t("group-awaiting-sent")}
      </h2>
      <p class="muted">{isSlow(state) ? t("group-awaiting-slow") : t("group-awaiting-live")}</p>
      <div class="button-row">
        <a class="button" href={`g/${state.group}`}>
          <Icon name="back" />
          {t("ways-toGroup")}
        </a>
        <button type="button" class="button quiet" data-steady onClick={withdraw}>
          {t("offers-withdraw")}
        </button>
      </div>
    </section>
  );
}
