### Tournaments, for the organiser, the players and the projector.

tournament-untitled = { $game } tournament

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
tournament-form-game = Game
tournament-form-format = Format
tournament-form-title = Title (optional)
tournament-form-rounds = Rounds
tournament-form-minutes = Minutes
tournament-form-more = Rules, rest and chat
tournament-form-rest = Rest between games
tournament-form-chat = Players may chat
tournament-form-create = Create the tournament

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

tournament-signpost-title = How to join
tournament-signpost-open = Open
tournament-signpost-type = and type the code

tournament-join-name = Your name
tournament-join-too = Play in it too
tournament-join-closed = Nobody else can join now. You can watch.

tournament-place-standing = Place { $rank } of { $players } · Points: { $points }
tournament-place-entered = You are in. Keep this page open: it takes you to your game.
tournament-place-waiting = Keep this page open: it takes you to your next game.
tournament-place-bye = You have a bye: no game this round, and a point. Keep this page open.
tournament-place-playing = Your game has begun.
tournament-place-elsewhere = Your game is on your other device. The next one opens here.
tournament-place-paused = You are paused, and get no games until you come back.
tournament-place-out = You are out. You can watch the rest.
tournament-place-left = You have left. You can still watch.
tournament-place-removed = The organiser has removed you. You can still watch.
tournament-place-over = Thank you for playing.
tournament-place-toGame = Go to your game
tournament-place-pause = Pause
tournament-place-resume = I'm back

tournament-desk-title = For the organiser
tournament-desk-start = Start
tournament-desk-entry = New players may join
tournament-desk-end-question = End the tournament now?
tournament-desk-end-consequence = Games in play are called off and score nothing. The standings are then final.
tournament-desk-end-action = End early

tournament-manage-open = Rename or remove: { $name }
tournament-manage-rename = Rename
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
tournament-standings-nobody = Nobody has joined yet.
tournament-standings-rank = Place
tournament-standings-name = Name
tournament-standings-points = Points
tournament-standings-buchholz = Buchholz
tournament-standings-scoring = A win or a bye is 1 point, and a draw ½. Ties are broken by Buchholz, the sum of your opponents' points: whoever has met stronger opponents comes first.
tournament-standings-more = and { $count } more
tournament-standings-scored = Points: { $points }

tournament-statuses-playing = playing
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

tournament-bracket = Bracket
tournament-podium = Winners
tournament-wall = Live boards
tournament-about = About this tournament
tournament-projector = Projector view

tournament-download-standings = Standings (CSV)
tournament-download-games = Games (CSV)

tournament-refusals-name_taken = Someone has that name already. Add a surname or a letter.
tournament-refusals-name_blank = Type a name first.
tournament-refusals-too_few = It takes two players to start.
tournament-refusals-entry_closed = Nobody else can join now. You can watch.
tournament-refusals-tournament_full = This tournament is full: it holds 500 players. You can watch.
tournament-refusals-removed = The organiser has removed you.
tournament-refusals-not_found = This tournament isn't here any more.
