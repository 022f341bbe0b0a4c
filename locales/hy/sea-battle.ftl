## The board

sea-yourSea = Ձեր ծովը
sea-opponentsSea = Մրցակցի ծովը
sea-seaOf = Ծով՝ { $name }

sea-cell-unknown = անհայտ
sea-cell-water = ջուր
sea-cell-ship = նավ
sea-cell-miss = վրիպում
sea-cell-hit = խոցված
sea-cell-sunk = խորտակված
sea-cell-dotted = դատարկ

sea-latestShot = Վերջին կրակոցը
sea-left = { $count } նավ
sea-afloat =
    { $count ->
        [0] Նավ չի մնացել։
       *[other] Մնացած նավերի չափերը՝ { $sizes }։
    }
sea-placeYourShips = Դասավորեք ձեր նավերը
sea-isPlacing = { $name }՝ դասավորում է նավերը
sea-howToPlace = Քաշեք նավը կամ հպեք նավին, ապա ջրին։ Պտտելու համար նորից հպեք։

sea-spacing-apart = Նավերը չեն կարող հպվել նույնիսկ անկյունով։
sea-spacing-touching = Նավերը կարող են հպվել, բայց ոչ ծածկել իրար։

sea-shuffle = Խառնել
sea-shuffled = Նավերը նորից դասավորվեցին։
sea-ready = Պատրաստ է
sea-fleetReady = Ձեր նավատորմը տեղում է։
sea-direction-across = հորիզոնական
sea-direction-down = ուղղահայաց
sea-lifted =
    { $size ->
        [1] Նավը տեղափոխելու համար հպեք ջրին։
       *[other] Տեղափոխելու համար հպեք ջրին, պտտելու համար՝ նավին։
    }
sea-liftFirst = Նախ հպեք որևէ նավի՝ այն վերցնելու համար։
sea-nothingToTurn = Մեկ վանդականոց նավը պտտելու կարիք չկա։
sea-shipLies = { $size } վանդականոց նավ՝ { $bow }, { $direction }։
sea-fire = Կրակ
sea-toPick = Ընտրեք { $count }
sea-picked =
    { $count ->
        [0] Ընտրեք ևս { $left }։
       *[other] Նշան՝ { $cells }։ Ընտրեք ևս { $left }։
    }
sea-aimed = Նշան՝ { $cells }։ Նորից հպեք { $last }-ին կամ սեղմեք «Կրակ»։
sea-bothReady = Երկու նավատորմն էլ տեղում են։
sea-youFired = Ձեր կրակոցը՝ { $cell }.
sea-fired = { $name }, կրակոց՝ { $cell }.
sea-salvo =
    { $who ->
        [you] Ձեր համազարկը։
       *[other] { $name }՝ համազարկ։
    }
sea-list = { $label }՝ { $items }։
sea-missed = վրիպում։
sea-hit = խոցված է։
sea-sank = խորտակվեց { $size } վանդականոց նավ։
sea-theirFleetSunk = Դուք խորտակեցիք ամբողջ նավատորմը։
sea-yourFleetSunk = Ձեր ամբողջ նավատորմը խորտակված է։
sea-fleetSunk = { $name }՝ ամբողջ նավատորմը խորտակված է։

sea-refusals-wrong_fleet = Սրանք այս նավատորմի նավերը չեն։
sea-refusals-off_sea = Նավը դուրս կգա ծովի եզրից։
sea-refusals-overlap = Նավը կծածկի մեկ այլ նավ։
sea-refusals-touching = Նավերը չեն կարող հպվել նույնիսկ անկյունով։
sea-refusals-wrong_count = Համազարկին պետք է մեկական տարբեր վանդակ ամեն արկի համար։
sea-refusals-already_shot = Այդ վանդակին արդեն կրակել եք։ Ընտրեք ուրիշը։
sea-refusals-dotted = Խորտակված նավի կողքին նավ չի լինում։ Ընտրեք այլ վանդակ։
sea-refusals-still_placing = Կրակել կարելի է, երբ երկու նավատորմն էլ պատրաստ են։
sea-refusals-already_placed = «Պատրաստ է» սեղմելուց հետո նավերը չեն տեղափոխվում։

sea-ownSea = Սա ձեր ծովն է։ Կրակեք մյուսին։

sea-figures-sunk = Խորտակած նավեր
sea-figures-shots = Կրակոցներ
sea-figures-accuracy = Դիպուկություն

sea-summary-ships = Նավեր
sea-summary-ship = { $size } վանդակ { $bow }-ից { $direction }
sea-summary-sunkAt = { $at } ({ $size } վանդակ)
sea-summary-hits = Խոցված
sea-summary-sunk = Խորտակված
sea-summary-misses = Վրիպումներ

## House rules

sea-house-sea = Ծով
sea-house-touching = Նավերը կարող են հպվել
sea-house-mayTouch = Նավերը կարող են հպվել։
sea-house-mayNotTouch = Նավերը չեն կարող հպվել իրար։
sea-house-shots = Կրակոց մեկ քայլում

sea-house-salvos-off-label = Մեկ
sea-house-salvos-three-label = Երեք
sea-house-salvos-three-hint = Համազարկ՝ ընտրում եք երեք վանդակ և կրակում միանգամից։
sea-house-salvos-ships_afloat-label = Ըստ նավերի
sea-house-salvos-ships_afloat-hint = Համազարկ՝ մեկ վանդակ ձեր յուրաքանչյուր մնացած նավի համար։

sea-house-ofSize = { $size } վանդականոց նավեր՝
sea-house-fewer = Հանել { $size } վանդականոց նավ
sea-house-more = Ավելացնել { $size } վանդականոց նավ
sea-house-tooBig = Նավերը չեն տեղավորվում։
sea-house-tooTight = Նավերը հազիվ են տեղավորվում։
sea-house-remedy = Մեծացրեք ծովը կամ նավ հանեք։
sea-house-done = Պահել

sea-hint =
    { $count ->
        [1] Փորձեք { $cells }։ Դիպչելու շանսը { $percent }% է։
       *[other] Փորձեք { $cells }։
    }
