## The board

sea-yourSea = Ваше море
sea-opponentsSea = Море соперника
sea-seaOf = Море: { $name }

sea-cell-unknown = неизвестно
sea-cell-water = вода
sea-cell-ship = корабль
sea-cell-miss = мимо
sea-cell-hit = ранил
sea-cell-sunk = убил
sea-cell-dotted = пусто

sea-latestShot = Последний выстрел
sea-left = на плаву { $count }
sea-afloat =
    { $count ->
        [0] Кораблей не осталось.
       *[other] Размеры кораблей на плаву: { $sizes }.
    }
sea-placeYourShips = Расставьте корабли
sea-isPlacing = { $name } расставляет корабли
sea-howToPlace = Перетащите корабль или коснитесь его, а затем воды. Второе касание — поворот.

sea-spacing-apart = Корабли не могут касаться даже углами.
sea-spacing-touching = Корабли могут касаться, но не пересекаться.

sea-shuffle = Перемешать
sea-shuffled = Корабли расставлены заново.
sea-ready = Готово
sea-fleetReady = Ваш флот на месте.
sea-direction-across = по горизонтали
sea-direction-down = по вертикали
sea-lifted =
    { $size ->
        [1] Коснитесь воды, чтобы переставить корабль.
       *[other] Коснитесь воды, чтобы переставить, или корабля, чтобы повернуть.
    }
sea-liftFirst = Сначала коснитесь корабля, чтобы поднять его.
sea-nothingToTurn = Корабль в одну клетку поворачивать не нужно.
sea-shipLies =
    { $size ->
        [one] Корабль в { $size } клетку: { $bow }, { $direction }.
        [few] Корабль в { $size } клетки: { $bow }, { $direction }.
       *[other] Корабль в { $size } клеток: { $bow }, { $direction }.
    }
sea-fire = Огонь
sea-toPick = Выберите { $count }
sea-picked =
    { $count ->
        [0] Выберите ещё { $left }.
       *[other] Цель: { $cells }. Выберите ещё { $left }.
    }
sea-aimed = Цель: { $cells }. Коснитесь { $last } ещё раз или нажмите «Огонь».
sea-bothReady = Оба флота на месте.
sea-youFired = Ваш выстрел по { $cell }:
sea-fired = { $name } стреляет по { $cell }:
sea-salvo =
    { $who ->
        [you] Ваш залп.
       *[other] { $name } даёт залп.
    }
sea-list = { $label }: { $items }.
sea-missed = мимо.
sea-hit = ранил!
sea-sank =
    { $size ->
        [one] убил! Корабль в { $size } клетку.
        [few] убил! Корабль в { $size } клетки.
       *[other] убил! Корабль в { $size } клеток.
    }
sea-theirFleetSunk = Вы потопили весь флот.
sea-yourFleetSunk = Весь ваш флот потоплен.
sea-fleetSunk = { $name } теряет весь флот.

sea-refusals-wrong_fleet = В этом флоте другие корабли.
sea-refusals-off_sea = Корабль выйдет за край моря.
sea-refusals-overlap = Корабль наложится на другой.
sea-refusals-touching = Корабли не могут касаться даже углами.
sea-refusals-wrong_count = Для залпа нужно по клетке на каждый снаряд, без повторов.
sea-refusals-already_shot = В эту клетку уже стреляли. Выберите другую.
sea-refusals-dotted = Рядом с убитым кораблём пусто. Выберите другую клетку.
sea-refusals-still_placing = Стрелять можно, когда готовы оба флота.
sea-refusals-already_placed = После «Готово» корабли не переставляют.

sea-ownSea = Это ваше море. Стреляйте по другому.

sea-figures-sunk = Потоплено
sea-figures-shots = Выстрелов
sea-figures-accuracy = Точность

sea-summary-ships = Корабли
sea-summary-ship =
    { $size ->
        [one] в { $size } клетку { $direction } от { $bow }
        [few] в { $size } клетки { $direction } от { $bow }
       *[other] в { $size } клеток { $direction } от { $bow }
    }
sea-summary-sunkAt =
    { $size ->
        [one] { $at } (в { $size } клетку)
        [few] { $at } (в { $size } клетки)
       *[other] { $at } (в { $size } клеток)
    }
sea-summary-hits = Ранил
sea-summary-sunk = Убил
sea-summary-misses = Мимо

## House rules

sea-house-sea = Море
sea-house-touching = Корабли могут касаться
sea-house-mayTouch = Корабли могут касаться.
sea-house-mayNotTouch = Корабли не касаются друг друга.
sea-house-shots = Выстрелов за ход

sea-house-salvos-off-label = Один
sea-house-salvos-three-label = Три
sea-house-salvos-three-hint = Залп: вы выбираете три клетки и стреляете по ним разом.
sea-house-salvos-ships_afloat-label = По числу кораблей
sea-house-salvos-ships_afloat-hint = Залп: по клетке за каждый ваш корабль на плаву.

sea-house-ofSize = Кораблей длиной { $size }:
sea-house-fewer = Убрать корабль длиной { $size }
sea-house-more = Добавить корабль длиной { $size }
sea-house-tooBig = Корабли не помещаются.
sea-house-tooTight = Кораблям слишком тесно.
sea-house-remedy = Увеличьте море или уменьшите флот.
sea-house-done = Готово

sea-hint =
    { $count ->
        [1] Попробуйте { $cells }. Шанс попасть — { $percent }%.
       *[other] Попробуйте { $cells }.
    }
