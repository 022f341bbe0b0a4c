// Generated from the Rust types by: UPDATE_WIRE=1 cargo test -p chautari --lib typescript
export type Action = { "sea_battle": SeaBattleAction } | { "bagh_chal": BaghChalAction };
export type Added = { players: Array<Entered>, };
export type AddressHealth = "direct" | "forwarded" | "untrusted_proxy" | "not_forwarded";
export type AdminAction = { "type": "blank", id: Id, who: string, } | { "type": "delete", id: Id, } | { "type": "mark", id: Id, is_handled: boolean, } | { "type": "ban", address: string, } | { "type": "unban", address: string, };
export type AdminBrowser = { id: Id, label: string, made_at: number, seen_at: number, is_current: boolean, gets_pushes: boolean, };
export type AdminOverview = { health: Health, 
/**
 * The host's own, as this server sees it.
 */
address: string, 
/**
 * Whether the database is PostgreSQL, where all but the browsers is of the node that answers.
 */
has_nodes: boolean, open_reports: number, solution: SolutionStatus, browsers: Array<AdminBrowser>, };
export type AdminReports = { 
/**
 * The newest that are open, and then those that were handled last.
 */
cases: Array<Case>, bans: Array<Ban>, };
export type Adoption = { places: Array<HeldPlace>, };
export type Appointed = { token: Token, };
export type Assignment = { 
/**
 * No other assignment of the group ever has this number.
 */
assignment: number, game: GameId, lesson: string | null, 
/**
 * Empty for a lesson.
 */
puzzles: Array<number>, at: number, };
export type AssignmentDone = { assignment: number, 
/**
 * Each member who has begun, with how many of its puzzles they have solved. A lesson counts as one.
 */
done: Array<[number, number]>, };
export type AssignmentsDone = { assignments: Array<AssignmentDone>, };
export type Awaited = "games" | "players" | "organiser";
export type BackupHealth = { folder: string, count: number, 
/**
 * Of the newest, in milliseconds since 1970.
 */
last_at: number | null, 
/**
 * Why the last attempt failed, if it did.
 */
error: string | null, };
export type BaghChalAction = { "type": "move", move: string, };
export type BaghChalAim = "result" | "save" | "capture" | "trap";
export type BaghChalAnalysis = { value: BaghChalValue, 
/**
 * False where the values are a search's guess.
 */
exact: boolean, 
/**
 * The legal moves, the best first. There are none once the round has ended.
 */
moves: Array<{ move: string, value: BaghChalValue, }>, 
/**
 * Whether the best move lets a tiger take a goat.
 */
sacrifice: boolean, };
export type BaghChalAnswer = BaghChalAnalysis | BaghChalLine | BaghChalContents | BaghChalReading | BaghChalRefutation | { text: string, };
export type BaghChalComment = { 
/**
 * How many moves come before it, from the start of the game.
 */
at: number, text: string, };
export type BaghChalContents = { games: Array<BaghChalListed>, };
export type BaghChalDraft = { start?: BaghChalPosition, moves: Array<string>, comments?: Array<BaghChalComment>, variations?: Array<BaghChalDraftVariation>, names?: BaghChalNames, date?: string, result?: BaghChalValue, tags?: Array<BaghChalTag>, };
export type BaghChalDraftVariation = { at: number, moves: Array<string>, comments?: Array<BaghChalComment>, };
export type BaghChalExercise = { start: BaghChalPosition, 
/**
 * Every move that is not proved to be worse than the best.
 */
right: Array<string>, };
export type BaghChalLine = { 
/**
 * The start, and the position after each move. They have no seats.
 */
frames: Array<Frame<BaghChalView>>, 
/**
 * Set if the last position ends the game.
 */
ending: { winner: Side, reason: Reason, } | null, };
export type BaghChalListed = { 
/**
 * The length of the main line. It is absent if the game can't be read.
 */
moves?: number, names?: BaghChalNames, date?: string, result?: BaghChalValue, };
export type BaghChalNames = { goats: string, tigers: string, };
export type BaghChalPasted = { text: string, 
/**
 * Which of the text's games to read, from 1.
 */
round?: number, };
export type BaghChalPlayed = { start?: BaghChalPosition, moves: Array<string>, 
/**
 * The rule under which an analysis judges, if not `draw`.
 */
repetition?: Repetition, };
export type BaghChalPoint = string;
export type BaghChalPoints = string[];
export type BaghChalPosition = { 
/**
 * As in a view. The goats that are neither here nor in hand were captured.
 */
board: string, to_move: Side, in_hand: number, };
export type BaghChalQuestion = { "analysis": BaghChalPlayed } | { "line": BaghChalPlayed } | { "list": BaghChalPasted } | { "read": BaghChalPasted } | { "refutation": BaghChalTried } | { "write": BaghChalDraft };
export type BaghChalReading = { 
/**
 * How many games the text has, if more than this one.
 */
rounds?: number, start: BaghChalPosition, moves: Array<string>, comments?: Array<BaghChalComment>, 
/**
 * In the order in which they leave the main line.
 */
variations?: Array<BaghChalVariation>, names?: BaghChalNames, 
/**
 * Like `2026-12-25`.
 */
date?: string, result?: BaghChalValue, 
/**
 * The PGN tags that no other field holds.
 */
tags?: Array<BaghChalTag>, };
export type BaghChalRefutation = { 
/**
 * It begins and ends with the other side's move, and is empty if the game is over.
 */
line: Array<string>, 
/**
 * Whether the line ends in a capture, or with every tiger trapped, and nothing avoids that.
 */
forced: boolean, 
/**
 * The result of best play after the wrong move, where that is known exactly.
 */
value: BaghChalValue | null, };
export type BaghChalReview = { 
/**
 * Who stood better, for each frame of the replay.
 */
standings: Array<{ 
/**
 * From -100, won by the tigers, to 100, won by the goats.
 */
value: number, 
/**
 * The side that should win, if either should.
 */
leader: Side | null, 
/**
 * Whether this is the proven result of best play, and not an estimate.
 */
exact: boolean, }>, 
/**
 * The moves that gave something away, in the order of play.
 */
mistakes: Array<{ 
/**
 * The frame that the move made. `played` and `better` are moves of the frame before it.
 */
frame: number, seat: Seat, side: Side, played: string, better: string, kind: "slip" | "win_to_draw" | "draw_to_loss" | "win_to_loss", 
/**
 * How far the move shifted [`Standing::value`] against its player.
 */
cost: number, 
/**
 * Whether the standings before and after the move are both exact.
 */
exact: boolean, why: BaghChalWhy, 
/**
 * Only for a mistake that changed the result, and whose fault is proved.
 */
exercise?: BaghChalExercise, 
/**
 * The move that was played, and then best play.
 */
line: Array<Frame<BaghChalView>>, 
/**
 * The better move, and then best play.
 */
better_line: Array<Frame<BaghChalView>>, }>, 
/**
 * The frames of the three worst mistakes, or of as many as there are, the worst first.
 */
moments: Array<number>, 
/**
 * The same, among each seat's own mistakes.
 */
moments_by_seat: BySeat<Array<number>>, 
/**
 * The percentage of each seat's moves that were no mistake. A move in a lost position counts
 * only if it was one. Null for a seat with too few moves to tell.
 */
accuracy: BySeat<number | null>, };
export type BaghChalRules = { repetition: "forbid" | "draw", 
/**
 * Where every round begins, if not in the usual way. The first seat still has the goats.
 */
start?: BaghChalPosition, };
export type BaghChalTag = { name: string, value: string, };
export type BaghChalTried = { start?: BaghChalPosition, moves: Array<string>, aim?: BaghChalAim, };
export type BaghChalValue = "tigers" | "draw" | "goats";
export type BaghChalVariation = { 
/**
 * How many moves it shares with the main line.
 */
at: number, moves: Array<string>, comments?: Array<BaghChalComment>, };
export type BaghChalView = { 
/**
 * 25 characters, `a1` to `e1`, then `a2` and so on: `T` tiger, `G` goat, `.` empty.
 */
board: string, to_move: Side, in_hand: number, captured: number, 
/**
 * Empty once the round has ended.
 */
legal: Array<string>, last: string | null, 
/**
 * The moves that only the repetition rule forbids. Once the round has ended it is empty,
 * unless that rule ended it by leaving no move.
 */
barred: Array<string>, 
/**
 * The points of the tigers that can neither step nor jump.
 */
trapped: Array<string>, 
/**
 * The points of the goats that a tiger could jump, were it the tigers' move.
 */
threatened: Array<string>, 
/**
 * The point of the goat that the last move took.
 */
last_capture: string | null, };
export type BaghChalWhy = { "kind": "capture", tiger: BaghChalPoint, goat: BaghChalPoint, } | { "kind": "forced_capture", goat: BaghChalPoint, moves: number, } | { "kind": "missed_capture", tiger: BaghChalPoint, goat: BaghChalPoint, } | { "kind": "missed_threat", moves: number, } | { "kind": "trapped", tigers: BaghChalPoints, } | { "kind": "missed_trap", moves: number, } | { "kind": "position" };
export type Ban = { network: string, 
/**
 * Milliseconds since 1970.
 */
ends_at: number, };
export type BotDuty = { seat: Seat, pause: number, 
/**
 * How long to wait for the server's move. Null if it has no better one.
 */
server_timeout: number | null, };
export type BotRound = { strength: number, result: "won" | "drawn" | "lost", 
/**
 * Whether the player took a hint or a move back.
 */
helped: boolean, };
export type BotRounds = { game: GameId, 
/**
 * Left out for a newcomer.
 */
place?: LadderPlace, rounds: Array<BotRound>, };
export type BySeat<T> = [T, T];
export type CallContext = { 
/**
 * Milliseconds since 1970.
 */
wall: number, seed: number[], 
/**
 * For the calls that are about a match.
 */
journal?: LocalJournal, };
export type Case = { by: string, at: number, text: string, is_handled: boolean, 
/**
 * With the names that the reporter saw, and the lines that either the report or the room has.
 * It has no game once the room has expired.
 */
subject: Subject, };
export type CertificateHealth = { 
/**
 * `None` until there is one.
 */
expires_at: number | null, 
/**
 * Why the last attempt to renew it failed, if it did.
 */
error: string | null, };
export type ChallengeView = { room: Id, from: number, 
/**
 * Null for an open challenge.
 */
to: number | null, rounds: number, time_control: TimeControl | null, at: number, } & ({ "game": "sea_battle", "rules": SeaBattleRules } | { "game": "bagh_chal", "rules": BaghChalRules });
export type Challenged = { room: Id, };
export type ChatLine = { seq: number, seat: Seat, text: string, 
/**
 * It was said in the match before this rematch.
 */
earlier?: boolean, };
export type ChatPage = { lines: Array<ChatLine>, 
/**
 * The `before` that gives the lines before these, or null if there are none.
 */
next: number | null, };
export type Claim = { as: Array<ClaimKind>, in_ms: number, 
/**
 * The score that `win` would leave, if that would still not win the match.
 */
falls_short?: BySeat<number>, };
export type ClaimKind = "unfinished" | "win";
export type ClassCard = { member: number, made_at: number, 
/**
 * Only in the answer that makes it.
 */
code?: string, };
export type ClassCards = { cards: Array<ClassCard>, };
export type ClockView = { ms: BySeat<number>, running: Seat | null, };
export type Code = "bad_request" | "not_found" | "room_full" | "too_large" | "rate_limited" | "unavailable" | "bad_token" | "banned" | "needs_password" | "not_a_player" | "not_now" | "stale" | "not_your_turn" | "illegal_move";
export type Command = { "type": "act", round: number, turn: number, seat?: Seat | null, action: unknown, } | { "type": "resign", round: number, turn?: number | null, seat?: Seat | null, 
/**
 * On one device, who gives up, if not the seat that acts next.
 */
loser?: Seat | null, } | { "type": "leave", loser?: Seat | null, } | { "type": "offer", round: number, turn?: number | null, seat?: Seat | null, offer: Offer, 
/**
 * A takeback that goes back to the asker's own last turn.
 */
own?: boolean | null, } | { "type": "decline", 
/**
 * The `seq` that the sender saw. An offer made since then is not declined.
 */
seq?: number | null, } | { "type": "chat", text: string, } | { "type": "claim", as: ClaimKind, } | { "type": "name", name?: string | null, } | { "type": "dismiss", } | { "type": "withdraw", } | { "type": "allow", what: Permission, value: boolean, };
export type Created = { room: Id, invite_url: string, 
/**
 * Null unless a seat is free.
 */
code: string | null, token: Token | null, seat: Seat | null, };
export type Deal = { "sea_battle": BySeat<Array<Ship>> } | { "bagh_chal": null };
export type Device = { id: Id, label: string | null, seen_at: number, 
/**
 * It is the one that asks.
 */
current: boolean, };
export type EngineCalls = { open: [NewRoom, LocalChange], deal: [NewRoom, Deal], step: [LocalStep, LocalChange | null], look: [Watching, LocalLook], think: [null, Array<WireCommand>], hint: [null, Hint], moves: [null, Moves], replay: [number, Replay], review: [number, Review], record: [null, RecordFile], picture: [null, string], follow: [BotRounds, LadderPlace], };
export type Entered = { player: number, token: Token, };
export type Entrant = { organiser: boolean, 
/**
 * They organise by the link that `/appoint` made, and so can't dismiss the others.
 */
appointed?: boolean, player: number | null, status: PlayerStatus | null, 
/**
 * Where their game is being played. Of several, the first.
 */
room: Id | null, seat: Seat | null, 
/**
 * Its group, which nobody else is told.
 */
group?: Id, 
/**
 * The tournament in which the organiser has entered them again, with the same token.
 */
again: Id | null, };
export type Event = { seq: number, 
/**
 * Who did it, or whom it happened to.
 */
seat: Seat | null, } & ({ "what": "joined" } | { "what": "dismissed" } | { "what": "ready" } | { "what": "move" } | { "what": "takeback", moves: number, } | { "what": "offer", offer: Offer, } | { "what": "declined", offer: Offer, } | { "what": "withdrawn", offer: Offer, } | { "what": "drawn" } | { "what": "resigned" } | { "what": "left" } | { "what": "timeout" } | { "what": "abandoned" } | { "what": "called_off" } | { "what": "adjudicated" } | { "what": "next_round" } | { "what": "rematch" });
export type First = "random" | "host" | "guest";
export type Frame<V> = { seat: Seat | null, move: string | null, view: V, };
export type GameEnding = "won" | "drawn" | "bye" | "no_show" | "unfinished";
export type GameId = "sea_battle" | "bagh_chal";
export type GameInPlay = { room: Id, game: GameId, members: BySeat<number>, time_control: TimeControl | null, };
export type GroupCreated = { group: Id, url: string, code: string, token: Token, };
export type GroupGame = { 
/**
 * Null for a game that was played in person.
 */
room: Id | null, 
/**
 * In its room, from 1.
 */
round: number, game: GameId, members: BySeat<number>, 
/**
 * A member, or null for a draw.
 */
winner: number | null, at: number, };
export type GroupGames = { 
/**
 * The newest first.
 */
games: Array<GroupGame>, 
/**
 * The `before` of the next page.
 */
next: number | null, };
export type GroupMessage = { "type": "outside", 
/**
 * Who they were, if they have left and their games still have their name.
 */
former_member?: number, title: string, size: number, 
/**
 * The organiser lets new members join.
 */
open: boolean, } | { "type": "you", 
/**
 * For an organiser who plays, and has a plain token: the token that holds their seats.
 */
token?: Token, organiser: boolean, 
/**
 * They made the group, and so can dismiss the other organisers.
 */
founder: boolean, 
/**
 * They may enter results in a tournament that they run, which a class's pupils may not.
 */
referees: boolean, member: number | null, name: string | null, 
/**
 * Those that they have made, and those that they may take. The oldest first.
 */
challenges: Array<OwnChallenge>, 
/**
 * Their latest challenge that came to nothing, until they make another.
 */
unanswered: Unanswered | null, } | { "type": "group" } & GroupView;
export type GroupPlace = { title: string, size: number, you: GroupRole, };
export type GroupRole = { organiser: boolean, 
/**
 * They made the group, and so can dismiss the other organisers.
 */
founder: boolean, 
/**
 * They may enter results in a tournament that they run, which a class's pupils may not.
 */
referees: boolean, member: number | null, name: string | null, 
/**
 * Those that they have made, and those that they may take. The oldest first.
 */
challenges: Array<OwnChallenge>, 
/**
 * Their latest challenge that came to nothing, until they make another.
 */
unanswered: Unanswered | null, };
export type GroupTournament = { tournament: Id, title: string | null, game: GameId, status: TournamentStatus, 
/**
 * A member can still join it.
 */
joinable: boolean, 
/**
 * Those in first place, once it is over.
 */
winners: Array<number>, 
/**
 * When it was made.
 */
at: number, };
export type GroupTournaments = { 
/**
 * The newest first.
 */
tournaments: Array<GroupTournament>, };
export type GroupView = { seq: number, group: Id, 
/**
 * Null while the entry is closed.
 */
code: string | null, class: boolean, chat: boolean, hide_ratings: boolean, 
/**
 * By number. Those who have left or were removed are not among them.
 */
members: Array<MemberView>, 
/**
 * The oldest first.
 */
challenges: Array<ChallengeView>, 
/**
 * The oldest first.
 */
playing: Array<GameInPlay>, 
/**
 * The latest results, the newest first.
 */
recent: Array<GroupGame>, 
/**
 * The unfinished ones, and then the latest few that are over. Of each kind the newest is first.
 */
tournaments: Array<GroupTournament>, 
/**
 * How many are over.
 */
past_tournaments: number, 
/**
 * The oldest first.
 */
assignments: Array<Assignment>, title: string, size: number, 
/**
 * The organiser lets new members join.
 */
open: boolean, };
export type HeadToHead = { 
/**
 * The opponent.
 */
member: number, game: GameId, won: number, drawn: number, lost: number, };
export type Health = { 
/**
 * `None` if they are switched off, or on PostgreSQL.
 */
backups: BackupHealth | null, storage: StorageHealth, 
/**
 * `None` unless this server speaks HTTPS itself.
 */
certificate: CertificateHealth | null, 
/**
 * `None` if it is switched off.
 */
push: PushHealth | null, addresses: AddressHealth, };
export type HeldPlace = { id: Id, token: Token, };
export type Hint = SeaBattleHint | BaghChalAnalysis;
export type Id = string;
export type Joined = { token: Token, seat: Seat, };
export type Keeps = { matches: number | null, invites: number | null, addresses: number, 
/**
 * For how long what is deleted stays in the server's own backups. `None` if it makes none.
 */
backups: number | null, };
export type KeptSeat = { room: Id, token: Token, seat: Seat, 
/**
 * It came after the room's other seat.
 */
second?: boolean, 
/**
 * The home page shows it.
 */
listed?: boolean, muted?: boolean, 
/**
 * The `seq` of the last chat line that was shown.
 */
read?: number, };
export type Keyring = { keys: Array<Token>, seats: Array<KeptSeat>, };
export type LadderPlace = { 
/**
 * The bot to play next.
 */
strength: number, has_lost: boolean, };
export type Level = "easy" | "medium" | "hard" | "expert";
export type LocalChange = { id: Id, 
/**
 * To add to the journal.
 */
entries: Array<string>, 
/**
 * The match of a rematch.
 */
opened: LocalChange | null, 
/**
 * It fell due by itself, so the command has yet to be decided.
 */
was_due: boolean, };
export type LocalJournal = { id: Id, entries: Array<string>, 
/**
 * The play time.
 */
now: number, };
export type LocalLook = { state: State, 
/**
 * Null where two bots play.
 */
summary: Summary | null, due_at: number | null, duty: BotDuty | null, 
/**
 * The server has tables that make the coach better.
 */
server_knows_more: boolean, };
export type LocalStep = { 
/**
 * Without one, only what has fallen due happens.
 */
command?: WireCommand, 
/**
 * Sends the command from a bot's seat.
 */
bot?: Seat, };
export type May = "chat" | "dismiss" | "draw" | "rematch" | "takeback" | "withdraw";
export type MemberHistory = { member: number, 
/**
 * For each game, a time and the rating after it, the oldest first. Empty where ratings are hidden.
 */
ratings: { [key in GameId]?: Array<[number, number]> }, 
/**
 * Those whom they have played most come first.
 */
against: Array<HeadToHead>, };
export type MemberStanding = { year: WinsAndLosses, month: WinsAndLosses, 
/**
 * Null where the organiser has hidden ratings.
 */
rating: number | null, 
/**
 * The rating rests on few games.
 */
provisional: boolean, won: number, drawn: number, lost: number, };
export type MemberView = { member: number, name: string, here: boolean, organiser?: boolean, 
/**
 * They joined as a program.
 */
bot?: boolean, } & ({ [key in "sea_battle" | "bagh_chal"]?: { year: WinsAndLosses, month: WinsAndLosses, 
/**
 * Null where the organiser has hidden ratings.
 */
rating: number | null, 
/**
 * The rating rests on few games.
 */
provisional: boolean, won: number, drawn: number, lost: number, } | null });
export type Membership = { member: number, token: Token, };
export type Memberships = { members: Array<Membership>, };
export type Moves = { round: number, turn: number, frames: Array<Frame<View>>, };
export type Names = { names: Array<string>, };
export type NewAssignment = { token?: string, game: GameId, lesson?: string, puzzles?: Array<number>, };
export type NewGroup = { title: string, class?: boolean, 
/**
 * The minutes by which its months begin ahead of UTC's.
 */
utc_offset?: number, 
/**
 * The organiser's own key. Without it the server makes a token.
 */
token?: string, };
export type NewNotes = { notes?: Notes, places?: Record<string, Notes>, };
export type NewPass = { pass: string, url: string, };
export type NewRoom = { game: GameId, rules?: object, 
/**
 * Short for `rules.start`.
 */
start?: object, rounds?: number, opponent?: Opponent, level?: Level, 
/**
 * In place of `level`, a step of the game's ladder.
 */
strength?: number, first?: First, clock?: TimeControl, name?: string, guest_name?: string, 
/**
 * The host's own token or key. Without it the server makes a token.
 */
token?: string, 
/**
 * A program plays the host's seat.
 */
bot?: boolean, };
export type NewTournament = { game: GameId, rules?: object, clock?: TimeControl, title?: string, format?: TournamentFormat, rounds?: number, minutes?: number, pause_seconds?: number | "manual", chat?: boolean, 
/**
 * For each pairing: 1, or 2 with sides swapped.
 */
games?: number, in_person?: boolean, 
/**
 * With it, `token` is a member's or an organiser's there.
 */
group?: Id, 
/**
 * Those whom the group's organiser enters at once.
 */
members?: Array<number>, 
/**
 * The organiser's own key. Without it the server makes a token.
 */
token?: string, };
export type NoShip = "touches_hit" | "no_room" | "no_fleet";
export type Notes = Record<string, [rank: number, value: unknown]>;
export type Offer = "next_round" | "rematch" | "draw" | "takeback";
export type Opponent = "friend" | "bot" | "local" | "bots";
export type OpponentKind = "person" | "strangers" | "bot" | "local";
export type Opponents = { opponents: Array<PastOpponent>, 
/**
 * The `offset` of the next page.
 */
next: number | null, };
export type OriginKind = "invite" | "rematch" | "strangers" | "device" | "tournament" | "group";
export type Outcome = { winner: Seat | null, reason: Reason, };
export type OwnChallenge = { 
/**
 * They have made it.
 */
yours: boolean, 
/**
 * The other member's. Null for their own open challenge.
 */
name: string | null, room: Id, from: number, 
/**
 * Null for an open challenge.
 */
to: number | null, rounds: number, time_control: TimeControl | null, at: number, } & ({ "game": "sea_battle", "rules": SeaBattleRules } | { "game": "bagh_chal", "rules": BaghChalRules });
export type Paired = { room: Id, token: Token, seat: Seat, };
export type PassOwner = { name: string | null, games: number, 
/**
 * The device is this player already.
 */
same: boolean, 
/**
 * Of the player who asks, and who would be merged with the owner.
 */
own_games: number, };
export type PastOpponent = { kind: OpponentKind, name: string | null, 
/**
 * The latest game against them.
 */
room: Id, played_at: number, games: number, won: number, drawn: number, lost: number, };
export type Permission = "chat" | "takeback";
export type Phase = "waiting" | "playing" | "round_over" | "over";
export type Place = { id: Id, notes: Notes, } & ({ "kind": "room", summary: Summary, 
/**
 * The player's own view. Null once the match is over.
 */
state: State | null, } | { "kind": "tournament", title: string | null, game: GameId, status: TournamentStatus, you: Entrant, players: number, 
/**
 * Null until it is over.
 */
rank: number | null, } | { "kind": "group" } & GroupPlace);
export type Places = { places: Array<Place>, 
/**
 * The `offset` of the next page.
 */
next: number | null, };
export type PlayerMessage = { "type": "update" } & PlayerUpdate;
export type PlayerProfile = { notes: Notes, 
/**
 * Empty until the server has stored something for the player.
 */
devices: Array<Device>, 
/**
 * When the newest recovery card was made.
 */
card_at: number | null, };
export type PlayerSignal = { "type": "hello", player: string, 
/**
 * Its label in the list of devices.
 */
device?: string, } | { "type": "ping", } | { "type": "focus", room?: Id | null, };
export type PlayerStatus = "ready" | "playing" | "paused" | "out" | "left" | "removed";
export type PlayerUpdate = { 
/**
 * It is the first, and has everything.
 */
whole: boolean, notes: Notes, devices?: Array<Device>, card_at?: number | null, 
/**
 * The player has a class card that works.
 */
is_pupil?: boolean, places: Array<Place>, gone: Array<Id>, };
export type PushHealth = { 
/**
 * Whether services are told a real way to reach the host, which Apple's wants.
 */
has_contact: boolean, 
/**
 * When a service last took a message from this run of the server.
 */
delivered_at: number | null, failed_at: number | null, 
/**
 * The service that last failed, and its reason.
 */
error: string | null, };
export type Queues = { 
/**
 * The games for which someone wants an opponent.
 */
waiting: Array<GameId>, };
export type Reason = "fleet_sunk" | "goats_captured" | "tigers_trapped" | "goats_trapped" | "repetition" | "no_progress" | "agreement" | "resignation" | "timeout" | "abandoned" | "unfinished" | "removed" | "adjudication";
export type RecentSubject = { changed_at: number, 
/**
 * With no chat and no addresses, and at most two names.
 */
subject: Subject, };
export type RecordFile = object;
export type Refusal = { code: Code, message: string, rule?: string, 
/**
 * Where a game that was to be read has a bad move: its place among those of both sides, from 1.
 */
number?: number, 
/**
 * That move, or a name that was refused, as it was written.
 */
text?: string, 
/**
 * The line of the text that has the fault, from 1.
 */
line?: number, 
/**
 * The move number that the text itself gives the bad move.
 */
written_number?: number, };
export type Repetition = "forbid" | "draw";
export type Replay = { round: number, first: Seat, frames: Array<Frame<View>>, winner: Seat | null, reason: Reason, };
export type Review = SeaBattleReview | BaghChalReview;
export type Rules = { "game": "sea_battle", "rules": SeaBattleRules } | { "game": "bagh_chal", "rules": BaghChalRules };
export type SalvoPick = { cell: string, hit: boolean, chance: number, best: string, best_chance: number, no_ship: NoShip | null, };
export type SeaBattleAction = { "type": "arrange", ships: Array<Ship>, } | { "type": "shuffle" } | { "type": "ready" } | { "type": "shoot", cell: string, } | { "type": "salvo", cells: Array<string>, };
export type SeaBattleHint = { cells: Array<string>, 
/**
 * For each of them, the chance of a hit in percent.
 */
chances: Array<number>, 
/**
 * False where the chances come from a sample of the fleets that fit.
 */
exact: boolean, };
export type SeaBattleReview = { 
/**
 * One for each frame of the replay, on the shot or salvo that made it. The first is null.
 */
shots: Array<ShotNote | null>, 
/**
 * How each seat shot.
 */
players: BySeat<ShooterSummary>, 
/**
 * The frames, at most three and in order, whose shots gave away the most chance of a hit.
 */
moments: Array<number>, 
/**
 * The same, among each seat's own shots.
 */
moments_by_seat: BySeat<Array<number>>, };
export type SeaBattleRules = { fleet: "notebook" | "box", after_hit: "shoot_again" | "pass", size?: number, 
/**
 * In place of the fleet's own.
 */
ships?: Array<number>, 
/**
 * In place of the fleet's own.
 */
touching?: boolean, salvo?: "off" | "three" | "ships_afloat", };
export type SeaBattleView = { 
/**
 * Each seat's own sea, with the shots fired at it.
 */
seas: BySeat<SeaView>, 
/**
 * Only in a salvo game: how many cells the next salvo needs.
 */
shots?: number, };
export type SeaView = { ready: boolean, 
/**
 * A character for each cell, in reading order:
 * `.` unknown, `o` miss, `x` hit, `#` sunk, `-` dotted.
 */
cells: string, 
/**
 * The sunk ships, and the others too for a viewer who may see them.
 */
ships: Array<Ship>, 
/**
 * The sizes not yet sunk, largest first.
 */
afloat: Array<number>, last: string | null, 
/**
 * Only in a salvo game: the cells of the latest salvo, as they were picked.
 */
last_salvo?: Array<string>, };
export type Seat = 0 | 1;
export type SeatKind = "human" | "bot" | "open";
export type SeatView = { name: string | null, kind: SeatKind, online: boolean, };
export type ServerMessage = { "type": "state" } & State | { "type": "ok", id: string, seq: number, } | { "type": "error", id: string | null, code: Code, message: string, rule?: string, 
/**
 * Where a game that was to be read has a bad move: its place among those of both sides, from 1.
 */
number?: number, 
/**
 * That move, or a name that was refused, as it was written.
 */
text?: string, 
/**
 * The line of the text that has the fault, from 1.
 */
line?: number, 
/**
 * The move number that the text itself gives the bad move.
 */
written_number?: number, } | { "type": "chat" } & ChatLine | { "type": "pong" };
export type Ship = { bow: string, size: number, dir: "across" | "down", };
export type ShooterSummary = { shots: number, hits: number, 
/**
 * The hits to expect had each shot gone to a random open cell.
 */
blind: number, 
/**
 * The further hits to expect from the cells that they chose. It may be negative.
 */
skill: number, 
/**
 * What `skill` would be had each shot gone to the likeliest cell.
 */
best_skill: number, 
/**
 * The hits that they got beyond those to expect. Negative is bad luck.
 */
luck: number, 
/**
 * The mean, from 0 to 1, of each shot's chance as a share of the best. Null with no shots.
 */
accuracy: number | null, 
/**
 * The shots at cells that could hold no ship.
 */
wasted: number, };
export type ShotNote = { 
/**
 * Who fired. The cells below are in the other seat's sea.
 */
seat: Seat, cell: string, hit: boolean, 
/**
 * For each cell of the sea in reading order, the chance in percent that a shot there would
 * hit. It is 0 for a cell already shot or dotted.
 */
heat: Array<number>, 
/**
 * The chance, from 0 to 1, that this shot would hit.
 */
chance: number, 
/**
 * The likeliest cell. It is `cell` itself if no other was clearly likelier.
 */
best: string, best_chance: number, 
/**
 * Whether every fleet was counted. If not, the chances are estimates from a sample.
 */
exact: boolean, 
/**
 * Why the shooter could have known that the cell was empty, if they could.
 */
no_ship: NoShip | null, 
/**
 * Only in a salvo game: each of the salvo's shots, as they were picked.
 */
salvo?: Array<SalvoPick>, };
export type Side = "goats" | "tigers";
export type Signal = { "type": "hello", token?: Token, 
/**
 * A device's key. Unlike a `token` that holds no place here, it may watch.
 */
player?: Token, 
/**
 * Which seat to take, for a player who holds both.
 */
seat?: Seat, looking?: boolean, } | { "type": "ping", } | { "type": "looking", value: boolean, } | { "type": "pace", percent: number, };
export type SignedIn = { group: Id, member: number, name: string, };
export type Site = { build: string, public_url: string | null, lan_url: string | null, push_key: string | null, name: string | null, contact: string | null, chat: boolean, keeps: Keeps, };
export type SolutionStatus = { "status": "in_use" } | { "status": "solving", done: number, } | { "status": "possible", error: string | null, } | { "status": "lacks_disk", bytes: number, } | { "status": "lacks_memory" };
export type State = { seq: number, room: Id, status: Phase, you: Seat | null, seats: BySeat<SeatView>, opponent: Opponent, origin: OriginKind, tournament?: Id, group?: Id, strangers?: Strangers, 
/**
 * For the host of an invite, while its seat is free.
 */
code?: string, 
/**
 * The name that is nearest to `strength`.
 */
level: Level | null, 
/**
 * Null where no bot plays.
 */
strength: number | null, watchers: number, rounds: number, round: number, first: Seat, turn: number, awaiting: Array<Seat>, results: Array<Outcome>, score: BySeat<number>, winner: Seat | null, 
/**
 * The match is over because it was called off.
 */
called_off?: boolean, 
/**
 * In a rematch, how the earlier matches of these two players ended.
 */
tally?: Tally, 
/**
 * The same with this match counted, once it is over.
 */
final_tally?: Tally, offers: BySeat<Offer | null>, 
/**
 * How many moves the standing takeback would undo.
 */
takeback_moves?: number, time_control: TimeControl | null, clock: ClockView | null, 
/**
 * The clock has yet to start, as the players have not been looking at the same moment.
 */
clock_waits?: boolean, 
/**
 * The server can't store moves, so the clock and the claim stand still.
 */
paused?: boolean, 
/**
 * How long is left for Ready or Next round. Then it is pressed, or with a slow clock, lost.
 */
ready_in_ms?: number, claim: Claim | null, may: Array<May>, 
/**
 * The viewer may send `name`.
 */
may_rename?: boolean, last: Event | null, next_room: Id | null, view: View, } & ({ "game": "sea_battle", "rules": SeaBattleRules } | { "game": "bagh_chal", "rules": BaghChalRules });
export type StorageHealth = { 
/**
 * `None` while the database does not answer.
 */
database_bytes: number | null, 
/**
 * These two are of SQLite's disk.
 */
free_bytes: number | null, total_bytes: number | null, takes_new_rooms: boolean, };
export type Strangers = { 
/**
 * All that can be said until both allow `chat`.
 */
phrases: Array<string>, chat: BySeat<boolean>, takeback: BySeat<boolean>, };
export type StudyAnswer = BaghChalAnswer;
export type StudyQuestion = { "bagh_chal": BaghChalQuestion };
export type Subject = { id: Id, kind: SubjectKind, game: GameId | null, names: Array<SubjectName>, chat: Array<SubjectLine>, };
export type SubjectKind = "room" | "tournament" | "group";
export type SubjectLine = { who: string, text: string, 
/**
 * The players no longer see it, as after a dismissal.
 */
is_cleared: boolean, };
export type SubjectName = { 
/**
 * `host`, `guest`, `dismissed` for all earlier guests, `title`, or a player's number.
 */
who: string, name: string | null, 
/**
 * From which its owner came, as far as they are still kept.
 */
addresses: Array<string>, };
export type Summaries = { summaries: Array<SummaryRow>, };
export type Summary = { room: Id, seq: number, game: GameId, status: Phase, you: Seat, names: BySeat<string | null>, opponent: Opponent, origin: OriginKind, 
/**
 * The name that is nearest to `strength`.
 */
level: Level | null, 
/**
 * Null where no bot plays.
 */
strength: number | null, rounds: number, round: number, score: BySeat<number>, winner: Seat | null, called_off: boolean, 
/**
 * Your move, Ready or Next round.
 */
awaits_you: boolean, 
/**
 * The other seat's standing offer.
 */
offered: Offer | null, next_room: Id | null, 
/**
 * The `seq` of each of the other seat's recent chat lines.
 */
chat: Array<number>, 
/**
 * When the match last moved on, in milliseconds since 1970.
 */
moved_at: number, };
export type SummaryRow = "same" | "gone" | "unavailable" | Summary;
export type Tally = { won: BySeat<number>, drawn: number, };
export type TieBreak = "buchholz" | "shared";
export type TimeControl = { 
/**
 * Each player's time for a round.
 */
seconds: number, 
/**
 * The seconds gained with each move.
 */
increment: number, 
/**
 * `seconds` is for each move instead, with nothing carried over.
 */
per_move?: boolean, };
export type Token = string;
export type TournamentCreated = { tournament: Id, url: string, 
/**
 * Null for a group's tournament.
 */
code: string | null, token: Token, };
export type TournamentFormat = "swiss" | "arena" | "knockout" | "round_robin";
export type TournamentGame = { game: number, round: number, 
/**
 * Null for a bye, and for a game that is played in person.
 */
room: Id | null, 
/**
 * By seat. The first of them moves first.
 */
players: Array<number>, over: boolean, winner: number | null, ending: GameEnding | null, 
/**
 * Where it is played in person, from 1.
 */
table?: number, 
/**
 * The organiser has entered its result.
 */
entered?: boolean, 
/**
 * Nobody came to its round, which does not count and is paired anew.
 */
void?: boolean, 
/**
 * In a knockout, its place in the round, from the top of the bracket.
 */
tie?: number, 
/**
 * In a knockout, who goes on, on the game that settled it.
 */
survivor?: number, 
/**
 * Play left the two level, so the lot chose the survivor.
 */
by_lot?: boolean, };
export type TournamentMessage = { "type": "tournament" } & TournamentView | { "type": "you", 
/**
 * For an organiser who plays: the token that holds their seats.
 */
token?: Token, organiser: boolean, 
/**
 * They organise by the link that `/appoint` made, and so can't dismiss the others.
 */
appointed?: boolean, player: number | null, status: PlayerStatus | null, 
/**
 * Where their game is being played. Of several, the first.
 */
room: Id | null, seat: Seat | null, 
/**
 * Its group, which nobody else is told.
 */
group?: Id, 
/**
 * The tournament in which the organiser has entered them again, with the same token.
 */
again: Id | null, } | { "type": "wall", rooms: Array<Id>, };
export type TournamentPlayer = { player: number, 
/**
 * In a group's tournament.
 */
member?: number, name: string, points: number, 
/**
 * From 1. Players whom nothing separates share it.
 */
rank: number, buchholz: number, status: PlayerStatus, 
/**
 * Where others have the same score.
 */
tie?: TieBreak, 
/**
 * The organiser has entered one of their results.
 */
entered?: boolean, 
/**
 * It is over, and they have earned one of the first three places by playing.
 */
podium?: boolean, };
export type TournamentStatus = "open" | "playing" | "over";
export type TournamentView = { seq: number, tournament: Id, 
/**
 * Null while nobody new can join.
 */
code: string | null, 
/**
 * The same code, which leads to the page until the end even if nobody can join.
 */
watch_code: string | null, 
/**
 * Someone new can join.
 */
joinable: boolean, 
/**
 * Only its group's members can join, and it has no code.
 */
in_group: boolean, title: string | null, time_control: TimeControl, format: TournamentFormat, minutes: number | null, pause_seconds: number | "manual", games_per_pairing: number, in_person: boolean, chat: boolean, status: TournamentStatus, 
/**
 * The organiser's switch.
 */
entry_open: boolean, 
/**
 * It ends once the current round's games are over.
 */
finishing: boolean, 
/**
 * How many there are.
 */
organisers: number, 
/**
 * 0 before the start. A round that nobody came to is not counted.
 */
round: number, 
/**
 * Null in an arena.
 */
rounds: number | null, 
/**
 * Until an arena starts no more games.
 */
ends_in_ms: number | null, 
/**
 * Until the next games, during the rest before them.
 */
next_in_ms: number | null, 
/**
 * Its next games wait until the server has space for them.
 */
storage_full: boolean, 
/**
 * What must happen before it goes on. Null during a countdown, and once it is over.
 */
awaited: Awaited | null, 
/**
 * The players of the awaited games, or the paused players who are awaited.
 */
waiting_for: Array<number>, 
/**
 * This and the next two count the whole tournament, also where the lists have only a part.
 */
waiting_for_count: number, size: number, in_play: number, 
/**
 * Best first.
 */
players: Array<TournamentPlayer>, 
/**
 * In the order in which they were paired.
 */
games: Array<TournamentGame>, } & ({ "game": "sea_battle", "rules": SeaBattleRules } | { "game": "bagh_chal", "rules": BaghChalRules });
export type Unanswered = { room: Id, to: number | null, 
/**
 * Otherwise it waited for too long.
 */
declined: boolean, at: number, };
export type UsageCounts = { [key in string]: { [key in string]: number } };
export type View = SeaBattleView | BaghChalView;
export type Watching = { 
/**
 * A bot's usual pause, in milliseconds.
 */
bot_pause: number, hidden: boolean, };
export type WinsAndLosses = { won: number, drawn: number, lost: number, };
export type WireCommand = Command;
export const SEA_BATTLE = {"box":{"ships":[5,4,3,3,2],"touching":true},"defaults":{"after_hit":"shoot_again","fleet":"notebook"},"ladder":{"easy":2,"expert":6,"hard":5,"medium":4},"most_ships":15,"negotiable":false,"notebook":{"ships":[4,3,3,2,2,2,1,1,1,1],"touching":false},"quick":{"ships":[3,3,2,2],"size":7,"touching":false},"rounds":[1,3,5],"sea_sizes":[6,7,8,9,10],"ship_sizes":[5,4,3,2,1],"storm":{"salvo":"ships_afloat","ships":[4,3,3,2,2],"size":8,"touching":false},"usual_sea":10} as const;
export const BAGH_CHAL = {"captures_to_win":5,"defaults":{"repetition":"forbid"},"goats":20,"ladder":{"easy":2,"expert":12,"hard":9,"medium":5},"negotiable":true,"opening":{"board":"T...T...............T...T","in_hand":20,"to_move":"goats"},"rounds":[1,2,3,4,5]} as const;
export const LIMITS = {"card_code":10,"chat":500,"name":40,"slow_move":3600,"title":80} as const;
export const TOURNAMENT = {"minutes":{"most":720,"usual":30},"rest":15,"rounds":{"most":60,"usual":5}} as const;
