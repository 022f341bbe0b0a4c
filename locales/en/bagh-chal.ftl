### Playing Bagh-Chal. Its name and settings are in main.ftl.

bagh-board = Board

bagh-point-goat = goat
bagh-point-tiger = tiger
bagh-point-empty = empty

bagh-trapped = Trapped

bagh-sides-goats = Goats
bagh-sides-tigers = Tigers

bagh-youPlay-goats = You: the goats
bagh-youPlay-tigers = You: the tigers

bagh-goal-goats = Trap all four tigers
bagh-goal-tigers = Capture five goats

bagh-inHand = In hand: { $count }
bagh-captured = Captured: { $count } of { $goal }

bagh-figures-placed = Goats placed
bagh-figures-captured = Goats captured
bagh-figures-trapped = Tigers trapped

bagh-howToStart-goats = Tap any empty point to place a goat.
bagh-howToStart-tigers = Tap a tiger to see where it may go.

bagh-mayGo = From { $from } you can go to { $points }.
bagh-mayGoHere = The chosen piece may go here

bagh-chooseFirst-goats = All goats are placed. Choose one to move.
bagh-chooseFirst-tigers = First choose a tiger to move.

bagh-stuck-goats = That goat has nowhere to go.
bagh-stuck-tigers = That tiger is trapped.

bagh-placed = A goat is placed on { $point }.
bagh-lastPlaced = The last goat is placed on { $point }. Now goats may step.

bagh-stepped-goat = A goat steps from { $from } to { $to }.
bagh-stepped-tiger = A tiger steps from { $from } to { $to }.

bagh-jumped = A tiger jumps from { $from } to { $to } and captures { $goat }!
bagh-tigersTrapped =
    { $count ->
        [one] { $count } tiger is trapped.
       *[other] { $count } tigers are trapped.
    }

bagh-help-danger = Danger
bagh-help-tryMove = Try { $move }.
bagh-help-sacrifice = It sacrifices a goat, but no other move does better.
bagh-help-inDanger = A tiger could jump this goat
bagh-help-dangerOn = Goats that a tiger could jump are now marked.
bagh-help-dangerOff = Goats in danger are no longer marked.

bagh-endings-goats_captured = The tigers captured five goats.
bagh-endings-tigers_trapped = All four tigers are trapped.
bagh-endings-goats_trapped = The goats have no move left.
bagh-endings-barred-goats = The repetition rule bars every move that the goats have left.
bagh-endings-barred-tigers = The repetition rule bars every move that the tigers have left.
bagh-endings-repetition = The same position came up three times.
bagh-endings-no_progress = 200 moves passed with no goat placed or captured.

bagh-refusals-repetition = The repetition rule bars that move: it would bring back an earlier position.
bagh-refusals-occupied = That point is taken.
bagh-refusals-must_place = Goats can't step until all twenty are placed.
bagh-refusals-none_in_hand = There is no goat to place. Move a piece from one point to another.
bagh-refusals-not_your_piece = That is not one of your pieces.
bagh-refusals-unreachable = That piece can't get there in one move along a line.
