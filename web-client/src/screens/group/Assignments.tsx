import "./events.css";
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../games";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { visible } from "../../platform/visibility";
import { doneIn } from "../../session/player/progress";
import { Dialog } from "../../ui/Dialog";
import { dateText } from "../../ui/dates";
import { Form, Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { LazyDialog } from "../../ui/lazy";
import { loadPart, useLoaded, useRefreshed } from "../../ui/useLoaded";
import type { Assignment, AssignmentsDone } from "../../wire";
import { isLessonDone, lessonAddress } from "../learn/lessons";
import { beginSetWork, endSetWork } from "../learn/setWork";
import { playersOf } from "../organiser/MemberPicker";
import type { Visit } from "./feed";
import { explain } from "./text";

const newAssignment = () => import("./NewAssignment");

/** The group hears nothing as a pupil solves a puzzle, so an organiser's page asks this often. */
const ASK_EVERY_MS = 10_000;

/** How much of an assignment each member has done, by their number. */
type Done = Map<number, number>;

/** The lessons and puzzles that are set. A member sees how far they are, and an organiser how far everyone is. */
export function Assignments(visit: Visit) {
  const { feed, view, you } = visit;
  const asks = you.organiser && visible.value && view.assignments.length > 0;
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = asks ? setInterval(() => setTurn((turn) => turn + 1), ASK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [asks]);
  const { value, failure } = useRefreshed(`${asks} ${turn} ${view.assignments.map((it) => it.assignment)}`, async () =>
    asks ? feed.get<AssignmentsDone>("assignments") : undefined,
  );
  useEffect(endSetWork, []);

  if (view.assignments.length === 0) return null;
  return (
    <>
      <ul class="events" aria-label={t("class-work-title")}>
        {view.assignments.map((work) => {
          const known = value?.assignments.find(({ assignment }) => assignment === work.assignment);
          const done = you.organiser && known ? new Map(known.done) : undefined;
          return <Row key={work.assignment} {...visit} work={work} game={gameOf(work)} done={done} />;
        })}
      </ul>
      {failure && <Problem>{failureText(failure)}</Problem>}
    </>
  );
}

function Row({ work, game, done, ...visit }: Visit & { work: Assignment; game: Game; done?: Done }) {
  const { view, you } = visit;
  const { lesson, puzzles } = work;
  const [isOpen, setOpen] = useState(false);
  const { value: course } = useLoaded(lesson, async () => (lesson ? loadPart(game.course) : undefined));
  const title = lesson
    ? (course?.lessons.find(({ id }) => id === lesson)?.title() ?? t("learn-lesson"))
    : t("class-work-puzzles", { count: puzzles.length });

  const solved = doneIn("solved", game.id);
  const left = puzzles.filter((number) => !solved.includes(number));
  const [first, ...then] = left.length > 0 ? left : puzzles;
  const address = lesson ? lessonAddress(game, lesson) : `${game.path}/puzzles?n=${first}&then=${then.join(",")}`;
  const parts = puzzles.length || 1;
  const own = lesson ? Number(isLessonDone(game, lesson)) : parts - left.length;
  const isDone = !you.organiser && own === parts;
  const players = playersOf(view);
  const finished = players.filter(({ member }) => done?.get(member) === parts).length;

  return (
    <li class="card" data-done={isDone}>
      <Icon name={isDone ? "check" : lesson ? "bulb" : "puzzle"} />
      <a href={address} data-steady onClick={() => beginSetWork(view.group, work)}>
        {title}{" "}
        <small>
          {game.name()} · {dateText(work.at, { day: "numeric", month: "short" })}
          {!you.organiser && ` · ${progressText(own, parts)}`}
        </small>
      </a>
      {you.organiser ? (
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {done ? t("class-work-finished", { finished, members: players.length }) : t("class-work-who")}
        </button>
      ) : (
        <Icon name="forward" />
      )}
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <WhoHasDone {...visit} work={work} done={done} />
        </Dialog>
      )}
    </li>
  );
}

function progressText(done: number, parts: number): string {
  if (done === parts) return t("class-work-done");
  return done === 0 ? t("class-work-toDo") : t("class-work-some", { done, parts });
}

/** Those who are furthest behind come first. */
function WhoHasDone({ feed, view, work, done }: Visit & { work: Assignment; done?: Done }) {
  const parts = work.puzzles.length || 1;
  const rows = playersOf(view)
    .map(({ member, name }) => ({ member, name, count: done?.get(member) ?? 0 }))
    .sort((one, other) => one.count - other.count || one.name.localeCompare(other.name));
  const takeOff = () => feed.order("unassign", { assignment: work.assignment });
  return (
    <>
      {done ? (
        <ul class="who-has-done">
          {rows.map(({ member, name, count }) => (
            <li key={member}>
              <bdi>{name}</bdi>{" "}
              <span class={count === parts ? undefined : "muted"}>
                {count === parts && <Icon name="check" />}
                {progressText(count, parts)}
              </span>
            </li>
          ))}
        </ul>
      ) : (
        <p>{t("common-loading")}</p>
      )}
      <Form action={t("class-work-takeOff")} look="" steady onSubmit={takeOff} explain={explain} />
    </>
  );
}

export function AssignButton(visit: Visit) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="bulb" />
        {t("class-assign-title")}
      </button>
      {isOpen && <AssignDialog {...visit} onClose={() => setOpen(false)} />}
    </>
  );
}

export function AssignDialog({ onClose, ...visit }: Visit & { onClose(): void }) {
  return <LazyDialog title={t("class-assign-title")} body={newAssignment} props={visit} onClose={onClose} />;
}
