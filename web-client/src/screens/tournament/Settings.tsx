import { useState } from "preact/hooks";
import { spanText } from "../../games/setup/clocks";
import { t } from "../../i18n";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameField } from "../../ui/NameField";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import { type Appointed, TOURNAMENT, type TournamentFormat, type TournamentView } from "../../wire";
import { PrivateLink } from "../organiser/links";
import type { Attending } from "./feed";
import { explain } from "./text";

type Rest = TournamentView["pause_seconds"];

const RESTS = [5, TOURNAMENT.rest, 60, 180];
const LENGTHS = { swiss: "rounds", arena: "minutes", knockout: null, round_robin: null } as const;

/** The settings that can still change once a tournament is made, as they are typed. */
export interface Outline {
  title: string;
  rounds: string;
  minutes: string;
}

export function askedFor(format: TournamentFormat, outline: Outline): object {
  const field = LENGTHS[format];
  return { title: outline.title, ...(field && { [field]: Number(outline[field]) }) };
}

interface OutlineProps {
  format: TournamentFormat;
  outline: Outline;
  onChange(outline: Outline): void;
  leastRounds?: number;
}

export function OutlineFields({ format, outline, onChange, leastRounds = 1 }: OutlineProps) {
  const length = LENGTHS[format];
  return (
    <div class="field-row">
      <NameField
        isTitle
        label={t("tournament-form-title")}
        value={outline.title}
        onChange={(title) => onChange({ ...outline, title })}
      />
      {length && (
        <label class="labelled">
          {t(`tournament-form-${length}`)}
          <input
            class="field"
            type="number"
            required
            min={length === "rounds" ? leastRounds : 1}
            max={TOURNAMENT[length].most}
            value={outline[length]}
            onInput={(event) => onChange({ ...outline, [length]: event.currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}

export function RestChoice({ rest, onChange }: { rest: Rest; onChange(rest: Rest): void }) {
  if (rest === "manual") return null;
  const options = RESTS.map((value) => ({ value, label: spanText(value) }));
  return <Segments label={t("tournament-form-rest")} options={options} value={rest} onChange={onChange} />;
}

export function ByHand({ rest, onChange }: { rest: Rest; onChange(rest: Rest): void }) {
  return (
    <Switch
      label={t("tournament-desk-byHand")}
      on={rest === "manual"}
      onChange={(on) => onChange(on ? "manual" : TOURNAMENT.rest)}
    />
  );
}

export function SettingsDialog({ feed, view, you, onClose }: Attending & { onClose(): void }) {
  const [outline, setOutline] = useState({
    title: view.title ?? "",
    rounds: String(view.rounds),
    minutes: String(view.minutes),
  });
  const [rest, setRest] = useState(view.pause_seconds);
  const [asking, setAsking] = useState<"appoint" | "dismiss" | null>(null);
  const save = () => feed.order("settings", { ...askedFor(view.format, outline), pause_seconds: rest }).then(onClose);

  async function appoint() {
    const { token } = await feed.ask<Appointed>("appoint", {});
    return <PrivateLink path={`t/${feed.id}`} token={token} />;
  }

  if (asking) {
    const action = t(`tournament-settings-${asking}`);
    return (
      <Confirm
        words={{ question: action, consequence: asking === "appoint" && t("tournament-settings-appointed"), action }}
        onConfirm={asking === "appoint" ? appoint : () => feed.order("dismiss")}
        explain={explain}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t("tournament-settings-title")} onClose={onClose}>
      <Form action={t("name-save")} onSubmit={save} explain={explain}>
        <OutlineFields format={view.format} outline={outline} onChange={setOutline} leastRounds={view.round || 1} />
        <RestChoice rest={rest} onChange={setRest} />
      </Form>
      {!view.in_group && (
        <div class="tournament-links">
          <button type="button" class="text-link" onClick={() => setAsking("appoint")}>
            {t("tournament-settings-appoint")}
          </button>
          {view.organisers > 1 && !you.appointed && (
            <button type="button" class="text-link" onClick={() => setAsking("dismiss")}>
              {t("tournament-settings-dismiss")}
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
}

/** For a group's tournament that is over, whose title stays among the winners. */
export function TitleDialog({ feed, view, onClose }: Attending & { onClose(): void }) {
  const [title, setTitle] = useState(view.title ?? "");
  return (
    <Dialog title={t("organiser-rename")} onClose={onClose}>
      <Form action={t("name-save")} onSubmit={() => feed.order("settings", { title }).then(onClose)} explain={explain}>
        <NameField isTitle label={t("tournament-form-title")} value={title} onChange={setTitle} />
      </Form>
    </Dialog>
  );
}
