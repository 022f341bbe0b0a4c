### Tournaments, for the organiser, the players and the projector.

tournament-formats-swiss = Swiss
tournament-formats-arena = Arena
tournament-formats-knockout = Knockout
tournament-formats-round_robin = All against all

tournament-hints-swiss = Everyone plays every round, against someone on equal points.
tournament-hints-arena = Whoever finishes is paired again, until the time is up. The last games are played to their end.
tournament-hints-knockout = The loser is out. A draw is played again with sides swapped, and a second draw is settled by lot.
tournament-hints-round_robin = Everyone plays everyone else. It holds up to 20 players.

tournament-form-heading = Run a tournament
tournament-form-intro = You get a link, a QR code and a code for the projector. Players give a name and are in. You need not play.
tournament-form-inGroup = For the members of { $title }. They find it on the group's page, and its games count in the group's table.
tournament-form-format = Format
tournament-form-title = Title (optional)
tournament-form-rounds = Rounds
tournament-form-minutes = Minutes
tournament-form-more = Rules, rest and chat
tournament-form-rest = Rest between games
tournament-form-chat = Players may chat
tournament-form-create = Create the tournament
tournament-form-way = How it is played
tournament-form-twice = Two games each, sides swapped

tournament-ways-live = Live
tournament-ways-slow = Over days
tournament-ways-inPerson = In person
tournament-wayHints-slow = Players move when they have time. A round waits for its games.
tournament-wayHints-inPerson = On real boards or shared devices. You paste the names and enter each result.
tournament-wayHints-members = On real boards or shared devices. You enter each result.

tournament-missing-title = This tournament isn't here
tournament-missing-text = The link may have been cut short, or the tournament has expired. Ask the organiser for the link again.

tournament-wrongToken = That private link no longer works here. The organiser can give you a new one.

tournament-progress-open = Waiting for the start
tournament-progress-over = Finished
tournament-progress-round = Round { $round } of { $rounds }
tournament-progress-inPlay =
    { $count ->
        [one] { $count } game in play
       *[other] { $count } games in play
    }
tournament-progress-left = Time left
tournament-progress-next = Next games in
tournament-progress-lastGames = Time is up
tournament-progress-stalled = Waiting for two players who are ready
tournament-progress-paused = Waiting for { $names } to come back
tournament-progress-waitingFor = Waiting for { $names }
tournament-progress-byHand = The organiser starts the next games
tournament-progress-finishing = It ends after these games

tournament-join-members = This is a group's tournament. Its members can join.
tournament-join-inGroup = To play, open your group's page and tap Join.
tournament-join-too = Play in it too

tournament-place-standing = Place { $rank } of { $players } · Points: { $points }
tournament-place-entered = You are in. Keep this page open: it takes you to your game.
tournament-place-waiting = Keep this page open: it takes you to your next game.
tournament-place-bye = You have a bye: no game this round, and a point. Keep this page open.
tournament-place-playing = Your game has begun.
tournament-place-paused = You are paused, and get no games until you come back.
tournament-place-out = You are out. You can watch the rest.
tournament-place-left = You have left. You can still watch.
tournament-place-removed = The organiser has removed you. You can still watch.
tournament-place-over = Thank you for playing.
tournament-place-toGame = Go to your game
tournament-place-pause = Pause
tournament-place-resume = I'm back
tournament-place-later = You are in. Your next game will be shown here.
tournament-place-table = Table { $table }, against { $name }. Your side: { $side }.
tournament-place-against = Against { $name } · { $side }
tournament-place-again = Go to the next tournament

tournament-leave-action = Leave the tournament
tournament-leave-question = Leave the tournament?
tournament-leave-open = Your name is taken off the list. You can join again while the entry is open.
tournament-leave-playing = You lose any game in play and get no more. Your results so far stand.

tournament-desk-title = For the organiser
tournament-desk-start = Start
tournament-desk-next = Start round { $round }
tournament-desk-nextGames = Start the next games
tournament-desk-byHand = I start each round
tournament-desk-finish = Finish after these games
tournament-desk-entry = New players may join
tournament-desk-end-question = End the tournament now?
tournament-desk-end-consequence = Games in play are called off and score nothing. The standings are then final.
tournament-desk-end-action = End early

tournament-again-action = Run again
tournament-again-names = With the same players

tournament-settings-title = Settings
tournament-settings-appoint = Add an organiser
tournament-settings-appointed = Whoever opens this link can run the tournament with you. Give it to nobody else.
tournament-settings-dismiss = Remove the other organisers

tournament-add-title = Add players

tournament-members-enter = Enter members now. The others can join by themselves.
tournament-members-allIn = Every member is in already.
tournament-members-action =
    { $count ->
        [one] Enter { $count } member
       *[other] Enter { $count } members
    }

tournament-result-open = Enter the result: { $first } – { $second }
tournament-result-ends = Choose the winner, or ½ for a draw. The game ends at once.
tournament-result-corrects = Choose the winner, or ½ for a draw. Pairings that are already made stay.
tournament-result-wins = { $name } wins
tournament-result-draw = Draw, ½

tournament-manage-inGroup = A member is renamed, or given a new card, on the group's page.
tournament-manage-resume = End the pause
tournament-manage-remove-action = Remove
tournament-manage-remove-consequence = They lose any game in play, and their name is taken off every page. They can join again while the entry is open.
tournament-manage-reissue-action = New private link
tournament-manage-reissue-consequence = For a player who has lost their device. Whoever opens the new link plays on for them at once, and the old device no longer can.

tournament-standings-title = Standings
tournament-standings-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-standings-points = Points
tournament-standings-more = and { $count } more
tournament-standings-scored = Points: { $points }
tournament-standings-all = Show all { $count }
tournament-standings-entered = The organiser entered one of their results.

tournament-tie-buchholz = opponents: { $points }
tournament-tie-shared = shared place
tournament-tie-explained = Of players with equal points, the one whose opponents have more points comes first. A round with no game counts as an opponent with your own points.

tournament-statuses-paused = paused
tournament-statuses-out = out
tournament-statuses-left = left
tournament-statuses-removed = removed

tournament-games-title = Games
tournament-games-now = Now
tournament-games-mine = Yours
tournament-games-round = Round { $round }
tournament-games-bye = bye
tournament-games-no_show = No-show
tournament-games-unfinished = Called off
tournament-games-byLot = { $name } goes on by lot
tournament-games-lot = lot
tournament-games-entered = Entered by the organiser
tournament-games-table = Table
tournament-games-first = Starts
tournament-games-second = Goes second
tournament-games-tap = Tap the winner, or ½ for a draw. To correct a result, tap the right one.

tournament-bracket = Bracket
tournament-crossTable = Cross table
tournament-print = Print
tournament-podium = Winners
tournament-wall = Live boards
tournament-about = About this tournament
tournament-projector = Projector view

tournament-download-standings = Standings (CSV)
tournament-download-games = Games (CSV)
tournament-excel-standings = Standings (Excel)
tournament-excel-games = Games (Excel)

tournament-refusals-too_few = It takes two players to start.
tournament-refusals-entry_closed = Nobody else can join now. You can watch.
tournament-refusals-tournament_full = There is no room for more: a tournament holds 500 players, and all against all 20.
tournament-refusals-played_on = The next round has begun, so this result can't be changed.
tournament-refusals-too_old = The group has played too many games since, so this result can't be changed.
tournament-refusals-class_referee = In a class, only the group's organisers can decide or stop a game.
tournament-refusals-over = The tournament is over.
tournament-refusals-bad_token = Only the first organiser can do that, or your private link has been replaced.
tournament-refusals-not_a_member = Only the group's members can join. You can watch.
tournament-refusals-too_many_tournaments = The group has too many tournaments. End one that is still open.
tournament-refusals-removed = The organiser has removed you.
tournament-refusals-not_found = This tournament isn't here any more.
