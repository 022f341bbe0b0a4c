import "./start/polyfills";
import "./ui/styles/theme.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { App } from "./App";
import { setPasswordPrompt } from "./net/api";
import { watchForReleases } from "./net/upgrade";
import { keepFocus } from "./platform/focus";
import { speakPreferredLanguage } from "./platform/language";
import { followTheme } from "./platform/preferences";
import { followLinks, isEmbed } from "./platform/router";
import { unlockSounds } from "./platform/sounds";
import { BusyBanner } from "./screens/room/Banner";
import { keepNotified } from "./session/notices";
import { hasKey } from "./session/player/keys";
import { startPlayer } from "./session/player/line";
import { hideNotice, isTooOld, showFailure } from "./start/notice";
import { prepareForOffline } from "./start/offline";
import { outlastTranslators } from "./start/translator";
import { Part } from "./ui/lazy";
import { steadyControls } from "./ui/steady";

const call = () => import("./screens/Call");

function Guarded() {
  const [broken] = useErrorBoundary((error) => {
    showFailure();
    // The boundary would otherwise keep the error from the console.
    void Promise.reject(error);
  });
  if (broken) return null;
  return (
    <>
      <App />
      {hasKey.value && <Part load={call} props={{}} />}
      <BusyBanner />
    </>
  );
}

async function start(): Promise<void> {
  followTheme();
  setPasswordPrompt(async (wasWrong) => (await import("./screens/site/password")).askPassword(wasWrong));
  const hasDialogs = "showModal" in document.createElement("dialog");
  await Promise.all([speakPreferredLanguage(), hasDialogs || import("./start/dialogs")]);
  startPlayer();
  keepNotified();
  followLinks();
  keepFocus();
  steadyControls();
  outlastTranslators();
  unlockSounds();
  hideNotice();
  render(<Guarded />, document.getElementById("app") ?? document.body);
  watchForReleases();
  prepareForOffline();
}

if (!isTooOld) {
  (isEmbed ? import("./start/embed").then((it) => it.start()) : start()).catch((error) => {
    showFailure();
    console.error(error);
  });
}
