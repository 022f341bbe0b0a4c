# Bagh-Chal's lessons. Each step has a task, and a moral that is said once it is solved.
# The numbers are counted on the board: keep them as they are.
bagh-course-as-goats = As the goats
bagh-course-as-tigers = As the tigers

bagh-course-edges = The edges first
bagh-course-edgesFirst-text = Place your first goat where the tigers can't hunt it down.
bagh-course-edgesFirst-moral = Only 4 of the 21 points are safe: the middle of each edge. Even the centre loses a goat.
bagh-course-edgesNext-text = A tiger comes near. Place a second goat, and keep both safe.
bagh-course-edgesNext-moral = Every safe point here is on the edge. Inside, tigers come at you from all sides.
bagh-course-edgesAlong-text = Careful: a tiger can still jump along an edge. Find a safe point.
bagh-course-edgesAlong-moral = Before you stand beside a tiger, look at the point behind you. It must not be empty.
bagh-course-edgesRow-text = Two tigers are right under your goats. Don't panic. Place another safely.
bagh-course-edgesRow-moral = Your row was in no danger, as no tiger can jump off the board. Fill the edges, then move in.

bagh-course-guard = Guard your goats
bagh-course-guardEdge-text = A tiger is about to jump your goat. Stop it.
bagh-course-guardEdge-moral = A goat can't run yet, but a friend can stand where the tiger would land.
bagh-course-guardSlant-text = One goat is in danger. Look along the diagonals, and save it.
bagh-course-guardSlant-moral = Diagonal jumps are easy to miss. After each tiger's move, follow all of its lines.
bagh-course-guardBoth-text = 2 goats are in danger. Save both with one move.
bagh-course-guardBoth-moral = Both jumps would have landed on c3.
bagh-course-guardAhead-text = No jump yet, but one is coming. Take the point that a tiger wants next.
bagh-course-guardAhead-moral = On any other point, your goat would come too late. Always ask what the tigers want to do next.

bagh-course-walls = Walls and corners
bagh-course-wallsHole-text = Your wall has a hole that a tiger can land in. Mend it.
bagh-course-wallsHole-moral = A tiger can't jump two goats in a row. A wall with no hole is safe.
bagh-course-wallsCorner-text = A tiger wants to creep behind your wall. Keep every goat safe.
bagh-course-wallsCorner-moral = A goat in a corner can never be jumped, so a corner is the best end for a wall.
bagh-course-wallsShut-text = Use your wall to trap one tiger.
bagh-course-wallsShut-moral = The tiger on b1 can't step or jump. Even its own friend on d1 is in its way.
bagh-course-wallsEdge-text = Another tiger has little room. Trap it.
bagh-course-wallsEdge-moral = On the edge a tiger has few lines, so a few goats can trap it.

bagh-course-worth = What a goat is worth
bagh-course-worthOne-text = Oh no, you have lost 1 goat already. Don't give up. Keep the next one safe.
bagh-course-worthOne-moral = With best play this is still a draw, just as it was at the start.
bagh-course-worthWin-text = You have lost no goat, and you can win. Find the only move that keeps the win.
bagh-course-worthWin-moral = The other 13 moves lose a goat, and only draw. Here one goat is worth the win.
bagh-course-worthThree-text = 3 goats are gone, but you need not lose. Find the only move that saves you.
bagh-course-worthThree-moral = The other 13 moves all lose the game. The more goats are gone, the more the next one matters.
bagh-course-worthFour-text = 4 goats are gone. One more, and you lose. Stay alive.
bagh-course-worthFour-moral = Even this is a draw with best play. It isn't over until the fifth goat falls.

bagh-course-trap = Close the trap
bagh-course-trapPlace-text = 2 tigers are trapped already. Trap the rest with your last goat.
bagh-course-trapPlace-moral = No steps and no jumps. The goats win, even with empty points on the board.
bagh-course-trapStep-text = 6 goats can step to b4, but just one of them traps every tiger. Which?
bagh-course-trapStep-moral = A goat that steps leaves a hole. Choose the one whose hole no tiger can reach.
bagh-course-trapTwo-text = Trap all the tigers in 2 moves. Start with the hole that two of them share.
bagh-course-trapTwo-moral = Leave just one tiger free. When it steps, fill the point that it left.
bagh-course-trapWalk-text = Trap all the tigers in 2 moves. This time you must step.
bagh-course-trapWalk-moral = The tigers had to move, and their only step led into the trap.

bagh-course-spare = Spare moves
bagh-course-spareWall-text = Wall off an empty point, so that no tiger can walk or jump to it.
bagh-course-spareWall-moral = Now e2 is yours alone. Keep it empty: you will need it later.
bagh-course-spareCorner-text = Again: wall off an empty point that no tiger can walk or jump to.
bagh-course-spareCorner-moral = Now d5 is yours. Once all goats are placed, you must step each turn, like it or not.
bagh-course-spareUse-text = All goats are placed, so you must step. Find the move that loses no goat.
bagh-course-spareUse-moral = That is a spare move: a step behind your wall, which opens nothing.
bagh-course-spareWhich-text = Find the spare move. Check the hole that your goat would leave.
bagh-course-spareWhich-moral = The hole on e4 opens no jump. Wall off more points if you can, as spare moves run out.

bagh-course-last = The last goats
bagh-course-lastThree-text = 3 goats are left to place, and only one point wins. Look for a tiger with one way out.
bagh-course-lastThree-moral = That tiger is trapped, and the others share what room is left. Think longest over your last goats.
bagh-course-lastTwo-text = 2 goats are left, and only one point wins. Take the one that most tigers could use.
bagh-course-lastTwo-moral = That takes a step from three tigers at once. With best play, you now win.
bagh-course-lastGreedy-text = 2 goats are left. b2 looks good, but is it? Find the only point that wins.
bagh-course-lastGreedy-moral = Fill a hole from its far end. Then a tiger has nowhere to land behind your goat.
bagh-course-lastOne-text = Your last goat! Place it so that your next move traps all the tigers.
bagh-course-lastOne-moral = Before you place the last goat, plan the step that comes after it.

bagh-course-gift = When to give a goat
bagh-course-giftJump-text = Trap all the tigers in 3 moves. First leave them nothing but a jump.
bagh-course-giftJump-moral = A tiger with only one move must play it. That goat was the price of the game.
bagh-course-giftAway-text = Trap all the tigers in 3 moves. Let one of them have a goat.
bagh-course-giftAway-moral = You chose where the tiger would land, and then shut the door behind it.
bagh-course-giftPlace-text = Trap all the tigers in 3 moves. Your first goat may be eaten.
bagh-course-giftPlace-moral = Give a goat when you can see the trap to its end, and never if it would be the fifth.

bagh-course-centre = The centre
bagh-course-centreStep-text = Capture a goat in 2 moves. First step to where the most lines meet.
bagh-course-centreStep-moral = Your tiger had 4 lines, and in the centre it has 8. More lines, more jumps.
bagh-course-centreNear-text = A goat has the centre. Find another point with as many lines, and capture in 2 moves.
bagh-course-centreNear-moral = A corner has 3 lines. b2, d2, b4 and d4 have 8, and are as busy as the centre.
bagh-course-centreHold-text = The herd is growing. Only one move stops the goats from winning.
bagh-course-centreHold-moral = The other 11 moves all lose. Get inside before the goats wall you out.

bagh-course-fork = Double threats
bagh-course-forkTwo-text = Attack 2 goats at once, then take one.
bagh-course-forkTwo-moral = The goats have one move, and can't stop two jumps with it.
bagh-course-forkOpen-text = Step so that two of your tigers each attack a goat. Then take one.
bagh-course-forkOpen-moral = The point that a tiger leaves is a place for another to land. Even a corner can be the best move.
bagh-course-forkBlock-text = Capture a goat in 2 moves. Attack so that a goat who comes to guard is in danger too.
bagh-course-forkBlock-moral = The guard had to stand beside your other tiger. Hunt together.
bagh-course-forkChase-text = Capture a goat in 3 moves. First attack one goat, then two.
bagh-course-forkChase-moral = A threat tells the goats where to go. Use it to prepare a double threat.

bagh-course-free = Stay free
bagh-course-freeRoom-text = You are nearly trapped. Of your 3 moves, only one saves you. Mind the point that you leave.
bagh-course-freeRoom-moral = You left b2 open, where 8 lines meet. Keep the busy points free for your tigers.
bagh-course-freeApart-text = Only one move saves you. Keep open the point that most tigers can use.
bagh-course-freeApart-moral = Now three tigers can step to b2. Don't fill your own best hole.
bagh-course-freeCrowd-text = Your tigers are in a heap. Find the only move that saves you.
bagh-course-freeCrowd-moral = Tigers side by side block each other. Step out to where there is room.
bagh-course-freeBait-text = You can take a goat now, but that would lose! Attack 2 goats instead.
bagh-course-freeBait-moral = Not every goat is worth taking. You never have to jump, so look at where you would land.

bagh-course-squeeze = Make them move
bagh-course-squeezeWait-text = All goats are placed, so they must step. Leave them only a bad step, then capture.
bagh-course-squeezeWait-moral = You attacked nothing. The goats had to open their own wall.
bagh-course-squeezeWhich-text = Capture in 2 moves. Three tigers can step, so choose the hole that you leave.
bagh-course-squeezeWhich-moral = Just one goat could reach d1. Count the goats' moves, and not only your own.
bagh-course-squeezeTwo-text = Capture in 2 moves. Find the step after which every goat's move opens a jump.
bagh-course-squeezeTwo-moral = Goats with no spare move lose a goat. So don't let them wall off empty points.
