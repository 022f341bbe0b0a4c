### Playing Sea Battle. Its name and settings are in main.ftl.

## The board

sea-yourSea = Your sea
sea-opponentsSea = Opponent's sea
sea-seaOf = { $name }'s sea

sea-cell-unknown = unknown
sea-cell-water = water
sea-cell-ship = ship
sea-cell-miss = miss
sea-cell-hit = hit
sea-cell-sunk = sunk
sea-cell-dotted = empty

sea-latestShot = Latest shot
sea-left = { $count } afloat
sea-afloat =
    { $count ->
        [0] No ships afloat.
       *[other] Ships afloat, by size: { $sizes }.
    }
sea-placeYourShips = Place your ships
sea-isPlacing = { $name } is placing ships
sea-howToPlace = Drag a ship, or tap it and then the water. Tap it again to turn it.

sea-spacing-apart = Ships may not touch, even at a corner.
sea-spacing-touching = Ships may touch, but not overlap.

sea-shuffle = Shuffle
sea-shuffled = The ships lie in a new layout.
sea-ready = Ready
sea-fleetReady = Your fleet is in place.
sea-direction-across = across
sea-direction-down = down
sea-lifted =
    { $size ->
        [1] Ship lifted. Tap water to move it.
       *[other] Ship lifted. Tap water to move it, or the ship to turn it.
    }
sea-liftFirst = First tap a ship to lift it.
sea-nothingToTurn = A ship of one cell needs no turning.
sea-shipLies =
    { $size ->
        [one] Ship of { $size } cell at { $bow }, { $direction }.
       *[other] Ship of { $size } cells at { $bow }, { $direction }.
    }
sea-fire = Fire
sea-toPick = Pick { $count }
sea-picked =
    { $count ->
        [0] Pick { $left } more.
       *[other] Aimed at { $cells }. Pick { $left } more.
    }
sea-aimed = Aimed at { $cells }. Tap { $last } again, or Fire.
sea-bothReady = Both fleets are in place.
sea-youFired = You fired at { $cell }:
sea-fired = { $name } fired at { $cell }:
sea-salvo =
    { $who ->
        [you] Your salvo.
       *[other] { $name }'s salvo.
    }
sea-list = { $label }: { $items }.
sea-missed = miss.
sea-hit = hit!
sea-sank =
    { $size ->
        [one] sunk! A ship of { $size } cell.
       *[other] sunk! A ship of { $size } cells.
    }
sea-theirFleetSunk = You sank the whole fleet.
sea-yourFleetSunk = Your whole fleet is sunk.
sea-fleetSunk = { $name }'s whole fleet is sunk.

sea-refusals-wrong_fleet = Those are not the ships of this fleet.
sea-refusals-off_sea = The ship would hang over the edge of the sea.
sea-refusals-overlap = The ship would overlap another.
sea-refusals-touching = Ships may not touch, even at a corner.
sea-refusals-wrong_count = A salvo takes one cell for each shell, all different.
sea-refusals-already_shot = That cell has already been shot. Choose another.
sea-refusals-dotted = No ship can lie next to a sunk one. Choose another cell.
sea-refusals-still_placing = Shooting starts when both fleets are ready.
sea-refusals-already_placed = After Ready, ships can't be moved.

sea-ownSea = This is your own sea. Fire at the other one.

sea-figures-sunk = Ships sunk
sea-figures-shots = Shots
sea-figures-accuracy = On target

sea-summary-ships = Ships
sea-summary-ship =
    { $size ->
        [one] { $size } cell { $direction } from { $bow }
       *[other] { $size } cells { $direction } from { $bow }
    }
sea-summary-sunkAt =
    { $size ->
        [one] { $at } ({ $size } cell)
       *[other] { $at } ({ $size } cells)
    }
sea-summary-hits = Hits
sea-summary-sunk = Sunk
sea-summary-misses = Misses

## House rules

sea-house-sea = Sea
sea-house-touching = Ships may touch
sea-house-mayTouch = Ships may touch.
sea-house-mayNotTouch = No two ships may touch.
sea-house-shots = Shots a turn

sea-house-salvos-off-label = One
sea-house-salvos-three-label = Three
sea-house-salvos-three-hint = A salvo: you pick three cells, and they are fired together.
sea-house-salvos-ships_afloat-label = One per ship
sea-house-salvos-ships_afloat-hint = A salvo: you pick a cell for each of your ships afloat.

sea-house-ofSize = Ships of size { $size }:
sea-house-fewer = Remove a ship of size { $size }
sea-house-more = Add a ship of size { $size }
sea-house-tooBig = These ships don't fit.
sea-house-tooTight = These ships hardly fit.
sea-house-remedy = Take a larger sea or fewer ships.
sea-house-done = Done

sea-hint =
    { $count ->
        [one] Try { $cells }. The chance of a hit is { $percent }%.
       *[other] Try { $cells }.
    }
