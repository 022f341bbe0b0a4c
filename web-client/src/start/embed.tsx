import { render } from "preact";
import { switchLanguage } from "../platform/language";
import { followTheme } from "../platform/preferences";
import { Embed } from "../screens/embed/Embed";
import { hideNotice } from "./notice";

/** In place of the app's own start: no player, no links that stay in the page, no sound and no service worker. */
export async function start(): Promise<void> {
  followTheme();
  // The server has chosen it, from `?lang=` or the browser's languages.
  await switchLanguage(document.documentElement.lang);
  hideNotice();
  render(<Embed />, document.getElementById("app") ?? document.body);
}
