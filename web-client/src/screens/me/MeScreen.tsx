import "./me.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { saveFile } from "../../platform/files";
import { rewriteAddress, route } from "../../platform/router";
import { allLocalMatches } from "../../session/local/match";
import { askAsPlayer, classCard, hasKey } from "../../session/player/keys";
import { forgetDevice, leaveDevice } from "../../session/player/leave";
import { cardMadeAt, devices } from "../../session/player/line";
import { playerName } from "../../session/player/notes";
import { groups } from "../../session/player/places";
import { Problem } from "../../ui/Form";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import { useAttempt } from "../../ui/useAttempt";
import { takeSecret } from "../code/CodeField";
import { SwitchButton } from "../SwitchButton";
import { Action } from "./Action";
import { Arrival, passIn } from "./Arrival";
import { Devices } from "./Devices";
import { PastGames } from "./PastGames";

export default function MeScreen() {
  const [pass, setPass] = useState(() => passIn(takeSecret()));
  const { query } = route.value;
  useLayoutEffect(() => {
    const brought = passIn(takeSecret());
    if (!brought) return;
    setPass((known) => (known?.secret === brought.secret ? known : brought));
    rewriteAddress("me");
  }, [route.value]);
  useEffect(() => void (query.has("past") && document.getElementById("past")?.scrollIntoView()), []);

  if (pass) {
    const to = query.get("to")?.match(/^[rtg]\/[a-z0-9]+$/)?.[0] ?? "./";
    return <Arrival key={pass.secret} pass={pass} to={to} onClose={() => setPass(null)} />;
  }
  const hasWayBack = cardMadeAt.value !== null || devices.value.length > 1;
  const wayBack = hasWayBack ? t("me-done-wayBack") : t("me-done-noWayBack");
  return (
    <Page title={t("player-page")} class="me">
      <h1>{t("player-page")}</h1>
      <div class="me-column">
        <section class="card">
          <NameField label={t("me-name")} value={playerName.value} onChange={playerName.set} />
          <p class="muted">{t("me-nameHint")}</p>
          <a class="text-link" href="progress">
            {t("me-progress")}
          </a>
        </section>
        <Devices />
        <section class="card" aria-labelledby="me-shared">
          <h2 id="me-shared">{t("me-shared")}</h2>
          <div class="button-row">
            <SwitchButton look="button" />
            <Action
              label={t("me-done-title")}
              text={`${t("me-done-text")} ${classCard.value ? t("card-wayBack") : wayBack}`}
              action={t("me-done-action")}
              run={() => leaveDevice("remove")}
            />
          </div>
          <Action
            look="text-link"
            label={t("me-forget-title")}
            text={t("me-forget-text")}
            action={t("me-forget-action")}
            run={forgetDevice}
          />
        </section>
      </div>
      <div class="me-column">
        <PastGames />
        <section class="card" aria-labelledby="me-data">
          <h2 id="me-data">{t("me-data")}</h2>
          <Download />
          <Action
            look="text-link"
            label={t("me-erase-title")}
            text={erasureText()}
            action={t("me-erase-action")}
            run={() => leaveDevice("erase")}
          />
        </section>
      </div>
    </Page>
  );
}

function erasureText(): string {
  const titles = groups.value.filter(({ you }) => you.organiser).map(({ title }) => title);
  return `${titles.length > 0 ? t("me-erase-groups", { groups: titles.join(", ") }) : ""} ${t("me-erase-text")}`;
}

async function saveAllGames(): Promise<void> {
  const online = hasKey.value ? await askAsPlayer<object>("export") : {};
  const on_this_device = await Promise.all((await allLocalMatches()).map(({ record }) => record()));
  const file = new Blob([JSON.stringify({ ...online, on_this_device })], { type: "application/json" });
  saveFile(file, "chautari-games.json");
}

function Download() {
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={() => attempt(saveAllGames)}>
        {busy ? t("common-loading") : t("me-download")}
      </button>
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}
