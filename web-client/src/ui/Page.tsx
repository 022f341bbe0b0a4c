import "./page.css";
import type { ComponentChildren } from "preact";
import { siteName, useTitle } from "../platform/tab";
import { classCard } from "../session/player/keys";
import { LanguageSwitch } from "./LanguageSwitch";
import { Part } from "./lazy";
import { PreferencesButton } from "./PreferencesButton";

const signedIn = () => import("./SignedIn");

interface Props {
  title?: string;
  class: string;
  children: ComponentChildren;
}

/** The frame of every screen that has no board to fit. */
export function Page({ title, class: className, children }: Props) {
  useTitle(title);
  return (
    <div class="page">
      <header class="top-bar">
        <a class="brand" href="./">
          <img src="icon.svg" alt="" width={30} height={30} />
          <span dir="auto">{siteName()}</span>
        </a>
        <PreferencesButton />
        <LanguageSwitch />
      </header>
      {classCard.value && <Part load={signedIn} props={classCard.value} />}
      <main class={className} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
