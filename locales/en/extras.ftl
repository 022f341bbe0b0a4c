### The smaller screens and dialogs, which a first visit does not need.

## Your games, on the home page

myGames-title = Your games
myGames-groups = Your groups

myGames-standings-yourTurn = Your turn
myGames-standings-draw = Offers a draw
myGames-standings-takeback = Asks to take back
myGames-standings-next_round = Ready for the next round
myGames-standings-rematch = Wants a rematch
myGames-standings-betweenRounds = Between rounds
myGames-standings-shared = On this device
myGames-standings-theirTurn = Their turn
myGames-standings-invited = Waiting for your friend
myGames-standings-seeking = Waiting for an opponent
myGames-standings-finished = Finished

myGames-won = You won
myGames-lost = You lost
myGames-drawn = A draw
myGames-calledOff = No result
myGames-score = { $near }–{ $far }
myGames-justNow = just now

myGames-ago-minutes = { $count } min ago
myGames-ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
myGames-ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

myGames-tournament-open = Not started yet
myGames-tournament-playing = Being played
myGames-tournament-over = Finished
myGames-tournament-rank = Place { $rank } of { $players }
myGames-tournament-organiser = You run it

myGames-left = { $time } left
myGames-past = Past games
myGames-stale = The server can't be reached, so this may be out of date. It catches up by itself.
myGames-unread = New message
myGames-all = Show all { $count }
myGames-fewer = Show fewer
myGames-remove = Remove from the list: { $game }
myGames-hidden = Hidden until your friend plays
myGames-removed = Removed
myGames-undo = Undo

## Preferences

preferences-aimFirst = Aim, then confirm
preferences-aimHint = In Sea Battle, the first tap marks a cell and the second fires.
preferences-pace = Bots' pace

preferences-paces-slow = Slow
preferences-paces-normal = Normal
preferences-paces-fast = Fast

preferences-theme = Theme

preferences-themes-auto = Automatic
preferences-themes-light = Light
preferences-themes-dark = Dark

## Notifications

push-obstacles-plainHttp = Notifications are off, because browsers allow them only over HTTPS and this site uses plain HTTP.
push-obstacles-serverOff = Whoever runs this server has switched notifications off.
push-obstacles-inApp = The browser inside this app can't notify you. Open this page in Safari, and turn notifications on there.
push-obstacles-homeScreen = An iPhone or iPad notifies only from the Home Screen. Tap Share, then “Add to Home Screen”, and open Chautari from there. If your games are missing, choose “Add a device” here, and paste that link there under “Have a code?”.
push-obstacles-unsupported = This browser can't show notifications. If it is inside a chat app, continue in your usual browser.

push-instead = You and your friend can send each other this reminder after a move.
push-label = Reminder
push-reminder = It's your move: { $link }

## About this site, reports and the password

about-name = A chautari is the stone bench under a tree where people in Nepal stop, meet and play.
about-runs = This site runs Chautari, free software for playing with friends. There are no accounts, adverts or trackers.
about-contact = Who runs it
about-noContact = Whoever runs this site has given no way to reach them.
about-kept = What the server keeps
about-matches = A match or a tournament, with its names and chat
about-invites = An invite that nobody joined
about-addresses = Each player's internet address, so that a rude visitor can be shut out
about-handledReports = A report about a match, with its names and chat, once it has been handled
about-admin = Sign in, if you run this site
about-backups = Anything deleted, in the daily backups
about-copies = A time counts from the last change, and may leave out days on which the server was off. Whoever runs the site may keep backups of their own for longer.
about-forEver = Until deleted
about-device = Once you play, this browser keeps a secret key, with a copy in one cookie. Under it the server keeps your name, which games are yours, what you have read and solved, your devices and where to send their notifications. You can download or erase all of that on the page “You and your devices”.
about-who = Anyone with a match's link can watch it. Its chat is seen only by the players and by whoever runs the site. An address that is shut out is kept until it is let in again.
about-whoInTournament = A game's link does not show which tournament it is in. Anyone with a tournament's link or code sees all its names and games.

report-explanation = Whoever runs this site will see this match's names and chat, and the players' internet addresses. Your opponent is not told.
report-label = What happened? (optional)
report-send = Send report
report-sent = Thank you. Your report was sent.
report-apart = You won't be paired with this player again from this browser.

password-title = Password needed
password-explanation = This site asks for a password to start a game. The friends you invite don't need it.
password-label = Password
password-wrong = That is not the password.
password-send = Continue

## Playing a stranger

strangers-looking = Looking for an opponent…
strangers-terms = Nobody else is waiting just now. Whoever comes next plays you at one standard game of { $game }, with a clock.
strangers-bot = Play a bot meanwhile
strangers-givesWay = The bot gives way when a person comes.
strangers-stop = Stop looking
strangers-meanwhile = You are playing a bot until a person comes.
strangers-found = An opponent has come.

strangers-name-label = Name to show to strangers (optional)
strangers-name-use = Use this name
strangers-name-drop = Show no name
strangers-name-none = Your opponent will see no name.
strangers-name-shown = Your opponent will see you as { $name }.

strangers-off-title = No games with strangers here
strangers-off-text = The host has turned them off. You can still invite a friend or play a bot.

strangers-allow-chat = Allow typed messages
strangers-allow-takeback = Allow takebacks

strangers-takesBoth = It takes both of you.
strangers-allows = { $name } allows this.
strangers-notYet = { $name } hasn't allowed this yet.

## Joining with a code

code-title = Join with a code
code-unknown = No open place has this code. Check its six letters and digits. If they are right, the place is taken or the tournament is over.
code-tooMany = Too many wrong codes have come from this network. Wait a moment, or use the link.

## Sharing a match that was played on a device

upload-explanation = This match is only on this device. To share it, send it to the server with the players' names. Anyone with the link can then watch it.
upload-upload = Send and get a link
upload-unfinished = This match is only on this device. It can be shared once all its rounds are over.
upload-done = Anyone with this link can watch the match.
upload-link = Link to the replay

## Lessons and puzzles, in any game

exercise-feedback-wrong = Not that one.
exercise-feedback-right = Good.
exercise-feedback-solved = Well done!

exercise-reveal = Show me
exercise-skip = Skip

exercise-lesson-step = Lesson, step { $number } of { $steps }
exercise-lesson-next = Next
exercise-lesson-leave = Leave the lesson
exercise-lesson-finished = You are ready to play

exercise-puzzles-daily = Daily puzzle
exercise-puzzles-dailyWaits = The same for everyone today.
exercise-puzzles-dailySolved = Solved. A new one comes tomorrow.
exercise-puzzles-numbered = Puzzle { $number }
exercise-puzzles-theme = Theme
exercise-puzzles-anyTheme = Any
exercise-puzzles-difficulty = Difficulty
exercise-puzzles-difficulties =
    Easy
    Medium
    Hard
exercise-puzzles-solved = Solved: { $solved } of { $all }
exercise-puzzles-notCounted = After three wrong guesses or a look at the answer, it doesn't count as solved.
exercise-puzzles-start = Solve
exercise-puzzles-again = Solve them again
exercise-toGroup = To the group
exercise-puzzles-next = Next puzzle
exercise-puzzles-share = Share this puzzle
exercise-puzzles-link = Link to the puzzle
