import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { numeral, t } from "../../../i18n";
import { type Failure, failureOf, request } from "../../../net/api";
import { failureText } from "../../../net/failureText";
import { callEngine, hasEngine } from "../../../session/engine";
import { Problem } from "../../../ui/Form";
import { Segments } from "../../../ui/Segments";
import { Switch } from "../../../ui/Switch";
import type { Deal, NewRoom, SeaBattleRules, Ship } from "../../../wire";
import { SEA_BATTLE } from "../../../wire";
import type { EditorProps } from "../../game";
import type { SeaBattle } from "..";
import { seaOfSize } from "../chart";
import { Vessel } from "../pieces";
import { CELL, ShipArt } from "../ShipArt";
import { Water } from "../Water";
import { type Layout, spelledOut, withLayout } from "./layout";

/** A run of taps makes one request. */
const PAUSE_MS = 150;

type Sample = { ships?: Ship[]; failure?: Failure };

async function deal(rules: SeaBattleRules): Promise<Sample> {
  try {
    const settings: NewRoom = { game: "sea_battle", rules };
    const dealt = await ((await hasEngine()) ? callEngine("deal", settings) : request<Deal>("deal", settings));
    return "sea_battle" in dealt ? { ships: dealt.sea_battle[0] } : {};
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** The fleet as the engine would deal it, or its reason not to. While `stale`, it is that of earlier rules. */
function useSample(rules: SeaBattleRules, attempt: number): Sample & { stale: boolean } {
  const key = JSON.stringify({ ...rules, salvo: undefined, attempt });
  const [sample, setSample] = useState<Sample & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = () => deal(rules).then((answer) => wanted && setSample({ ...answer, key }));
    const timer = setTimeout(ask, sample.key ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...sample, stale: sample.key !== key };
}

const SALVOS = ["off", "three", "ships_afloat"] as const;

/** Edits that were left without Done. They are there again when the editor opens on the same rules. */
const drafts = new Map<string, Layout>();

type BerthProps = { size: number; ships: number[]; onChange(ships: number[]): void };

/** The ships of one size, with a button for one fewer and one for one more. */
function Berth({ size, ships, onChange }: BerthProps): JSX.Element {
  const count = ships.filter((ship) => ship === size).length;
  const fewer = count > 0 && ships.length > 1 && ships.filter((_, index) => index !== ships.indexOf(size));
  const more = ships.length < SEA_BATTLE.most_ships && [...ships, size].sort((a, b) => b - a);
  const step = (label: string, path: string, fleet: number[] | false) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={!fleet}
      onClick={() => fleet && onChange(fleet)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
  return (
    <div class="berth" data-empty={count === 0}>
      <svg class="berth-ship" viewBox={`0 ${-CELL / 2} ${5 * CELL} ${CELL}`} aria-hidden="true">
        {Array.from({ length: size }, (_, index) => (
          <rect key={index} x={index * CELL + 1} y={1 - CELL / 2} width={CELL - 2} height={CELL - 2} rx="4" />
        ))}
        <g class="ship">
          <ShipArt size={size} />
        </g>
      </svg>
      {step(t("sea-house-fewer", { size }), "M6 12h12", fewer)}
      <span aria-live="polite" aria-atomic="true">
        <span class="unseen">{t("sea-house-ofSize", { size })}</span> {numeral(count)}
      </span>
      {step(t("sea-house-more", { size }), "M6 12h12M12 6v12", more)}
    </div>
  );
}

export function Editor({ rules, onDone }: EditorProps<SeaBattle>): JSX.Element {
  const draftKey = JSON.stringify(spelledOut(rules));
  const [layout, setLayout] = useState(drafts.get(draftKey) ?? spelledOut(rules));
  const [finishing, setFinishing] = useState(false);
  const edited = withLayout(rules, layout);
  const [attempt, setAttempt] = useState(0);
  const { ships, failure, stale } = useSample(edited, attempt);
  const misfit = { fleet_too_big: t("sea-house-tooBig"), fleet_too_tight: t("sea-house-tooTight") }[
    failure?.rule ?? ""
  ];
  const change = (changed: Partial<Layout>) => {
    setFinishing(false);
    setLayout({ ...layout, ...changed });
    drafts.set(draftKey, { ...layout, ...changed });
  };

  function finish() {
    if (failure && !misfit) setAttempt(attempt + 1);
    setFinishing(true);
  }

  // A press of Done that comes before the verdict waits for it.
  useEffect(() => {
    if (!finishing || stale || failure) return;
    drafts.clear();
    onDone(edited);
  }, [finishing, stale]);

  return (
    <div class="house">
      <Segments
        label={t("sea-house-sea")}
        options={SEA_BATTLE.sea_sizes.map((value) => ({ value, label: numeral(`${value}×${value}`) }))}
        value={layout.size}
        onChange={(size) => change({ size })}
      />
      <fieldset class="house-fleet">
        <legend>{t("sea-setup-fleet")}</legend>
        {SEA_BATTLE.ship_sizes.map((size) => (
          <Berth key={size} size={size} ships={layout.ships} onChange={(ships) => change({ ships })} />
        ))}
      </fieldset>
      <div class="house-sample" data-stale={stale} data-refused={misfit !== undefined}>
        <Water coordinates={seaOfSize(layout.size)}>
          <svg width="100%" height="100%" aria-hidden="true">
            {ships?.map((ship) => (
              <Vessel key={ship.bow + ship.dir} ship={ship} />
            ))}
          </svg>
        </Water>
      </div>
      <Switch label={t("sea-house-touching")} on={layout.touching} onChange={(touching) => change({ touching })} />
      <Segments
        label={t("sea-house-shots")}
        options={SALVOS.map((value) => ({ value, label: t(`sea-house-salvos-${value}-label`) }))}
        value={layout.salvo}
        onChange={(salvo) => change({ salvo })}
      />
      <div class="house-foot">
        <Problem>{misfit ? `${misfit} ${t("sea-house-remedy")}` : failure && failureText(failure)}</Problem>
        <button type="button" class="button primary" aria-disabled={misfit !== undefined} onClick={finish}>
          {t("sea-house-done")}
        </button>
      </div>
    </div>
  );
}
