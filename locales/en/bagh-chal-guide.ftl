### Learning Bagh-Chal.
### In a text of several lines, each line is a paragraph or a point, and " | " parts a term from its meaning.

## The rules page

bagh-rules-facts =
    Players | Two
    Equipment | A board of 25 points, 4 tigers and 20 goats
    Length | 10 to 20 minutes a round

bagh-rules-origin-title = The tiger's move
bagh-rules-origin-text =
    Bagh-Chal comes from Nepal, where its name, बाघ चाल, means “the tiger's move”. People play it on boards of brass, or with pebbles on lines scratched into a stone.
    The two sides are not alike. Four tigers hunt, and win by capturing five goats. Twenty goats can capture nothing, and win by hemming the tigers in.

bagh-rules-board-title = The board
bagh-rules-board-text =
    Pieces stand on the 25 points where lines meet, named a1 to e5, and move only along the lines. Look closely: only every other point has diagonals.
    The goats move first, and the sides then take turns.

bagh-rules-moving-title = Moving
bagh-rules-moving-text =
    The goats begin off the board. Each turn, put one on any empty point. Only when all twenty are placed may a goat step along a line to the next point, if it is empty. Goats never jump.
    A tiger steps in the same way from the start. Or it jumps along a line over one neighbouring goat, to the empty point straight behind, and captures that goat. It jumps only once in a turn, and never has to.
    Tap a piece to see where it may go and then tap the point, or drag it there. On a keyboard, the arrows move and Enter taps.

bagh-rules-ending-title = Winning
bagh-rules-ending-text = The tigers win with their fifth capture. The goats win as soon as no tiger can step or jump, even with goats still in hand.

bagh-rules-repetition-title = No endless games
bagh-rules-repetition-text =
    Once the last goat is placed, a traditional rule forbids any move that would bring back an earlier position. The board crosses such a move out.
    You can choose instead to allow these moves. The third time that a position comes up, the round is then drawn.

bagh-rules-matches-title = Matches
bagh-rules-matches-text =
    A match has from 1 to 5 rounds, and all of them are played. The players swap sides each round, and whoever wins more rounds takes the match. You may resign a round.
    Play a bot, someone beside you or a friend by link, or watch two bots.

bagh-rules-settings-title = Settings
bagh-rules-settings-head =
    Setting
    Default
    Other choices

bagh-rules-advice-title = Advice
bagh-rules-advice-points =
    Goats: start on the edge, where a tiger has fewer ways to jump you, and grow inwards as one herd.
    Goats: before each move, look at the point behind every goat that stands next to a tiger.
    Goats: wall off an empty point or two that no tiger can reach. You will need the spare moves once all are placed.
    Tigers: stay apart, and on points with diagonals, where you have the most room.
    Tigers: threaten two goats at once. Only one can be saved.

bagh-rules-ours-title = Rules that are ours
bagh-rules-ours-lead = Tradition leaves some things open. These are our own answers.
bagh-rules-ours-points =
    Goats that have no legal move lose.
    A position is where the pieces stand and which side is to move. Every position since the last goat was placed counts.
    A side whose every move is barred by the repetition rule loses.
    The choice of a draw at the third repetition.
    A round is also drawn by agreement, or after 200 moves in a row, 100 each, with no goat placed or captured. A winning move counts before any draw.
    Matches of 2 and 4 rounds, which give both players each side equally often.
    If you set a clock, a player whose time runs out loses the round.

bagh-rules-glossary-title = Glossary
bagh-rules-glossary-terms =
    Point | A place where lines meet, named by its column and row.
    In hand | The goats that are still to be placed.
    Step | A move along a line to the next point.
    Capture | A tiger's jump over a goat, which leaves the board.
    Trapped | A tiger that can neither step nor jump.

bagh-rules-captions-start = At the start, a tiger stands on each corner.
bagh-rules-captions-step = A step. No diagonal meets b3, so this tiger has four ways to go.
bagh-rules-captions-jump = A jump from a1 to c3 captures the goat on b2.
bagh-rules-captions-trap = A trap. Goats stand beside the tiger on a1, with another behind each of them.

## The lesson and puzzles

bagh-learn-steps-place-title = Goats come one at a time
bagh-learn-steps-place-text = Four tigers face twenty goats. The goats begin off the board. Tap any empty point to place one.
bagh-learn-steps-place-moral = The goats place one each turn, and can't move until all twenty are down.
bagh-learn-steps-step-title = Tigers walk along the lines
bagh-learn-steps-step-text = Now be the tigers. Tap one, then a point next to it.
bagh-learn-steps-step-moral = One step a turn, along a line. Only some points have diagonal lines.
bagh-learn-steps-jump-title = Tigers capture by jumping
bagh-learn-steps-jump-text = A tiger jumps over a goat beside it, to the empty point straight behind. Capture the goat.
bagh-learn-steps-jump-moral = One goat a turn, and a tiger never has to jump. Goats can't jump at all.
bagh-learn-steps-block-title = Save the goat
bagh-learn-steps-block-text = The tiger on c1 is about to jump the goat on c2. Place a goat where it would land.
bagh-learn-steps-block-moral = With no empty point behind a goat, there is no jump. Goats are safe together.
bagh-learn-steps-edge-title = Start from the edge
bagh-learn-steps-edge-text = No tiger can jump off the board. Place the first goat in the middle of an edge.
bagh-learn-steps-edge-moral = There it can be jumped only along the edge. Grow your herd from the edges inward.
bagh-learn-steps-fork-title = Five captures win
bagh-learn-steps-fork-text = The tigers need one more goat. Step to where you attack two at once, then take one.
bagh-learn-steps-fork-moral = The goats could save only one. With their fifth capture, the tigers win.
bagh-learn-steps-trap-title = Trap a tiger
bagh-learn-steps-trap-text = The tiger on a1 has just one move left, a jump. Place a goat to shut it in.
bagh-learn-steps-trap-moral = It can neither step nor jump. It stays trapped for as long as those goats stand there.
bagh-learn-steps-win-title = Trap all four to win
bagh-learn-steps-win-text = All goats are placed, so now they step. Fill c1 with a goat whose own point no tiger can reach.
bagh-learn-steps-win-moral = No tiger can move, so the goats win.

bagh-learn-themes-trap = Trap the tigers
bagh-learn-themes-save = Save the goat
bagh-learn-themes-capture = Force a capture

bagh-learn-youPlay-goats = You play the goats.
bagh-learn-youPlay-tigers = You play the tigers.

bagh-learn-find-trap =
    { $moves ->
        [one] Trap all four tigers with one move.
       *[other] Trap all four tigers in { $moves } moves.
    }
bagh-learn-find-capture = Capture a goat in { $moves } moves, whatever the goats do.
bagh-learn-find-save = Only one move keeps every goat safe for the tigers' next three moves. Find it.

bagh-learn-reached-win-goats = With best play, the goats now win.
bagh-learn-reached-win-tigers = With best play, the tigers now win.
bagh-learn-reached-draw-goats = The goats hold the draw.
bagh-learn-reached-draw-tigers = The tigers hold the draw.

bagh-learn-goOn = Find the next move.
bagh-learn-forced = Now the tigers can force a capture.
bagh-learn-punished = The tiger on { $tiger } takes { $goat }.
bagh-learn-missed-capture = Now no goat can be caught in time.
bagh-learn-missed-trap = Now the tigers can't be trapped in time.
bagh-learn-missed-shut = That tiger is still free.
bagh-learn-missed-yard = You have walled off no new point.
bagh-learn-worse-goats = With best play, the goats now win.
bagh-learn-worse-tigers = With best play, the tigers now win.
bagh-learn-worse-draw = With best play, it is now only a draw.
bagh-learn-worse-unknown = You had a better move.
bagh-learn-answer = Play { $move }.

## The review

bagh-coach-noMoments = The coach found no mistake in this round.
bagh-coach-noneOfYours = The coach found no mistake in your moves.
bagh-coach-gifts = Goats given away
bagh-coach-tryAgain = Try again from here

bagh-coach-why-capture = This lets the tiger on { $tiger } take { $goat }.
bagh-coach-why-forced_capture = After this, the tigers can force a capture on { $goat }.
bagh-coach-why-missed_capture = The tiger on { $tiger } could have taken { $goat }.
bagh-coach-why-missed_threat = The tigers could have forced a capture.
bagh-coach-why-trapped =
    { $count ->
        [1] This lets the goats trap the tiger on { $tigers }.
       *[other] This lets the goats trap the tigers on { $tigers }.
    }
bagh-coach-why-missed_trap = The goats could have trapped all four tigers.

bagh-coach-otherTurns = Other turning points
bagh-coach-start = The start
bagh-coach-move = Move { $number }: { $move }
bagh-coach-played = Played: { $move }
bagh-coach-better = Better: { $move }

bagh-coach-exact-kind-slip = A goat given away
bagh-coach-exact-kind-win_to_draw = A missed win
bagh-coach-exact-kind-draw_to_loss = A losing move
bagh-coach-exact-kind-win_to_loss = A win thrown away
bagh-coach-exact-verdict-slip = This gave a goat away, but the result holds.
bagh-coach-exact-verdict-slipWhenLost = This gave a goat away in a position that was already lost.
bagh-coach-exact-verdict-win_to_draw = This let a win slip to a draw.
bagh-coach-exact-verdict-draw_to_loss = This turned a draw into a loss.
bagh-coach-exact-verdict-win_to_loss = This turned a win into a loss.
bagh-coach-exact-betterWas = Better was { $move }.
bagh-coach-exact-standing-goats = With best play from here, the goats win.
bagh-coach-exact-standing-tigers = With best play from here, the tigers win.
bagh-coach-exact-standing-neither = With best play from here, it is a draw.
bagh-coach-exact-basis = Exact: worked out to the end of the game.

# The same things, said as the guesses that they are.
bagh-coach-estimate-kind-slip = A goat given away
bagh-coach-estimate-kind-win_to_draw = Maybe a missed win
bagh-coach-estimate-kind-draw_to_loss = Maybe a losing move
bagh-coach-estimate-kind-win_to_loss = Maybe a win thrown away
bagh-coach-estimate-verdict-slip = This gave a goat away, but the result seems to hold.
bagh-coach-estimate-verdict-slipWhenLost = This gave a goat away in a position that already seemed lost.
bagh-coach-estimate-verdict-win_to_draw = This may have let a win slip.
bagh-coach-estimate-verdict-draw_to_loss = This may have been a losing move.
bagh-coach-estimate-verdict-win_to_loss = This may have turned a win into a loss.
bagh-coach-estimate-betterWas = It seems that { $move } was better.
bagh-coach-estimate-standing-goats = The goats now seem to be winning.
bagh-coach-estimate-standing-tigers = The tigers now seem to be winning.
bagh-coach-estimate-standing-neither = Neither side seems to be winning.
bagh-coach-estimate-basis = An estimate, from looking some moves ahead.
bagh-coach-rough = Only a rough guess, as part of the coach has yet to reach this device. Open this again with a good connection.

bagh-coach-graph = Who stood better
bagh-coach-graphLabel = A graph of who stood better after each move
bagh-coach-graphKey = A solid line is exact and a dashed one an estimate. Dots mark the turning points.

## The analysis board

bagh-study-welcome = Play either side, and try any move.

bagh-study-toMove-goats = Goats to move
bagh-study-toMove-tigers = Tigers to move

bagh-study-exact-goats = Goats win with best play
bagh-study-exact-tigers = Tigers win with best play
bagh-study-exact-draw = A draw with best play

bagh-study-estimate-goats = Goats seem to be winning
bagh-study-estimate-tigers = Tigers seem to be winning
bagh-study-estimate-draw = It looks like a draw

bagh-study-ended-goats = The goats have won
bagh-study-ended-tigers = The tigers have won
bagh-study-ended-draw = A draw

bagh-study-marks = Judge each move

bagh-study-results-win = Moves that win
bagh-study-results-draw = Moves that draw
bagh-study-results-loss = Moves that lose

bagh-study-basis-exactForbid = Exact: worked out to the end of the game, where no move may repeat a position.
bagh-study-basis-exact = Exact: worked out to the end of the game, with repeating a position a draw.
bagh-study-basis-estimate = An estimate, from looking some moves ahead.

bagh-study-noAnalysis = This position can't be judged just now.
bagh-study-noMoves = Your moves appear here. Go back and play another to make a variation.
bagh-study-variation = Variation
bagh-study-cut = Delete from this move
bagh-study-promote = Make this the main line
bagh-study-undo = Undo
bagh-study-playFromHere = Play from here

bagh-study-editor-title = Edit the position
bagh-study-editor-piece = Tap a point to add or remove
bagh-study-editor-toMove = To move
bagh-study-editor-captured = Captured
bagh-study-editor-counts =
    0
    1
    2
    3
    4
bagh-study-editor-reset = Reset
bagh-study-editor-done = Done

bagh-study-open-title = Open a game
bagh-study-open-paste = Paste a game or a position
bagh-study-open-notations = PGN, FEN, BFEN, OBX, a Chautari record, or moves such as c3 a1-b2.
bagh-study-open-which = This holds several games. Which one?
bagh-study-open-file = Choose a file
bagh-study-open-action = Open
bagh-study-open-badFile = That file can't be read.
bagh-study-open-notUtf8 = That file is not UTF-8 text. Open it in a text editor such as Notepad, choose Save as, and pick the encoding UTF-8.
bagh-study-open-unreadable = has a fault
bagh-study-open-position = a position
bagh-study-open-moves = moves: { $count }

bagh-study-share-title = Share and export
bagh-study-share-link = Link to this position
bagh-study-share-pgn = The game as PGN
bagh-study-share-copy = Copy PGN
bagh-study-share-download = Download

bagh-study-badMove = Move { $number }, “{ $move }”:
bagh-study-badLine = { $number ->
    [0] Line { $line }, “{ $text }”:
   *[other] Line { $line }, move { $number }, “{ $text }”:
}

bagh-study-problems-empty = There is no game or position in that.
bagh-study-problems-unreadable_move = That can't be read as a move.
bagh-study-problems-unreadable_position = That can't be read as a position.
bagh-study-problems-four_tigers = There must be exactly four tigers.
bagh-study-problems-too_many_goats = That is more than twenty goats in all.
bagh-study-problems-too_many_captured = No more than five goats can have been captured.
bagh-study-problems-too_long = That is too long to be one game.
bagh-study-problems-game_over = The game had already ended.
bagh-study-problems-out_of_turn = It is the other side's turn. A move may be missing before this one.
bagh-study-problems-wrong_capture = That move does not capture as it is written.
bagh-study-problems-unclosed = This bracket is never closed.
bagh-study-problems-unknown_notation = Give the side to move and the goats in hand in a known form, such as B3B/5/5/5/B3B G 0 or T3T/5/5/5/T3T g 20 0.
bagh-study-problems-not_twenty_goats = The goats on the board, in hand and captured do not make twenty.
bagh-study-problems-unreadable_json = That record is cut short or damaged.
bagh-study-problems-other_game = That is the record of another game, not of Bagh-Chal.
bagh-study-problems-too_large = That is more than 2 MB. Split it into smaller files.
bagh-study-problems-too_many_games = That holds more than 10,000 games. Split it into smaller files.
