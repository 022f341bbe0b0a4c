import type { Page } from "@playwright/test";
import type { GroupCreated } from "../../../web-client/src/wire";
import { FIVE_CAPTURES } from "./boards";
import { Group } from "./groups";
import { openRules } from "./pages";
import { act, command, createMatch, createRoom, playMoves, post, sit, type Ticket } from "./rooms";
import type { Server } from "./server";
import { Tournament } from "./tournaments";

/** Brings a page to one screen, in whatever language it speaks. */
export type Scene = (page: Page, server: Server) => Promise<unknown>;

const CROWDED = { rounds: 3, clock: { seconds: 900, increment: 10 }, name: "Александра" };
const LONGEST_SALVO = { ships: [4, 3, 2, 2, 2, ...Array(10).fill(1)], salvo: "ships_afloat" };

async function shooting(server: Server): Promise<[Ticket, Ticket]> {
  const players = await createMatch(server, { ...CROWDED, game: "sea_battle", rules: { after_hit: "pass" } });
  for (const player of players) await act(player, { type: "ready" });
  for (const cell of ["B2", "E5"]) for (const player of players) await act(player, { type: "shoot", cell });
  return players;
}

async function hunting(server: Server, moves = 4): Promise<[Ticket, Ticket]> {
  const players = await createMatch(server, { ...CROWDED, game: "bagh_chal" });
  await playMoves(players, FIVE_CAPTURES.slice(0, moves));
  return players;
}

/** The last of the tools that open something: the chat, or with 2, the one before it. On a wide screen all is open. */
async function open(page: Page, fromTheEnd = 1): Promise<void> {
  const tool = (await page.locator(".actions [aria-expanded]").all()).at(-fromTheEnd);
  await tool?.click();
  await page.locator(".drawer").first().waitFor();
}

/** Every screen with a board. */
export const BOARDS = {
  invite: async (page, server) => sit(page, await createRoom(server, { game: "sea_battle" })),
  placing: async (page, server) => sit(page, (await createMatch(server, { ...CROWDED, game: "sea_battle" }))[0]),
  async chat(page, server) {
    const [host, guest] = await shooting(server);
    await command(guest, { type: "chat", text: "Namaste!" });
    await sit(page, host);
    await open(page);
  },
  async salvo(page, server) {
    const players = await createMatch(server, { ...CROWDED, game: "sea_battle", rules: LONGEST_SALVO });
    for (const player of players) await act(player, { type: "ready" });
    await sit(page, players[0]);
  },
  async offer(page, server) {
    const [host, guest] = await hunting(server);
    await command(guest, { type: "offer", offer: "takeback", own: true });
    await sit(page, host);
    await open(page, 2);
  },
  async bot(page, server) {
    await sit(page, await createRoom(server, { ...CROWDED, game: "bagh_chal", opponent: "bot" }));
  },
  async replay(page, server) {
    const [host] = await shooting(server);
    await command(host, { type: "resign" });
    await page.goto(`${server.url}/r/${host.room}?replay=1&move=3#seat=${host.token}`);
    await page.getByRole("slider").waitFor();
  },
} satisfies Record<string, Scene>;

const at =
  (path: string, sign = "h1"): Scene =>
  async (page, server) => {
    await page.goto(`${server.url}/${path}`);
    await page.locator(`main:not(.patient) ${sign}`).first().waitFor();
  };

/** Addresses under `embed/`. An embed reads no storage, so each has its language in its address. */
export async function embeds(server: Server): Promise<string[]> {
  const [[hunter], [gunner]] = [await hunting(server), await shooting(server)];
  return [`r/${hunter.room}?lang=ru`, `r/${gunner.room}?lang=ne`, "bagh-chal/puzzles?n=17&lang=hy"];
}

export const SCREENS = {
  firstVisit: at(""),
  ...BOARDS,
  async result(page, server) {
    const [host, guest] = await hunting(server, 10);
    await command(guest, { type: "offer", offer: "next_round" });
    await sit(page, host);
    await page.locator(".result").waitFor();
  },
  async away(page, server) {
    await sit(page, (await shooting(server))[1]);
  },
  async menu(page) {
    await page.locator("header > button").click();
    await page.getByRole("dialog").waitFor();
  },
  curtain: async (page, server) => sit(page, await createRoom(server, { game: "sea_battle", opponent: "local" })),
  async visitor(page, server) {
    const { room } = await createRoom(server, { ...CROWDED, game: "bagh_chal" });
    await at(`r/${room}`, ".terms")(page, server);
  },
  home: at("", ".row"),
  me: at("me", "li"),
  seaBattle: at("sea-battle"),
  async houseRules(page) {
    await openRules(page);
    await page.locator(".house-rules > button").click();
    await page.locator(".house .sea .ship").first().waitFor();
  },
  async baghChal(page, server) {
    await at("bagh-chal")(page, server);
    await page.locator("label", { hasText: "15+10" }).locator("+ label").click();
    await openRules(page);
  },
  seaBattleRules: at("sea-battle/rules", "dl"),
  baghChalRules: at("bagh-chal/rules", "dl"),
  about: at("about", "dl"),
  async admin(page, server) {
    const [host, guest] = await hunting(server);
    await command(guest, { type: "chat", text: "Namaste!" });
    await page.request.post(`${server.url}/api/rooms/${host.room}/report`, { data: { token: host.token } });
    const data = { key: server.admin("link").trim().split("=")[1], label: "Firefox · Android" };
    await page.request.post(`${server.url}/api/admin/sign-in`, { data });
    await at("admin", ":has(.admin-report) + * .admin-months")(page, server);
  },
  newTournament: at("t"),
  async tournament(page, server) {
    const tournament = await Tournament.of(server, ["Александра", "आशा", "Աննա"], { format: "knockout" });
    await tournament.order("start");
    await at(`t/${tournament.created.tournament}#seat=${tournament.created.token}`, ".bracket")(page, server);
  },
  async inPerson(page, server) {
    const tournament = await Tournament.of(server, ["Александра", "आशा", "Աննա"], { in_person: true });
    await tournament.order("start");
    await at(`t/${tournament.created.tournament}#seat=${tournament.created.token}`, ".result-button")(page, server);
  },
  newGroup: at("g"),
  async groupDoor(page, server) {
    await at(`g/${(await Group.of(server, [])).created.group}`, "form")(page, server);
  },
  async group(page, server) {
    const group = await Group.of(server, ["Александра", "आशा गुरुङ", "Աննա", "Bikash"]);
    await group.play(0, 1);
    await group.accept(await group.challenge(2, 3), 3);
    await group.challenge(1, 0);
    await group.order("appoint", { member: 0 });
    await at(`g/${group.created.group}#seat=${group.tokens[0]}`, ".group-games")(page, server);
  },
  async challenge(page) {
    await page.locator(".bench button").last().click();
    await page.locator("dialog summary").click();
  },
  async groupMenu(page) {
    await page.keyboard.press("Escape");
    await page.locator(".group-head > .quiet").click();
    await page.getByRole("dialog").waitFor();
  },
  async member(page) {
    await page.keyboard.press("Escape");
    await page.locator(".group-table a").first().click();
    await page.locator(".member .group-games li").waitFor();
  },
  async classroom(page, server) {
    const { group, token } = await post<GroupCreated>(server, "groups", { title: "Hill School" });
    const order = (route: string, fields: object) => post(server, route, { token, ...fields });
    await order(`groups/${group}/add`, { names: "Александра Константиновна\nआशा\nԱննա" });
    await order(`groups/${group}/assign`, { game: "bagh_chal", puzzles: [1, 2, 3] });
    await order("tournaments", { group, game: "bagh_chal", members: [0, 1] });
    await at(`g/${group}#seat=${token}`, ".events button")(page, server);
  },
  async classCards(page) {
    await page.goto(`${page.url()}?cards`);
    await page.locator("summary").click();
    await page.locator(".member-picker .text-link").first().click();
    await page.locator("details > button").click();
    await page.locator("dialog .primary").click();
    await page.locator(".card-sheet [role=img]").first().waitFor();
  },
  anyone: at("bagh-chal/anyone"),
  code: at("j/222222"),
  progress: at("progress?game=bagh-chal", ".ladder"),
  puzzles: at("sea-battle/puzzles", "progress"),
  puzzle: at("sea-battle/puzzles?n=8", "[role=grid]"),
  lesson: at("bagh-chal/lesson?step=8", "[role=grid]"),
  course: at("bagh-chal/course", ".course-mark"),
  longLesson: at("sea-battle/lesson?id=hide&step=2", "[role=grid]"),
  lessonEnd: at("bagh-chal/lesson?id=edges&step=9", "[data-refuge]"),
  analysis: at("bagh-chal/analysis?moves=c3,a1-b2&or=1,a1-b1&line=1", "fieldset"),
  async share(page) {
    await page.locator("header > button").click();
    await page.locator("dialog .button-row [download]").waitFor();
  },
  missing: at("nowhere"),
} satisfies Record<string, Scene>;
