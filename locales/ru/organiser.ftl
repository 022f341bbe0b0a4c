signpost-title = Как присоединиться
signpost-open = Откройте
signpost-type = и введите код

names-label = Имена: вставьте список или введите по одному в строке
names-check = Проверить список
names-action =
    { $count ->
        [one] Добавить { $count } игрока
       *[other] Добавить { $count } игроков
    }
names-unclear = «{ $line }» — это один человек?
names-one = В строке один человек
names-several = Несколько человек
names-long = «{ $name }» — слишком длинное имя.
names-taken = Это имя уже занято. Добавьте фамилию или букву.
names-blank = Сначала введите имя.

picker-all = Отметить всех
picker-none = Снять отметки

organiser-yourName = Ваше имя
organiser-name = Имя
organiser-rename = Изменить
organiser-manage = Изменить участника: { $name }
organiser-here = здесь
organiser-rank = Место
organiser-game = Игра
organiser-untitled = Турнир: { $game }
