import "./page.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { siteName, useTitle } from "../platform/tab";
import { classCard } from "../session/player/keys";
import { IconButton } from "./Icon";
import { LanguageSwitch } from "./LanguageSwitch";
import { LazyDialog, Part } from "./lazy";

const preferences = () => import("./Preferences");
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

export function PreferencesDialog({ more, onClose }: { more?: ComponentChildren; onClose(): void }) {
  return <LazyDialog title={t("common-preferences")} body={preferences} props={{ more }} onClose={onClose} />;
}

function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <div class="preferences-button">
      <IconButton icon="sliders" label={t("common-preferences")} onClick={() => setOpen(true)} />
      {open && <PreferencesDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
