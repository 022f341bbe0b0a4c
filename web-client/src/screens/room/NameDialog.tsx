import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { notePlace, placeNotes, playerName } from "../../session/player/notes";
import { showsOwnName } from "../../session/player/places";
import { Dialog } from "../../ui/Dialog";
import { NameField } from "../../ui/NameField";
import type { Sitting } from "./sitting";

/** The player's name, and while their invite is open, whom it is for. */
export function NameDialog({ state, send, onClose }: Pick<Sitting, "state" | "send"> & { onClose(): void }) {
  const seated = state.seats[state.you ?? 0].name ?? "";
  const isOwn = showsOwnName(state);
  const [name, setName] = useState(seated || (isOwn ? playerName.value : ""));
  const [label, setLabel] = useState(placeNotes(state.room).label);

  function save(event: Event) {
    event.preventDefault();
    if (label.trim() !== placeNotes(state.room).label) notePlace(state.room, "label", label.trim());
    if (name.trim() !== seated) void send({ type: "name", name: name.trim() });
    if (name.trim() !== playerName.value && isOwn) playerName.set(name.trim());
    onClose();
  }

  return (
    <Dialog title={t("name-title")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <NameField label={t("common-yourName")} value={name} onChange={setName} />
        {state.status === "waiting" && <NameField label={t("name-label")} value={label} onChange={setLabel} />}
        <button type="submit" class="button primary">
          {t("name-save")}
        </button>
      </form>
    </Dialog>
  );
}
