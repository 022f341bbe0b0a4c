### What only the server says. It also takes link previews from main.ftl.

## A link's preview

group-tagline = Join this group to challenge its members and see who is ahead. No sign-up.
match-tagline = Watch the moves, then play a game of your own. No sign-up.
position-tagline = What would you play here? Try it on the board. No sign-up.
preview-live = Live match
preview-result = Result: { $score }
preview-replay = Replay: { $score }
preview-position = A position
preview-puzzle = Puzzle { $number }

## Notifications

notification-report = A player has reported a match.
notification-joined = Your friend has joined.
notification-challenged = Challenges you to a game.
notification-open_challenge = Is looking for a game in your group.
notification-new_game = Your tournament game has begun.
notification-turn = Your turn
notification-low_time = Your time is running out.
notification-round_ended = The round is over.
notification-draw = Offers a draw.
notification-takeback = Asks to take a move back.
notification-next_round = Is ready for the next round.
notification-rematch = Wants a rematch.
notification-rematched = The rematch is on.
notification-next_round_due = Is ready for the next round. Go on in time, or you lose every round that is left.
notification-next_round_low_time = Your time is running out. Go on to the next round, or you lose every round that is left.

## A page whose scripts did not start

start-failed = This page didn't load properly. Check your connection and try again.
start-tooOld = This browser is too old for Chautari. Update it, or use one of these: { $browsers }.

## A pasted list of names

# What a column of names may be headed, between commas. Give any number of them.
names-headings = Name, Names, Full name, First name, Given name, Forename, Last name, Family name, Surname, Player, Players, Pupil, Pupils, Student, Students, Member, Members, Student name, Student's name, Name of student, Pupil name, Player name
# The same for a last row that sums up the others.
names-totals = Total, Totals, Grand total, Average
