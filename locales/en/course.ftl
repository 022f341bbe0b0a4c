# The list of a game's lessons, and a lesson's end.
course-start = Start here
course-rules = The rules
course-count = Done: { $done } of { $all }. Take them in any order.
course-done = Done
course-next = Next: { $title }
course-all = All lessons
course-playBot = Play a bot
course-resume = Back to step { $number }
course-afterRules = The bots start gently, and get stronger as you do.
course-end-done = Lesson done. Go on to the next, or try it out in a game.
course-end-allDone = That was your last lesson. Puzzles and games will keep it fresh.
course-end-skipped = You skipped a step. Play it to finish this lesson.
