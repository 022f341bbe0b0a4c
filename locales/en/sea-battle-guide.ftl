### Learning Sea Battle.
### In a text of several lines, each line is a paragraph or a point, and " | " parts a term from its meaning.

## The rules page

sea-rules-facts =
    Players | Two
    Equipment | Two squared sheets and two pencils
    Length | About ten minutes a round

sea-rules-origin-title = A game for two pencils
sea-rules-origin-text =
    Sea Battle began as a pencil game on squared paper, and in Russia it is still played that way, as Морской бой. The box with plastic pegs came later.
    Each player hides a fleet and then searches for the other's, one shot at a time. Sink the whole enemy fleet first and you win. A round takes about ten minutes.

sea-rules-fleets-title = Seas and fleets
sea-rules-fleets-text = Your sea has ten columns, A to J, and ten rows, 1 to 10, so every cell has a name such as B7. A ship covers a straight run of cells, across or down. Before you play, choose one of two fleets.

sea-rules-placing-title = Placing your ships
sea-rules-placing-text =
    Your fleet starts in a random layout. If you like it, just press Ready; Shuffle deals another.
    To move a ship, drag it. Or tap it to lift it, then tap the water where its bow, the top or left end, should go. Tapping a lifted ship turns it. On a keyboard, the arrows move and Enter taps. A ship that would not fit stays where it was.
    Both players place at the same time. Ready is final, and shooting starts when both have pressed it.

sea-rules-shooting-title = Shooting
sea-rules-shooting-text =
    The large sea is your opponent's: tap a cell to fire at it. The small sea is yours, with the shots fired at you. The latest shot on each is ringed.
    A hit earns another shot, and a miss passes the turn. You can also choose that every shot passes the turn.
    A hit doesn't tell you which ship you struck; a ship is shown only once it is sunk. With the notebook fleet the cells around it are then dotted, as nothing can lie there. A shot at a dotted cell, or one already shot, is refused and costs no turn.

sea-rules-ending-title = Winning
sea-rules-ending-text =
    The round goes to whoever first sinks every enemy ship, or whose opponent resigns. Both fleets are then shown. There are no draws.
    A match has 1, 3 or 5 rounds, and all of them are played. The first shot changes hands each round, and whoever wins more rounds takes the match.

sea-rules-houseRules-title = House rules
sea-rules-houseRules-text =
    Quick, Salvo and Storm are ready-made house rules. You can also make your own: a sea from 6×6 to 10×10, up to fifteen ships of one to five cells, and whether they may touch. A fleet that hardly fits its sea is refused.
    In a salvo game you pick several open cells, and they are fired together: three, or one for each of your ships afloat. Tap a picked cell again to give it up. The results are shown together, and the turn always passes.

sea-rules-settings-title = Settings
sea-rules-settings-head =
    Setting
    Default
    Other choices
sea-rules-settings-ships = Ships
sea-rules-settings-asFleet = As in the fleet
sea-rules-settings-ownShips = Your own, up to 15
sea-rules-settings-yesOrNo = Yes · No

sea-rules-ways-title = Who you can play
sea-rules-ways-points =
    A bot, which knows only what you would know in its seat. Easy fires at random and often forgets its hits. Medium searches alternate cells and finishes what it hits. Hard counts the ways in which ships could cover each cell. Expert weighs whole fleets.
    Someone beside you. A curtain hides the screen while the device changes hands for placing. After that, both seas show only shots and sunk ships.
    A friend anywhere, by sending a link. Or nobody: you can watch two bots.

sea-rules-advice-title = Advice
sea-rules-advice-points =
    Search on alternate cells, like one colour of a chessboard. No ship of two cells or more can slip between them.
    Finish a ship that you have hit before you search on. Two hits give you its line.
    In the notebook game, the four cells at the corners of a hit are always empty. They are not dotted for you, so remember them.
    A ship at an edge gives away less water when it sinks. But lay out your fleet differently each time, as a friend will learn your habits.
    Late in a round, look at which ships are left, and count where they still fit.

sea-rules-ours-title = What we added
sea-rules-ours-lead = These are our own, not part of the traditional game.
sea-rules-ours-points =
    If you set a clock, a player whose time runs out loses the round.
    The expert bot.
    House rules, salvos included.

sea-rules-glossary-title = Glossary
sea-rules-glossary-terms =
    Cell | One square of a sea, named by its column and row.
    Hit | A shot that strikes a ship.
    Miss | A shot that falls in the water.
    Sunk | A ship that has been hit in every cell.
    Bow | A ship's top or left cell.
    Round | One battle, from placing the ships to sinking the last.

sea-rules-captions-notebook = Notebook: ten ships, of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells. None may touch, even at a corner.
sea-rules-captions-box = Box: five ships, of 5, 4, 3, 3 and 2 cells. They may touch.
sea-rules-captions-miss = A miss at A5: a small white peg.
sea-rules-captions-hit = A hit at C2: a red peg on a yellow glow.
sea-rules-captions-sunk = Sunk at D2: a dark hull, with dots around it.
sea-rules-captions-alternate = Half the cells are enough to find every longer ship.
sea-rules-captions-corners = Notebook: no ship can lie at the corners of a hit.

## The lesson and puzzles

sea-learn-steps-fleet-title = Hide your fleet
sea-learn-steps-fleet-text = Ships lie across or down, and may not touch, even at a corner. Tap one that breaks this rule.
sea-learn-steps-fleet-moral = A game deals you a legal fleet. Move it about if you like, then press Ready.
sea-learn-steps-fire-title = Fire
sea-learn-steps-fire-text = This is your opponent's sea, with their ships hidden in it. Tap any cell.
sea-learn-steps-fire-moral = A white peg is a miss, and the turn passes. Sink their whole fleet first to win.
sea-learn-steps-hit-title = Follow a hit
sea-learn-steps-hit-text = A red peg is a hit, and earns another shot. The ship isn't sunk, so fire where the rest may be.
sea-learn-steps-hit-moral = The rest of a ship is always right beside a hit: above, below, left or right.
sea-learn-steps-sink-title = Sink it
sea-learn-steps-sink-text = Two hits show which way the ship lies. Finish it.
sea-learn-steps-sink-moral = A sunk ship is shown whole. The cells around it are dotted, as no ship can be there.
sea-learn-steps-corners-title = Corners are empty
sea-learn-steps-corners-text = Ships are straight and never touch. Tap a cell next to this hit that can hold no ship.
sea-learn-steps-corners-moral = All four corners of a hit are empty. Never spend a shot on them.
sea-learn-steps-hunt-title = Hunt on every other cell
sea-learn-steps-hunt-text = A ship of two cells or more covers both colours of a chessboard. Carry on this pattern.
sea-learn-steps-hunt-moral = Half the cells are enough to find every ship but those of one cell.
sea-learn-steps-room-title = Count the room
sea-learn-steps-room-text = Only a ship of four cells is left. Fire at the one cell that it must cover, wherever it lies.
sea-learn-steps-room-moral = Late in a round, ask where each ship that is left still fits.

sea-learn-themes-wounded = Finish a ship
sea-learn-themes-largest = Room for the largest
sea-learn-themes-crowded = Ships in the way
sea-learn-themes-empty = Sure to be empty

sea-learn-findEmpty = Which open cell is certain to be empty? Ships never touch, even at a corner.
sea-learn-find = Which open cell is certain to hold a ship? Ships never touch, even at a corner.

sea-learn-proven-wounded = However the ships lie around the hits, one of them covers { $cell }.
sea-learn-proven-largest = Wherever the largest ship fits, it covers { $cell }.
sea-learn-proven-empty = However the ships lie, none of them covers { $cell }.
sea-learn-proven-crowded = The ships leave each other so little room that one always covers { $cell }.

sea-learn-refuted = The ships could lie like this, with { $cell } empty.
sea-learn-covered = The ships could lie like this, with one on { $cell }.
sea-learn-counted-most =
    { $count ->
        [one] { $count } way covers { $cell }. Another cell has more.
       *[other] { $count } ways cover { $cell }. Another cell has more.
    }
sea-learn-counted-fewest =
    { $count ->
        [one] { $count } way covers { $cell }. Another cell has fewer.
       *[other] { $count } ways cover { $cell }. Another cell has fewer.
    }
sea-learn-slipped = The ship could be in any of these places. After { $cell }, you would have too few shots to try them all.
sea-learn-offPattern = { $cell } is off the pattern. Fire at a shaded cell.
sea-learn-shaded = shaded
sea-learn-givenAway = Cells given away: { $count }. Another place gives away fewer.
sea-learn-noBerth = The ship doesn't fit there.
sea-learn-goOn = Fire again.
sea-learn-tryAgain = Try another cell.
sea-learn-answer = Tap { $cell }.
sea-learn-afloat = Still afloat:

## The review

sea-coach-noMoments = No shot gave much away.
sea-coach-noneOfYours = None of your shots gave much away.
sea-coach-instead =
    { $cell }: { $chance },
    best { $best }
sea-coach-shot = Shot { $number }, { $name }: { $result }
sea-coach-fired = Shot
sea-coach-best = Best
sea-coach-chance = Chance of a ship, %
sea-coach-wasBest = No cell was clearly better.
sea-coach-compared = Its chance was { $chance }, and that of { $cell } was { $best }.

sea-coach-noShip-touches_hit = { $cell } could hold no ship: it would have touched one that was already hit.
sea-coach-noShip-no_room = { $cell } could hold no ship: the gap there was too small for any ship still afloat.
sea-coach-noShip-no_fleet = { $cell } could hold no ship: the rest of the fleet could then not have fitted the hits and misses.

sea-coach-exact = Exact: every fleet that fitted the earlier shots was counted.
sea-coach-estimate = Estimated from a sample of the fleets that fitted the earlier shots.
sea-coach-wasted = Shots where no ship could be
sea-coach-skillAndLuck = Skill and luck
sea-coach-betterAim =
    { $who ->
        [you] You aimed better.
       *[other] { $name } aimed better.
    }
sea-coach-evenAim = Neither aimed clearly better.
sea-coach-luckier =
    { $who ->
        [you] You had the better luck: { $more } hits against { $less }.
       *[other] { $name } had the better luck: { $more } hits against { $less }.
    }
sea-coach-evenLuck = Luck was about even.

sea-coach-rows-shots = Shots
sea-coach-rows-hits = Hits
sea-coach-rows-blind = firing blind
sea-coach-rows-skill = from skill
sea-coach-rows-luck = from luck
sea-coach-rows-accuracy = Accuracy

sea-coach-howCounted = Firing blind is what random shots would have hit. Skill is what the chosen cells added on average, and luck is the rest. Accuracy compares each shot's chance with the best one.
