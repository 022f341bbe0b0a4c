import "./cards.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { linkTo } from "../../net/site";
import { stored } from "../../platform/storage";
import { Confirm } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { QrCode } from "../../ui/sharing";
import { useLoaded } from "../../ui/useLoaded";
import type { ClassCard, ClassCards, Id, Memberships } from "../../wire";
import { AddNames } from "../organiser/AddNames";
import { BackLink, typedAddress } from "../organiser/links";
import { MemberPicker } from "../organiser/MemberPicker";
import { ReachNote } from "../room/ReachNote";
import type { Visit } from "./feed";
import { explain, nameOf } from "./text";

/** The cards made on this device, by group. The server has only their hashes, so no other device can print them. */
const madeHere = stored<Record<Id, ClassCard[]>>("class-cards", {});

/** Where an organiser makes, prints and replaces class cards. `member` is ticked from the start. */
export default function CardsPage({ feed, view, you, member }: Visit & { member: number | null }) {
  const [chosen, setChosen] = useState(member === null ? [] : [member]);
  const [isAsking, setAsking] = useState(false);
  /** The cards that were just made. Only they need printing. */
  const [fresh, setFresh] = useState<ClassCard[] | null>(null);
  const kept = madeHere.value[feed.id] ?? [];
  const { value: valid, failure } = useLoaded(madeHere.value, () => feed.get<ClassCards>("cards"));
  const works = (card: ClassCard) =>
    valid?.cards.some((it) => it.member === card.member && it.made_at === card.made_at);
  const hasCard = (member: number) => valid?.cards.some((it) => it.member === member);
  const printable = kept.filter(works);
  const sheet = fresh ?? printable;
  const pupils = view.members.filter((it) => it.member !== you.member && !it.organiser);
  // Pupils come by their cards, and an open entry would show their names to whoever has the link or the code.
  const closesEntry = view.open && pupils.length === 0;

  async function make(members: number[]) {
    const { cards } = await feed.ask<ClassCards>("cards", { members });
    const others = (all: ClassCard[] = []) => all.filter((card) => !members.includes(card.member));
    madeHere.update((all) => ({ ...all, [feed.id]: [...others(all[feed.id]), ...cards] }));
    setFresh(cards);
    setChosen([]);
    scrollTo(0, 0);
  }

  async function addAndMake(list: object) {
    const { members } = await feed.ask<Memberships>("add", list);
    await make(members.map((it) => it.member));
    if (closesEntry) await feed.order("entry", { open: false });
  }

  const printing = sheet.length > 0 && (
    <section class="cards-printing stack">
      <div class="button-row">
        <button type="button" class="button primary" onClick={() => print()}>
          {t("class-cards-print", { count: sheet.length })}
        </button>
        {fresh && printable.length > fresh.length && (
          <button type="button" class="button" onClick={() => setFresh(null)}>
            {t("group-all", { count: printable.length })}
          </button>
        )}
      </div>
      <ReachNote url={linkTo("j")} />
      <Sheet title={view.title} cards={sheet.map(({ member, code = "" }) => ({ name: nameOf(view, member), code }))} />
    </section>
  );

  return (
    <Page title={t("class-cards-title")} class="cards">
      <BackLink path={`g/${feed.id}`} label={view.title} />
      <h1>{t("class-cards-title")}</h1>
      <p>{t("class-cards-intro")}</p>
      {pupils.length > 0 && <p class="muted">{t("class-cards-again")}</p>}
      {failure && <Problem>{failureText(failure)}</Problem>}
      {fresh && printing}
      {member === null && (
        <section class="card">
          <h2>{t("class-cards-add")}</h2>
          <AddNames add={addAndMake} explain={explain} />
          {closesEntry && <p class="muted">{t("class-cards-closes")}</p>}
        </section>
      )}
      {pupils.length > 0 && (
        <details class="card" open={member !== null}>
          <summary>{t("class-cards-replace")}</summary>
          <MemberPicker
            label={t("class-cards-whom")}
            members={pupils}
            chosen={chosen}
            onChange={setChosen}
            remark={({ member }) => (valid && !hasCard(member) ? t("class-cards-none") : undefined)}
          />
          {chosen.length > 0 && (
            <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
              {t("class-cards-make", { count: chosen.length })}
            </button>
          )}
        </details>
      )}
      {!fresh && member === null && printing}
      {isAsking && (
        <Confirm
          words={{
            question: t("class-cards-question", { count: chosen.length }),
            consequence: (
              <>
                {chosen.some(hasCard) && t("class-cards-oldStops")}{" "}
                {!chosen.every(hasCard) && t("class-cards-deviceStops")}
              </>
            ),
            action: t("class-cards-make", { count: chosen.length }),
          }}
          onConfirm={() => make(chosen)}
          explain={explain}
          onClose={() => setAsking(false)}
        />
      )}
    </Page>
  );
}

function Sheet({ title, cards }: { title: string; cards: { name: string; code: string }[] }) {
  return (
    <ul class="card-sheet">
      {cards
        .sort((one, other) => one.name.localeCompare(other.name))
        .map(({ name, code }) => (
          <li key={code}>
            <QrCode text={linkTo(`j#${code}`)} />
            <div>
              <b dir="auto">{name}</b>
              <bdi>{title}</bdi>
              <code translate={false}>{code}</code>
              <small>{t("class-cards-directions", { address: typedAddress() })}</small>
            </div>
          </li>
        ))}
    </ul>
  );
}
