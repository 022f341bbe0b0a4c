import "./start/polyfills";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { App } from "./App";
import { keepFocus } from "./browser/focus";
import { keepSeats } from "./browser/keyring";
import { followLinks } from "./browser/router";
import { unlockSounds } from "./browser/sounds";
import { followTheme } from "./browser/theme";
import { speakPreferredLanguage } from "./i18n/preference";
import { prepareForOffline } from "./offline/prepare";
import { BusyBanner } from "./screens/room/Banner";
import { hideNotice, isTooOld, showFailure } from "./start/notice";
import { outlastTranslators } from "./start/translator";
import { steadyControls } from "./ui/steady";

function Guarded() {
  const [broken] = useErrorBoundary((error) => {
    showFailure();
    // It must still reach the console.
    void Promise.reject(error);
  });
  if (broken) return null;
  return (
    <>
      <App />
      <BusyBanner />
    </>
  );
}

async function start(): Promise<void> {
  followTheme();
  const hasDialogs = "showModal" in document.createElement("dialog");
  await Promise.all([speakPreferredLanguage(), hasDialogs || import("./start/dialogs")]);
  keepSeats();
  followLinks();
  keepFocus();
  steadyControls();
  outlastTranslators();
  unlockSounds();
  hideNotice();
  render(<Guarded />, document.getElementById("app") ?? document.body);
  prepareForOffline();
}

if (!isTooOld) {
  start().catch((error) => {
    showFailure();
    console.error(error);
  });
}
