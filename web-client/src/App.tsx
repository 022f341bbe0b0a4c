import { GAMES } from "./games";
import { t } from "./i18n";
import { route } from "./platform/router";
import { RulesPage } from "./screens/RulesPage";
import { RoomScreen } from "./screens/room/RoomScreen";
import { LazyScreen, Missing } from "./ui/placeholders";

const lobby = () => import("./screens/Lobby");
const about = () => import("./screens/site/About");
const admin = () => import("./screens/admin/AdminScreen");
const me = () => import("./screens/me/MeScreen");
const anyone = () => import("./screens/strangers/AnyoneScreen");
const code = () => import("./screens/code/CodeScreen");
const newTournament = () => import("./screens/tournament/NewTournament");
const tournament = () => import("./screens/tournament/TournamentScreen");
const newGroup = () => import("./screens/group/NewGroup");
const group = () => import("./screens/group/GroupScreen");
const course = () => import("./screens/learn/CourseScreen");
const lesson = () => import("./screens/learn/LessonScreen");
const progress = () => import("./screens/practice/ProgressScreen");
const puzzles = () => import("./screens/learn/PuzzleScreen");

export function App() {
  const [first, second] = route.value.segments;
  if (first === undefined) return <LazyScreen screen={lobby} props={{ game: undefined }} />;
  if (first === "me") return <LazyScreen screen={me} props={{}} />;
  if (first === "admin") return <LazyScreen screen={admin} props={{}} />;
  if (first === "progress") return <LazyScreen screen={progress} props={{}} />;
  if (first === "about") return <LazyScreen screen={about} props={{}} />;

  // A pasted link often drags the sentence's punctuation along.
  const id = second?.match(/^[a-z0-9]+/)?.[0];
  if (first === "r" && id) return <RoomScreen key={id} id={id} />;
  if (first === "t" && id) return <LazyScreen key={id} screen={tournament} props={{ id }} />;
  if (first === "t") return <LazyScreen screen={newTournament} props={{}} />;
  if (first === "g" && id) return <LazyScreen key={id} screen={group} props={{ id }} />;
  if (first === "g") return <LazyScreen screen={newGroup} props={{}} />;
  if (first === "j") return <LazyScreen screen={code} props={{}} />;

  const game = GAMES.find(({ path }) => path === first);
  if (game && second === undefined) return <LazyScreen screen={lobby} props={{ game }} />;
  if (game && second === "rules") return <RulesPage key={game.id} game={game} />;
  const screen = new Map(Object.entries({ anyone, course, lesson, puzzles, analysis: game?.analysis })).get(
    second ?? "",
  );
  if (game && screen) return <LazyScreen key={game.id} screen={screen} props={{ game }} />;
  return (
    <Missing
      {...(first === "r"
        ? { title: t("missing-room-title"), text: t("missing-room-text") }
        : { title: t("missing-page-title"), text: t("missing-page-text") })}
    />
  );
}
