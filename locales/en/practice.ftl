### The ladder of bots, practice, and the progress page.

## After a round against a bot. $level is "Level 3" or "Level 2 (Easy)".

ladder-up = You move up to { $level }.
ladder-down = You move down to { $level }.
ladder-stays = You stay at { $level }.
ladder-own = By your results, your bot is still { $level }.
ladder-helped = Win with no hint or takeback to move up from { $level }.
ladder-weakened = This bot is not fully downloaded yet, so it played below its level, and a win doesn't count.
ladder-top = You have beaten the strongest bot.
ladder-play = Play level { $strength }
ladder-seeWhy = See where it went wrong
ladder-lesson = A lesson may help: { $title }

## The next thing to do

practice-upNext = Up next
practice-next = Next
practice-do-lesson = Take the lesson
practice-do-mistake = Find a better move
practice-do-puzzle = Solve a puzzle
practice-do-bot = Play the bot
practice-ownLevel = Mine
practice-ownLevelHint = Follows your results in each theme.

practice-mistake-heading = From one of your games
practice-mistake-title = Find a better move
practice-mistake-text = Here you played { $move }, and it cost you.
practice-mistake-moral = That avoids what was wrong with { $move }.
practice-mistake-returns = It will come back in a few days.

## The progress page

progress-title = Practice and progress
progress-game = Game
progress-bots = Against the bots
progress-score = Won { $won }, drawn { $drawn }, lost { $lost }.
progress-beaten = Best win: { $level }.
progress-learning = Lessons and puzzles
progress-count = { $done } of { $of }
progress-mistakes = From your games
progress-toSolve = { $count } to solve
progress-accuracy = Accuracy
progress-percent = { $percent }%
progress-latest = Latest round: { $percent }.
progress-averaged = Each point is the mean of a few rounds.
progress-means-bagh_chal = It is the share of your moves in which the coach finds no mistake.
progress-means-sea_battle = It is how near your shots come to the best chance of a hit.
progress-studying = The coach is going through your latest games…
progress-noRounds = It appears here once you have finished a round.
