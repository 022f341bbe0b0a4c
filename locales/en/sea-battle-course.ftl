# Sea Battle's lessons. Each step has a task, and a moral that is said once it is solved.
# The numbers are counted on the board: keep them as they are. "A ship of 3" is three cells long.
sea-course-part = Shoot and hide well

sea-course-finish = Finish a ship
sea-course-finishFit-text = You have hit the ship of 3. It has room in only one direction. Fire at it.
sea-course-finishFit-moral = Across, it would not fit between the misses. Look at the room before you fire.
sea-course-finishEnd-text = Two hits on the ship of 4. One end may miss, and the other can't. Fire at the sure one.
sea-course-finishEnd-moral = The ship can lie in 2 ways, and both cover D4. Fire first where there is more room.
sea-course-finishLong-text = The ship of 4 can lie in 5 ways over this hit. Fire where most of them pass.
sea-course-finishLong-moral = 3 of the 5 ways cover B4. Try the side with the longest stretch of water.
sea-course-finishApart-text = These hits are on two ships, which can't touch. Find the cell that must be a hit.
sea-course-finishApart-moral = D3 is at a corner of the other hit, so it is empty. That leaves only C4.

sea-course-parity = Every other cell
sea-course-parityStrip-text = A ship of 2 hides in these 5 cells. Fire just 2 shots, so that one of them must hit it.
sea-course-parityStrip-moral = It can't hide in a gap of one cell, so you may skip every other cell.
sea-course-parityPond-text = Now it hides in these 9 cells. Fire 4 shots that leave it nowhere to hide.
sea-course-parityPond-moral = Your shots make one colour of a chessboard. A ship of 2 always lies on both colours.
sea-course-parityCarry-text = Do the same in the open sea. Carry on this chessboard.
sea-course-parityCarry-moral = 18 of the 36 cells are enough. Only a ship of one cell can slip through.
sea-course-parityGap-text = The chessboard is nearly full, and the ship is still hiding. Where must it be?
sea-course-parityGap-moral = It has to cover the last cell of the pattern. Keep to one colour, and no shot is wasted.

sea-course-room = Count the room
sea-course-roomStrip-text = The ship of 3 can lie here in 3 ways. Fire where most of them pass.
sea-course-roomStrip-moral = Each number says how many ways cover that cell. The middle of a gap is best.
sea-course-roomNone-text = Only a ship of 3 is left. Tap an open cell where it can't be.
sea-course-roomNone-moral = It doesn't fit there, across or down. Never spend a shot on a gap that is too small.
sea-course-roomCross-text = The ship of 3 can lie in 8 ways. Fire where most of them pass.
sea-course-roomCross-moral = 5 of the 8 ways cover D3. Where two gaps cross, one shot searches both.
sea-course-roomPools-text = Only the ship of 4 is left. Fire where it is most likely to be.
sea-course-roomPools-moral = The square pool looks roomy, but the ship doesn't fit in it. Think of length, not size.

sea-course-largest = Hunt the big ships
sea-course-largestTwo-text = A ship of 4 hides in these 14 cells. Fire just 2 shots, so that one of them must hit it.
sea-course-largestTwo-moral = The longer the ship, the wider the gaps that you may leave.
sea-course-largestThree-text = To find a ship of 3, fire on every third diagonal. Carry on this pattern.
sea-course-largestThree-moral = 12 of the 36 cells are enough to find it.
sea-course-largestFour-text = For a ship of 4, every fourth diagonal will do. Carry on.
sea-course-largestFour-moral = Just 16 of the 64 cells. Then fire halfway between these lines, and you have a chessboard.
sea-course-largestGap-text = This pattern has one hole, and the ship of 4 is still hiding. Find it.
sea-course-largestGap-moral = Big ships take the fewest shots to find, so start with a wide pattern.

sea-course-hide = Hide your fleet
sea-course-hideCorner-text = Your opponent fires where a ship of 3 fits in the most ways. Tap a cell that has the fewest.
sea-course-hideCorner-moral = A corner has 2 ways and the middle has 6. Someone who counts looks in the corners last.
sea-course-hideEdge-text = A sunk ship gives away the cells around it. Lay your ship of 4 across, to give away the fewest. Tap its left end.
sea-course-hideEdge-moral = A corner gives away 6 cells, and the middle 14. That leaves more water to hide your small ships in.
sea-course-hideShare-text = Now lay your ship of 3 downwards, to give away the fewest new cells. Tap its top end.
sea-course-hideShare-moral = Only 3 more, as the ships share their dots. But change your plan often: friends learn your habits.
