group-new-title = Создать группу
group-new-intro = Одна ссылка, по которой играет семья, кружок или класс, и таблица: кто впереди.
group-new-name = Название группы
group-new-example = Воскресный клуб
group-new-you = Ваше имя, если вы тоже играете
group-new-class = Это класс, который я веду
group-new-classHint = Чат выключен, а каждому ученику можно распечатать карточку.
group-new-action = Создать группу
group-new-once = Только на один раз?

group-after-intro = Играйте снова без ссылок и смотрите, кто впереди.
group-after-sent = { $name } получит приглашение в чате этой игры.

group-outside-about = Здесь участники вызывают друг друга на игру и ведут таблицу. Ваше имя в ней видят только они.
group-outside-gone = Вы больше не в этой группе.
group-outside-again = Вступить снова
group-outside-wrongLink = Эта личная ссылка больше не действует. Попросите новую у организатора.
group-outside-before = Уже в группе на другом устройстве?
group-join-taken = Это имя в группе уже есть. Если это вы, добавьте это устройство с того, где вы вступали, или попросите карточку у организатора. Если нет, добавьте букву фамилии.
group-join-too = Тоже играть в группе

group-missing-title = Такой группы нет
group-missing-text = Возможно, организатор её удалил или ссылка обрезана. Ваши игры остаются у вас.

group-size =
    { $count ->
        [0] Участников пока нет
        [one] { $count } участник
        [few] { $count } участника
       *[other] { $count } участников
    }
group-othersHere = сейчас здесь: { $count }
group-organiser = Организатор
group-former = Бывший участник
group-invite = Пригласить
group-gather = Отправьте ссылку остальным или дайте её отсканировать. Теперь это постоянная ссылка группы.
group-closed = Никто не сможет вступить, пока организатор не разрешит это в меню группы.
group-all = Показать все ({ $count })
group-fewer = Свернуть
group-live = Онлайн, { $clock }
group-noClock = Без часов
group-noticesNo = Уведомления не нужны

## Challenges

group-bench-title = Вызвать на игру
group-bench-anyone = Любого
group-bench-find = Найти участника
group-bench-nobody = С таким именем никого нет.
group-bench-more = И ещё { $count }: ищите по имени.

group-challenge-title = Вызвать: { $name }
group-challenge-open = Вызвать любого
group-challenge-first = С вами сыграет тот, кто первым примет вызов.
group-challenge-here = Сейчас здесь.
group-challenge-away = Сейчас не здесь, но вызов подождёт.
group-challenge-live = Играть сейчас
group-challenge-slow = По ходу в день
group-challenge-slowHint = Каждый ходит, когда есть время
group-challenge-more = Часы и правила
group-challenge-clock = Часы для игры сейчас

group-pending = Ваши вызовы и игры
group-challenges-toYou = { $name } вызывает вас
group-challenges-open = { $name } сыграет с любым
group-challenges-own = Ваш вызов: { $name }
group-challenges-ownOpen = Ваш открытый вызов
group-challenges-others = Вызов: { $one } → { $other }
group-withdraw = Отозвать вызов
group-notNow = Не сейчас
group-toStart = Можно начинать
group-yourMove = Ваш ход
group-theirMove = Ход соперника

group-awaiting-named = Ждём, что ответит { $name }
group-awaiting-sent = Ваш вызов отправлен
group-awaiting-live = Он действует час. Часы пойдут, когда вы оба будете здесь.
group-awaiting-slow = Он действует неделю, так что ждать здесь не нужно.

group-unanswered-declined = { $name } отклоняет ваш вызов
group-unanswered-declinedUnnamed = Ваш вызов отклонён
group-unanswered-lapsed = На ваш вызов не ответили вовремя
group-gone-own = Игры не было, и ничего не засчитано.
group-gone-title = Этого вызова больше нет
group-gone-text = Его отозвали, отклонили или его срок истёк.
group-notYours-title = Этот вызов не для вас
group-notYours-text = Он сделан в группе. Если он всё же для вас, откройте его на устройстве, с которого вы в неё вступили.

## Games and the table

group-inPlay = Идут сейчас
group-recent = Последние игры
group-versus = { $one } и { $other }
group-beat = { $one } побеждает, соперник — { $other }
group-drew = { $one } и { $other }: ничья
group-inPerson = очно

group-table = Таблица
group-members = Участники
group-period = Период
group-periods-month = Этот месяц
group-periods-year = Этот год
group-periods-all = Всё время
group-rating = Рейтинг
group-results-won = Победа
group-results-drawn = Ничья
group-results-lost = Поражение
group-letters-won = В
group-letters-drawn = Н
group-letters-lost = П
group-noResults = Таблица появится после первой законченной игры.
group-provisional = Рейтинг со знаком «?» посчитан всего по нескольким играм.
group-ratingsHidden = Рейтинг видят только организаторы.

group-member-gone = Этого участника больше нет в группе
group-member-noGames = Законченных игр пока нет.
group-member-chart = Как менялся рейтинг
group-member-against = Счёт с соперниками
group-member-games = Игры
group-member-gamesWith = Игры с соперником: { $name }
group-member-earlier = Более ранние игры

## In charge

group-settings-title = Меню группы
group-settings-open = Принимать новых участников
group-settings-ratings = Показывать рейтинг
group-settings-chat = Чат в играх
group-settings-delete-action = Удалить группу
group-settings-delete-question = Удалить группу навсегда?
group-settings-delete-consequence = Список участников, таблица и ссылка исчезнут для всех. Каждая игра останется у двух её игроков. Карточки учеников перестанут действовать. Отменить это нельзя.

group-organisers-title = Ещё один организатор
group-organisers-how = Чтобы выбрать участника, нажмите на имя в таблице, а затем на карандаш. Если человека ещё нет в группе, введите его имя.
group-organisers-link = Создать ссылку
group-organisers-linkHint = Кто откроет эту ссылку, сможет вести группу. Больше никому её не давайте. Он сможет и удалить группу.

group-manage-appoint-action = Сделать организатором
group-manage-appoint-question = { $name } станет организатором?
group-manage-appoint-consequence = Организатор может переименовывать и исключать участников, менять настройки и удалить группу.
group-manage-dismiss-action = Убрать из организаторов
group-manage-dismiss-question = { $name } больше не будет организатором?
group-manage-dismiss-consequence = Участник останется в группе.
group-manage-remove-action = Исключить из группы
group-manage-remove-question = { $name }: исключить из группы?
group-manage-remove-consequence = Имя будет стёрто, а идущие игры прерваны. Результаты соперников сохранятся. Карточка ученика, если она есть, перестанет действовать. Чтобы нельзя было вступить заново, закройте приём участников в меню группы. В идущей партии турнира засчитается поражение.

group-leave-action = Покинуть группу
group-leave-question = Покинуть группу?
group-leave-consequence = Вас уберут из таблицы, а в идущих играх засчитают поражение.
group-leave-founder = Вы останетесь её организатором.
group-leave-erase = Убрать моё имя и из моих игр
group-leave-kept = Если вступите снова, ваши результаты вернутся.
group-leave-erased = Если вступите снова, начнёте с нуля.

group-refusals-title_blank = Дайте группе название.
group-refusals-entry_closed = Сейчас группа не принимает новых участников. Впустить вас может организатор.
group-refusals-group_full = В группе нет мест. Организатор может освободить место или создать ещё одну.
group-refusals-no_such_member = Этого участника больше нет в группе.
group-refusals-too_many_challenges = Слишком много вызовов ждут ответа. Отзовите часть своих или повторите позже.
group-refusals-too_many_assignments = Заданий уже слишком много. Сначала уберите одно со страницы группы.
group-refusals-tournament_full = В этом турнире нет мест.
group-refusals-room_full = Вызов приняли раньше вас.
group-refusals-not_found = Этого здесь больше нет.
group-refusals-bad_token = В этой группе вы больше не можете этого делать.
