### What every visitor downloads: the home page, setting up a match, the room and its replay.

site-name = Chautari
site-about = About this site
site-tagline = Send a link and play within seconds. No sign-up.

common-language = Language
common-preferences = Preferences
common-close = Close
common-cancel = Cancel
common-loading = One moment…
common-failed = That didn't work
common-retry = Try again
common-newGame = New game
common-yourName = Your name (optional)

home-greeting = Sit down for a game
home-start-friend = Invite a friend
home-start-bot = Play a bot

player-page = You and your devices
player-switch = Switch player
player-notYou = Not you?
player-removed = This device was removed from your player, so their games are gone from it. A new link or the recovery card adds it again, unless the player was erased.

name-title = Names
name-change = Change your name
name-add = Add your name
name-whoFor = Who is it for?
name-for = For { $label }
name-label = Who the invite is for (only you see this)
name-save = Save

call-title = A game needs you
call-turn = It's your move
call-offer = An offer awaits your answer
call-rematch = A rematch is on offer
call-rematchOn = Your rematch has begun
call-tournament = Your tournament game is on
call-challenge = You are challenged
call-openChallenge = An open challenge
call-accepted = Your challenge was accepted
call-later = Later

push-title = Notifications
push-notify = Notify me while I'm away
push-remind = Remind your friend
push-failed = Notifications couldn't be set up in this browser.

setup-whoPlays = Who plays
setup-opponents-bot = A bot
setup-opponents-local = Two on this device
setup-opponents-friend = A friend online
setup-level = Level
setup-names-0 = One name (optional)
setup-names-1 = The other name
setup-rounds = Rounds
setup-roundCount = { $count } rounds
setup-usualRules = The usual, one round
setup-howToPlay = How to play
setup-otherClock = Other
setup-perMove = Time for each move
setup-clock = Clock
setup-noClock = Off
setup-custom = Custom
setup-minutesEach = Minutes each
setup-increment = Seconds added a move
setup-eachMove = { $time } for each move
setup-spans-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
setup-spans-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
setup-spans-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
setup-spans-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
setup-spans-weeks =
    { $count ->
        [one] { $count } week
       *[other] { $count } weeks
    }
setup-timeControl =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } each, plus { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } a move
setup-play = Play
setup-watchBots = Watch bots

ways-tournament = Run a tournament
ways-group = Start a group or a tournament
ways-toGroup = Back to the group
ways-toTournament = Back to the tournament
ways-anyone = Play anyone
ways-waiting = Someone is waiting
ways-code = Have a code?
ways-go = Open
ways-inviteCode = Code

levels-easy = Easy
levels-medium = Medium
levels-hard = Hard
levels-expert = Expert
level-numbered = Level { $strength }
level-named = Level { $strength } ({ $name })
level-follows = Follows my results
level-now = Now { $strength } of { $top }.
level-nowBySide = { $oneSide } { $one }, { $otherSide } { $other }.
level-how = A win moves you up, a loss down.

rules-link = Rules
rules-title = How to play { $game }

learn-lesson = Lesson
learn-lessons = Lessons
learn-practice = Practice
learn-puzzles = Puzzles
learn-analysis = Analysis
learn-decline = No lesson, thanks
learn-offer = New here? Take a five-minute lesson

missing-local-title = This game is on another device
missing-local-text = It is kept only in the browser where it was played. Once it is over, it can be shared from its replay.
missing-room-title = This game isn't here
missing-room-text = The link may have been cut short, or the game has expired. Ask for the link again, or start a new game.
missing-page-title = This page isn't here
missing-page-text = There is nothing at this address, but the bench is free.

link-copy = Copy
link-copied = Copied
link-notCopied = Copy it by hand
link-share = Share
link-qr = QR code
link-computerOnly = Only this computer can open this link.
link-networkOnly = Only people on this network can open this link.
link-useLan = Use { $address } for this network
link-further = Hosting guide
link-guide = For a friend elsewhere, this server needs a public address: a forwarded port, a tunnel or a rented machine. Start it with that address as --public-url. The hosting guide, docs/hosting.md in Chautari's source, goes through each way.

invite-title = Send this link to a friend
invite-link = Invite link
invite-scan = Scan to join

visitor-invitation = { $host } invites you to { $game }
visitor-invitationUnnamed = A friend invites you to { $game }
visitor-join = Join
visitor-watch = Watch
visitor-terms = In this match
visitor-start = Start
visitor-setPosition = A set position
visitor-side = You play

table-thisRound = This is round { $round }.
table-player = Player { $number }
table-bot = Bot
table-you = You
table-online = online
table-away = away
table-round = Round { $round } of { $rounds }
table-score = Score
table-watchers = { $count } watching
table-result = Result
table-tally = Matches: { $score }
table-progress = { $label }: { $done } of { $of }
table-units-day = { $count }d
table-units-hour = { $count }h
table-timeLeft = Your time is running out: { $time } left.

# Birds of Nepal, by level.
bots-easy = Titra
bots-medium = Maina
bots-hard = Danphe
bots-expert = Garuda

status-waiting = Waiting for your friend
status-waitingForGuest = Waiting for a second player
status-yourTurn = Your turn
status-turn = { $name }'s turn
verdict-only-won = You win!
verdict-only-lost = You lose
verdict-only-named = { $name } wins
verdict-only-drawn = A draw
verdict-round-won = You win this round
verdict-round-lost = You lose this round
verdict-round-named = { $name } wins this round
verdict-round-drawn = This round is drawn
verdict-match-won = You win the match!
verdict-match-lost = You lose the match
verdict-match-named = { $name } wins the match
verdict-match-drawn = The match is drawn
status-calledOff = Left unfinished

endings-resignation =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
endings-timeout =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
endings-left =
    { $who ->
        [you] You left the match.
       *[other] { $name } left the match.
    }
endings-agreement = Both agreed to a draw.
endings-lastRound =
    { $who ->
        [you] The last round went to you.
       *[other] The last round went to { $name }.
    }
endings-leftAhead =
    { $who ->
        [you] You left with the match already won.
       *[other] { $name } left with the match already won.
    }
endings-abandoned =
    { $who ->
        [you] You stayed away too long.
       *[other] { $name } stayed away too long.
    }
endings-removed =
    { $who ->
        [you] The organiser has removed you from the tournament.
       *[other] The organiser has removed { $name } from the tournament.
    }
endings-adjudication = The organiser has entered the result.
endings-unfinished = Play was called off.
endings-decided = { $why } The match was already decided.

news-joined = { $name } has joined.
news-away = { $name } is away.
news-declined = { $name } said no.
news-watching = You are watching.
news-yourSeat = Is this your game?
news-seatHelp = Your games are in the browser in which you began them, which may be the one inside a chat app. Open the game there, choose “Continue on another device” in the menu, and open that link here. A recovery card works too.
news-keepCard = Make a recovery card
news-wrongLink = That private link doesn't fit this game.
news-unsaved = This browser can't remember your seat.
news-withdrawn = { $name } withdrew the offer.
news-takenBack =
    { $moves ->
        [one] The move was taken back.
       *[other] { $moves } moves were taken back.
    }
news-dismissed = The seat is free again.
news-sentAway = The host has freed your seat.
news-beaten = Someone else took the seat first.

absence-gone = { $name } has gone.
absence-notBack = { $name } hasn't come back.
absence-claimIn = You can end the match in { $time }.
absence-goesOn = The game goes on by itself in { $time }.
absence-win = Claim the win
absence-finishLost = Finish: lose { $score }
absence-finishDrawn = Finish: draw { $score }
absence-nextRoundDue = Press Next round within { $time }, or you lose every round that is left.
absence-readyDue = Press Ready within { $time }, or you lose the round.
absence-clockWaits = The clock starts once you are both here.
absence-wrongGuest = Not your friend?

moves-title = Moves
moves-present = Back to now
moves-none = No moves yet.

help-hint = Hint
help-thinking = Looking for a good move…

curtain-pass = Hand the device to { $name }
curtain-lookAway = No peeking, { $name }.
curtain-lift = I am { $name }

offers-make-next_round = Next round
offers-make-rematch = Rematch
offers-make-draw = Draw
offers-make-takeback = Take back
offers-received-next_round = { $name } is waiting for you to go on.
offers-received-rematch = { $name } would like to play again.
offers-received-draw = { $name } offers a draw.
offers-received-takeback =
    { $moves ->
        [one] { $name } asks to take back the last move.
       *[other] { $name } asks to take back the last { $moves } moves.
    }
offers-sent = Waiting for { $name } to agree.
offers-accept = Accept
offers-decline = Decline
offers-rematchOn = The rematch is on.
offers-toRematch = Go to the rematch
offers-withdraw = Withdraw
offers-notAgain = That was declined. You can ask again after the next move.

confirm-resign-question = Give up this round?
confirm-resign-consequence =
    { $who ->
        [you] It counts as a loss for you.
       *[other] It counts as a loss for { $name }.
    }
confirm-resign-action = Resign
confirm-leave-question = Leave the match?
confirm-leave-consequence =
    { $who ->
        [you] Every round that is left counts as a loss for you.
       *[other] Every round that is left counts as a loss for { $name }.
    }
confirm-leave-action = Leave match
confirm-draw-question = Call it a draw?
confirm-draw-consequence = The round ends, and no one wins it.
confirm-draw-action = Agree
confirm-who = Who gives up?
confirm-callOff-question = End the match unfinished?
confirm-callOff-consequence = No more is played, and the score stays as it is.
confirm-callOff-action = Call it off
confirm-dismiss-question = Free the seat?
confirm-dismiss-consequence = { $name } loses the seat, and the link is open again. The chat is cleared.
confirm-dismiss-action = Dismiss the guest
confirm-withdraw-question = Withdraw the invite?
confirm-withdraw-consequence = The link stops working, and this game is gone.
confirm-withdraw-action = Withdraw the invite

menu-report = Report this match
menu-title = Menu
menu-sound = Sounds
menu-notify = Notify me while this tab is hidden
menu-notifyRefused = This browser blocks notifications from this site.

handoff-title = Continue on another device
handoff-link = Private link

typed-label = Type a move
typed-submit = Make the move
typed-describe = Describe the board
typed-unreadable = That can't be read as a move. Write it like { $example }.

chat-title = Chat
chat-unread =
    { $count ->
        [one] { $count } new message
       *[other] { $count } new messages
    }
chat-message = Message
chat-send = Send
chat-mute = Mute
chat-muted = Your friend's messages are hidden.
chat-empty = Only you two and whoever runs this site can read this.
chat-older = Earlier messages
chat-phrases =
    Hello!
    Good luck!
    Nice one!
    Oops!
    Good game!
chat-sending = sending…

replay-title = Replay
replay-ofRound = Replay of round { $round }
replay-review = Review
replay-back = Back to the game
replay-position = Move { $move } of { $moves }

connection-down = Reconnecting…
connection-lastKnown = Reconnecting… This is the last known board, and may be out of date.
connection-localStuck = This game can't be opened just now. Connect to the network, and load the page again.
connection-localUnstored = This browser can't store this match. Play on, but it is lost if you close the page.
connection-needsServer = Reconnecting… This game needs the server too. Your moves are kept.
connection-busy = Reconnecting… The server has too many connections just now.
connection-no_upgrade = The server answers, but a proxy on the way drops the WebSocket Upgrade header. Whoever runs it should see docs/hosting.md.
connection-resigning = Your resignation goes out once the connection is back.
connection-pending = This goes out once the connection is back.

failures-unreachable = The server can't be reached. Check your connection and try again.
failures-unavailable = The server can't save anything just now; its disk may be full. Nothing is lost. Try again soon.
failures-banned = Whoever runs this site has shut out your network for a time.
failures-needs_password = Starting a game here needs the site's password.
failures-rate_limited = That was too much at once. Wait a moment and try again.
failures-not_found = This game isn't here any more.
failures-room_full = Someone else took the seat first.
failures-illegal_move = That move isn't allowed.
failures-bad_request = The server didn't accept that.
failures-too_large = That is larger than this server takes.
failures-bad_token = That private link no longer works here. Ask for a new one.
failures-not_a_player = You are only watching. Open your private link to play.
failures-not_now = That can't be done at this point.
failures-stale = The game has moved on. Look again, and then try once more.
failures-not_your_turn = The other player moves first.

causes-reason = The server says: “{ $message }”.
causes-serverFailed = The server can't do that just now. Nothing is lost. Try again soon.
causes-storageFull = This site's storage is full. Games in play go on, but nothing new can be added until its host makes room.
causes-fleet = These ships don't fit this sea. Under House rules, take a larger sea or fewer ships.
causes-heldBack = The server is busy. Trying again…

refusals-ended = This round is over.
refusals-out_of_turn = You can't move just now.
refusals-nothing_to_take_back = There is no move to take back.

## Sea Battle: its name and settings

sea-battle-name = Sea Battle
sea-battle-tagline = Hide your fleet, call your shots, and sink theirs first.
sea-setup-rules = Rules

sea-setup-presets-classic-label = Classic
sea-setup-presets-quick-label = Quick
sea-setup-presets-quick-hint = Four ships in a 7×7 sea: about three minutes.
sea-setup-presets-salvo-label = Salvo
sea-setup-presets-salvo-hint = Three shots together each turn.
sea-setup-presets-storm-label = Storm
sea-setup-presets-storm-hint = An 8×8 sea, and a shot for each of your ships afloat.

sea-setup-houseRules = House rules
sea-setup-fleet = Fleet

sea-setup-notebook-label = Notebook
sea-setup-notebook-hint = Ten ships, and no two may touch.

sea-setup-box-label = Box
sea-setup-box-hint = Five larger ships, which may touch.

sea-setup-afterHit = After a hit
sea-setup-shootAgain = Shoot again
sea-setup-pass = Pass the turn
sea-setup-first = Who shoots first
sea-setup-first-host = Me
sea-setup-first-guest = Opponent
sea-setup-first-random = Random

## Bagh-Chal: its name and settings

bagh-chal-name = Bagh-Chal
bagh-chal-tagline = Four tigers hunt, and twenty goats close in. The old game of Nepal.
bagh-setup-repetition = Repeating a position

bagh-setup-forbid-label = Forbidden
bagh-setup-forbid-hint = Once all goats are placed, no position may come back.

bagh-setup-draw-label = Draws
bagh-setup-draw-hint = The same position for the third time draws the round.

bagh-setup-playAs = Play as
bagh-setup-playsAs = { $name } plays as
bagh-setup-side-goats = Goats
bagh-setup-side-tigers = Tigers
bagh-setup-side-either = Either

## The result of a round

result-ofRound = In round { $round }
result-winner = Winner
result-share = Share a picture
result-startGroup = Start a group
result-joinGroup = Join the group
result-drawn = { $count } drawn
