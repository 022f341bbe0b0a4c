import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Icon";
import { LazyDialog } from "./lazy";

const body = () => import("./Preferences");

export function PreferencesDialog({ more, onClose }: { more?: ComponentChildren; onClose(): void }) {
  return <LazyDialog title={t("common-preferences")} body={body} props={{ more }} onClose={onClose} />;
}

export function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <div class="preferences-button">
      <IconButton icon="sliders" label={t("common-preferences")} onClick={() => setOpen(true)} />
      {open && <PreferencesDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
