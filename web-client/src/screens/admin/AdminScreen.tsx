import "./admin.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { rewriteAddress, route } from "../../platform/router";
import { deviceLabel } from "../../session/player/line";
import { Problem } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { AlertSwitch, Browsers } from "./Browsers";
import { Coach, Health } from "./Health";
import { Moderation } from "./Moderation";
import { Tap } from "./parts";
import { admin, usePolled } from "./requests";
import { Usage } from "./Usage";

function keyIn(link: string): string | null {
  return link.match(/key=([0-9a-f]{40})/)?.[1] ?? null;
}

export default function AdminScreen() {
  const overview = usePolled(admin.overview, (last) => (last?.solution.status === "solving" ? 1_000 : 30_000));
  const [key, setKey] = useState<string | null>(null);
  const [isSpent, setSpent] = useState(false);
  // It stays in the address until it is used, so that a chat app's browser can pass it on to the real one.
  useLayoutEffect(() => setKey(keyIn(location.hash)), [route.value]);

  async function signIn(secret: string) {
    const refused = await admin.signIn(secret, deviceLabel()).then(
      () => false,
      (error) => (failureOf(error).code === "bad_token" ? true : Promise.reject(error)),
    );
    await overview.refresh();
    rewriteAddress("admin");
    setSpent(refused);
    setKey(null);
  }

  const { value, failure, refresh } = overview;
  if (failure?.code === "bad_token") {
    return (
      <Page title={t("admin-title")} class="notice-page admin-gate">
        <Tree />
        <h1>{t("admin-title")}</h1>
        {key ? <SignIn run={() => signIn(key)} /> : <AskForLink isSpent={isSpent} onKey={setKey} />}
      </Page>
    );
  }
  if (!value) return <Waiting failure={failure} />;
  return (
    <Page title={t("admin-title")} class="admin">
      <h1>{t("admin-title")}</h1>
      {failure && <Problem>{failureText(failure)}</Problem>}
      <div class="admin-column">
        <Moderation open={value.open_reports} recount={refresh}>
          <AlertSwitch browsers={value.browsers} refresh={refresh} />
        </Moderation>
      </div>
      <div class="admin-column">
        <Health overview={value} />
        <Usage />
        <Coach overview={value} refresh={refresh} />
        <Browsers browsers={value.browsers} refresh={refresh} />
      </div>
    </Page>
  );
}

/** It takes a tap, as some previews and mail filters run a page's scripts. */
function SignIn({ run }: { run(): Promise<void> }) {
  return (
    <>
      <p>{t("admin-signIn-text")}</p>
      <Tap look="button primary" label={t("admin-signIn-action")} run={run} />
    </>
  );
}

/** An installed app has no address bar to open a link in. */
function AskForLink({ isSpent, onKey }: { isSpent: boolean; onKey(key: string | null): void }) {
  return (
    <>
      {isSpent && <Problem>{t("admin-signIn-spent")}</Problem>}
      <p>{t("admin-signIn-how")}</p>
      <code translate={false}>chautari admin link</code>
      <label class="labelled">
        {t("admin-signIn-paste")}
        <input class="field" autocomplete="off" onInput={(event) => onKey(keyIn(event.currentTarget.value))} />
      </label>
    </>
  );
}
