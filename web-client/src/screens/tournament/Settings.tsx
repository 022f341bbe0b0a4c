import { useState } from "preact/hooks";
import { spanText } from "../../games/setup/clocks";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import { type Appointed, LIMITS, TOURNAMENT, type TournamentFormat, type TournamentView } from "../../wire";
import { PrivateLink } from "../organiser/PrivateLink";
import type { Attending } from "./feed";
import { problemText } from "./text";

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
    <div class="tournament-pair">
      <label class="labelled">
        {t("tournament-form-title")}
        <input
          class="field"
          dir="auto"
          maxLength={LIMITS.title}
          value={outline.title}
          onInput={(event) => onChange({ ...outline, title: event.currentTarget.value })}
        />
      </label>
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
  return (
    <>
      <ByHand rest={rest} onChange={onChange} />
      {rest !== "manual" && (
        <Segments
          label={t("tournament-form-rest")}
          options={RESTS.map((value) => ({ value, label: spanText(value) }))}
          value={rest}
          onChange={onChange}
        />
      )}
    </>
  );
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

export function SettingsDialog({ feed, view, onClose }: Attending & { onClose(): void }) {
  const [outline, setOutline] = useState({
    title: view.title ?? "",
    rounds: String(view.rounds),
    minutes: String(view.minutes),
  });
  const [rest, setRest] = useState(view.pause_seconds);
  const [appointed, setAppointed] = useState<Appointed | null>(null);
  const { attempt, busy, problem } = useAttempt(problemText);

  function save(event: Event) {
    event.preventDefault();
    void attempt(() =>
      feed.order("settings", { ...askedFor(view.format, outline), pause_seconds: rest }).then(onClose),
    );
  }

  if (appointed) {
    return (
      <Dialog key="appointed" title={t("tournament-settings-appoint")} onClose={onClose}>
        <p>{t("tournament-settings-appointed")}</p>
        <PrivateLink path={`t/${feed.id}`} token={appointed.token} />
      </Dialog>
    );
  }
  const appoint = async () => setAppointed(await feed.ask<Appointed>("appoint", {}));
  return (
    <Dialog title={t("tournament-settings-title")} onClose={onClose}>
      <form class="tournament-form" onSubmit={save}>
        <OutlineFields format={view.format} outline={outline} onChange={setOutline} leastRounds={view.round || 1} />
        <RestChoice rest={rest} onChange={setRest} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("tournament-settings-save")}
        </button>
      </form>
      {!view.in_group && (
        <div class="tournament-links">
          <button type="button" class="text-link" onClick={() => attempt(appoint)}>
            {t("tournament-settings-appoint")}
          </button>
          {view.organisers > 1 && (
            <button type="button" class="text-link" onClick={() => attempt(() => feed.order("dismiss"))}>
              {t("tournament-settings-dismiss")}
            </button>
          )}
        </div>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
