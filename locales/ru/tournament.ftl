tournament-formats-swiss = Швейцарка
tournament-formats-arena = Арена
tournament-formats-knockout = На вылет
tournament-formats-round_robin = Круговая

tournament-hints-swiss = Все играют в каждом туре, с соперником, у которого столько же очков.
tournament-hints-arena = Кто доиграл, получает нового соперника, пока не выйдет время. Последние партии доигрываются.
tournament-hints-knockout = Проигравший выбывает. Ничья переигрывается со сменой сторон, после второй решает жребий.
tournament-hints-round_robin = Каждый играет с каждым. Не больше 20 игроков.

tournament-form-heading = Провести турнир
tournament-form-intro = Вы получите ссылку, QR-код и код для проектора. Игрокам достаточно ввести имя. Самому играть не обязательно.
tournament-form-inGroup = Для участников группы «{ $title }». Они найдут турнир на её странице, а партии пойдут в её таблицу.
tournament-form-format = Система
tournament-form-title = Название (необязательно)
tournament-form-rounds = Туров
tournament-form-minutes = Минут
tournament-form-more = Правила, перерыв и чат
tournament-form-rest = Перерыв между партиями
tournament-form-chat = Разрешить чат
tournament-form-create = Создать турнир
tournament-form-way = Как играть
tournament-form-twice = По две партии со сменой сторон

tournament-ways-live = Онлайн
tournament-ways-slow = Заочно
tournament-ways-inPerson = Очно
tournament-wayHints-slow = Игроки ходят, когда есть время. Тур длится, пока не доиграны все партии.
tournament-wayHints-inPerson = На настоящих досках или общих устройствах. Вы вставляете имена и вносите каждый результат.
tournament-wayHints-members = На настоящих досках или общих устройствах. Вы вносите каждый результат.

tournament-missing-title = Такого турнира нет
tournament-missing-text = Возможно, ссылка обрезана или срок хранения турнира истёк. Попросите ссылку у организатора ещё раз.

tournament-wrongToken = Эта личная ссылка больше не действует. Организатор может выдать новую.

tournament-progress-open = Ожидание старта
tournament-progress-over = Завершён
tournament-progress-round = Тур { $round } из { $rounds }
tournament-progress-inPlay =
    { $count ->
        [one] Идёт { $count } партия
        [few] Идут { $count } партии
       *[other] Идут { $count } партий
    }
tournament-progress-left = Осталось
tournament-progress-next = Новые партии через
tournament-progress-lastGames = Время вышло
tournament-progress-stalled = Ждём двух готовых игроков
tournament-progress-paused = Ждём возвращения: { $names }
tournament-progress-waitingFor = Ждём: { $names }
tournament-progress-byHand = Новые партии запустит организатор
tournament-progress-finishing = Это последние партии

tournament-join-members = Это турнир группы. Записаться могут её участники.
tournament-join-inGroup = Чтобы играть, откройте страницу группы и нажмите «Присоединиться».
tournament-join-too = Тоже участвовать

tournament-place-standing = Место { $rank } из { $players } · Очки: { $points }
tournament-place-entered = Вы в списке. Не закрывайте страницу: она сама откроет вашу партию.
tournament-place-waiting = Не закрывайте страницу: она сама откроет следующую партию.
tournament-place-bye = В этом туре вы без пары и получаете очко. Не закрывайте страницу.
tournament-place-playing = Ваша партия началась.
tournament-place-paused = Вы на паузе и не получите партий, пока не вернётесь.
tournament-place-out = Вы выбыли. Можно смотреть дальше.
tournament-place-left = Вы покинули турнир. Смотреть по-прежнему можно.
tournament-place-removed = Организатор исключил вас. Смотреть по-прежнему можно.
tournament-place-over = Спасибо за игру.
tournament-place-toGame = К вашей партии
tournament-place-pause = Пауза
tournament-place-resume = Вернуться в игру
tournament-place-later = Вы в списке. Ваша следующая партия появится здесь.
tournament-place-table = Стол { $table }, соперник: { $name }. Ваша сторона: { $side }.
tournament-place-against = Соперник: { $name } · { $side }
tournament-place-again = К следующему турниру

tournament-leave-action = Покинуть турнир
tournament-leave-question = Покинуть турнир?
tournament-leave-open = Ваше имя уберут из списка. Пока запись открыта, можно записаться снова.
tournament-leave-playing = В идущей партии вам засчитают поражение, а новых не будет. Прежние результаты сохранятся.

tournament-desk-title = Для организатора
tournament-desk-start = Начать
tournament-desk-next = Начать тур { $round }
tournament-desk-nextGames = Начать новые партии
tournament-desk-byHand = Начинать туры вручную
tournament-desk-finish = Завершить после этих партий
tournament-desk-entry = Запись открыта
tournament-desk-end-question = Завершить турнир сейчас?
tournament-desk-end-consequence = Идущие партии прервутся и не принесут очков. Таблица станет итоговой.
tournament-desk-end-action = Завершить

tournament-again-action = Провести ещё раз
tournament-again-names = С теми же игроками

tournament-settings-title = Настройки
tournament-settings-appoint = Добавить организатора
tournament-settings-appointed = Кто откроет эту ссылку, сможет вести турнир вместе с вами. Больше никому её не давайте.
tournament-settings-dismiss = Убрать других организаторов

tournament-add-title = Добавить игроков

tournament-members-enter = Запишите участников сейчас. Остальные могут записаться сами.
tournament-members-allIn = Все участники уже записаны.
tournament-members-action =
    { $count ->
        [one] Записать { $count } участника
        [few] Записать { $count } участников
       *[other] Записать { $count } участников
    }

tournament-result-open = Внести результат: { $first } – { $second }
tournament-result-ends = Выберите победителя или ½ для ничьей. Партия сразу закончится.
tournament-result-corrects = Выберите победителя или ½ для ничьей. Уже составленные пары не изменятся.
tournament-result-wins = Побеждает { $name }
tournament-result-draw = Ничья, ½

tournament-manage-inGroup = Изменить имя участника или выдать новую карточку можно на странице группы.
tournament-manage-resume = Снять с паузы
tournament-manage-remove-action = Исключить
tournament-manage-remove-consequence = Игроку засчитают поражение в идущей партии, а имя исчезнет со всех страниц. Пока запись открыта, можно записаться снова.
tournament-manage-reissue-action = Новая личная ссылка
tournament-manage-reissue-consequence = На случай, если игрок потерял устройство. Кто откроет новую ссылку, сразу продолжит за него, а со старого устройства играть будет нельзя.

tournament-standings-title = Таблица
tournament-standings-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }
tournament-standings-points = Очки
tournament-standings-more = и ещё { $count }
tournament-standings-scored = Очки: { $points }
tournament-standings-all = Показать всех ({ $count })
tournament-standings-entered = Один из результатов внёс организатор.

tournament-tie-buchholz = у соперников: { $points }
tournament-tie-shared = делит место
tournament-tie-explained = При равенстве очков выше тот, у чьих соперников очков больше. Тур без партии считается как соперник с вашими же очками.

tournament-statuses-paused = на паузе
tournament-statuses-out = вне игры
tournament-statuses-left = не участвует
tournament-statuses-removed = вне турнира

tournament-games-title = Партии
tournament-games-now = Сейчас
tournament-games-mine = Ваши
tournament-games-round = Тур { $round }
tournament-games-bye = без пары
tournament-games-no_show = Неявка
tournament-games-unfinished = Прервана
tournament-games-byLot = { $name } проходит по жребию
tournament-games-lot = жребий
tournament-games-entered = Внесено организатором
tournament-games-table = Стол
tournament-games-first = Первый ход
tournament-games-second = Второй ход
tournament-games-tap = Нажмите на победителя или на ½ при ничьей. Чтобы исправить результат, нажмите на верный.

tournament-bracket = Сетка
tournament-crossTable = Шахматка
tournament-print = Печать
tournament-podium = Победители
tournament-wall = Партии в прямом эфире
tournament-about = О турнире
tournament-projector = Для проектора

tournament-download-standings = Таблица (CSV)
tournament-download-games = Партии (CSV)
tournament-excel-standings = Таблица (Excel)
tournament-excel-games = Партии (Excel)

tournament-refusals-too_few = Для старта нужны два игрока.
tournament-refusals-entry_closed = Запись закрыта. Можно смотреть.
tournament-refusals-tournament_full = Мест нет: в турнире не больше 500 игроков, а в круговом — 20.
tournament-refusals-played_on = Следующий тур уже начался, поэтому этот результат изменить нельзя.
tournament-refusals-too_old = С тех пор в группе сыграно слишком много игр, поэтому этот результат изменить нельзя.
tournament-refusals-class_referee = В классе решить исход игры или прервать её могут только организаторы группы.
tournament-refusals-over = Турнир завершён.
tournament-refusals-bad_token = Это может только первый организатор, либо вашу личную ссылку заменили.
tournament-refusals-not_a_member = Записаться могут только участники группы. Можно смотреть.
tournament-refusals-too_many_tournaments = В группе слишком много турниров. Завершите один из неоконченных.
tournament-refusals-removed = Организатор исключил вас.
tournament-refusals-not_found = Этого турнира больше нет.
