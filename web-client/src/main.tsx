import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./browser/focus";
import { followLinks } from "./browser/router";
import { unlockSounds } from "./browser/sounds";
import { followTheme } from "./browser/theme";
import { speakPreferredLanguage } from "./i18n/preference";
import { steadyControls } from "./ui/steady";

followTheme();
await speakPreferredLanguage();
followLinks();
keepFocus();
steadyControls();
unlockSounds();
render(<App />, document.getElementById("app") ?? document.body);
