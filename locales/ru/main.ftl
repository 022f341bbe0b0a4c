site-name = Чаутари
site-about = О сайте
site-tagline = Отправьте ссылку и играйте сразу. Без регистрации.

common-language = Язык
common-preferences = Настройки
common-close = Закрыть
common-cancel = Отмена
common-loading = Минутку…
common-failed = Не получилось
common-retry = Попробовать снова
common-newGame = Новая игра
common-yourName = Ваше имя (необязательно)

home-greeting = Присядьте, сыграем
home-start-friend = Позвать друга
home-start-bot = Играть с ботом

player-page = Вы и ваши устройства
player-switch = Сменить игрока
player-notYou = Это не вы?
player-removed = Это устройство убрали из ваших, поэтому ваших игр на нём больше нет. Новая ссылка или карточка восстановления добавит его снова, если игрока не стёрли.

name-title = Имена
name-change = Изменить имя
name-add = Указать имя
name-whoFor = Для кого это?
name-for = Кому: { $label }
name-label = Для кого приглашение (видно только вам)
name-save = Сохранить

call-title = Вас ждут в игре
call-turn = Ваш ход
call-offer = Предложение ждёт ответа
call-rematch = Вам предлагают реванш
call-rematchOn = Ваш реванш начался
call-tournament = Идёт ваша партия в турнире
call-challenge = Вас вызывают на игру
call-openChallenge = Открытый вызов
call-accepted = Ваш вызов принят
call-later = Позже

push-title = Уведомления
push-notify = Уведомлять, когда меня нет
push-remind = Напомнить другу
push-failed = В этом браузере не удалось включить уведомления.

setup-whoPlays = Кто играет
setup-opponents-bot = С ботом
setup-opponents-local = Вдвоём на устройстве
setup-opponents-friend = С другом по сети
setup-level = Уровень
setup-names-0 = Имя (необязательно)
setup-names-1 = Второе имя
setup-rounds = Число партий
setup-roundCount =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }
setup-usualRules = Обычные, одна партия
setup-howToPlay = Как играть
setup-otherClock = Другие
setup-perMove = Время на каждый ход
setup-clock = Часы
setup-noClock = Нет
setup-custom = Свои
setup-minutesEach = Минут каждому
setup-increment = Секунд за ход
setup-eachMove = { $time } на каждый ход
setup-spans-seconds =
    { $count ->
        [one] { $count } секунда
        [many] { $count } секунд
       *[other] { $count } секунды
    }
setup-spans-minutes =
    { $count ->
        [one] { $count } минута
        [many] { $count } минут
       *[other] { $count } минуты
    }
setup-spans-hours =
    { $count ->
        [one] { $count } час
        [many] { $count } часов
       *[other] { $count } часа
    }
setup-spans-days =
    { $count ->
        [one] { $count } день
        [many] { $count } дней
       *[other] { $count } дня
    }
setup-spans-weeks =
    { $count ->
        [one] { $count } неделя
        [many] { $count } недель
       *[other] { $count } недели
    }
setup-timeControl =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    } каждому и { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    } за ход
setup-play = Играть
setup-watchBots = Посмотреть на ботов

ways-tournament = Провести турнир
ways-group = Создать группу или турнир
ways-toGroup = К группе
ways-toTournament = К турниру
ways-anyone = Случайный соперник
ways-waiting = Кто-то ждёт
ways-code = Есть код?
ways-go = Открыть
ways-inviteCode = Код

levels-easy = Лёгкий
levels-medium = Средний
levels-hard = Трудный
levels-expert = Эксперт
level-numbered = Уровень { $strength }
level-named = Уровень { $strength } ({ $name })
level-follows = По моим результатам
level-now = Сейчас { $strength } из { $top }.
level-nowBySide = { $oneSide }: { $one }, { $otherSide }: { $other }.
level-how = Победа повышает уровень, поражение понижает.

rules-link = Правила
rules-title = Как играть в «{ $game }»

learn-lesson = Урок
learn-lessons = Уроки
learn-practice = Тренировка
learn-puzzles = Задачи
learn-analysis = Анализ
learn-decline = Урок не нужен
learn-offer = Впервые здесь? Пройдите урок за пять минут

missing-local-title = Эта игра на другом устройстве
missing-local-text = Она хранится только в браузере, где её играли. Когда она закончится, ею можно поделиться из повтора.
missing-room-title = Такой игры нет
missing-room-text = Возможно, ссылка обрезана или срок игры истёк. Попросите ссылку ещё раз или начните новую игру.
missing-page-title = Такой страницы нет
missing-page-text = По этому адресу пусто, зато скамья свободна.

link-copy = Копировать
link-copied = Скопировано
link-notCopied = Скопируйте вручную
link-share = Отправить
link-qr = QR-код
link-computerOnly = Ссылка откроется только на этом компьютере.
link-networkOnly = Ссылка откроется только в этой сети.
link-useLan = Взять адрес в сети: { $address }
link-further = Как разместить сервер
link-guide = Чтобы друг зашёл издалека, серверу нужен публичный адрес: проброшенный порт, туннель или арендованная машина. Укажите этот адрес при запуске в --public-url. Каждый способ описан в руководстве docs/hosting.md в исходном коде Чаутари.

invite-title = Отправьте ссылку другу
invite-link = Ссылка-приглашение
invite-scan = Отсканируйте и играйте

visitor-invitation = { $host } зовёт вас сыграть в «{ $game }»
visitor-invitationUnnamed = Друг зовёт вас сыграть в «{ $game }»
visitor-join = Присоединиться
visitor-watch = Смотреть
visitor-terms = В этом матче
visitor-start = Начало
visitor-setPosition = Заданная позиция
visitor-side = Ваша сторона

table-thisRound = Идёт партия { $round }.
table-player = Игрок { $number }
table-bot = Бот
table-you = Вы
table-online = в сети
table-away = не в сети
table-round = Партия { $round } из { $rounds }
table-score = Счёт
table-watchers =
    { $count ->
        [one] { $count } зритель
        [few] { $count } зрителя
       *[other] { $count } зрителей
    }
table-result = Итог
table-tally = Матчи: { $score }
table-progress = { $label }: { $done } из { $of }
table-units-day = { $count }д
table-units-hour = { $count }ч
table-timeLeft = Ваше время на исходе: осталось { $time }.

bots-easy = Титра
bots-medium = Майна
bots-hard = Данфе
bots-expert = Гаруда

status-waiting = Ждём вашего друга
status-waitingForGuest = Ждём второго игрока
status-yourTurn = Ваш ход
status-turn = Ходит { $name }
verdict-only-won = Вы победили!
verdict-only-lost = Вы проиграли
verdict-only-named = Побеждает { $name }
verdict-only-drawn = Ничья
verdict-round-won = Вы выиграли партию
verdict-round-lost = Вы проиграли партию
verdict-round-named = Партию выигрывает { $name }
verdict-round-drawn = В партии ничья
verdict-match-won = Вы выиграли матч!
verdict-match-lost = Вы проиграли матч
verdict-match-named = Матч выигрывает { $name }
verdict-match-drawn = В матче ничья
status-calledOff = Матч не доигран

endings-resignation =
    { $who ->
        [you] Вы сдались.
       *[other] { $name } сдаётся.
    }
endings-timeout =
    { $who ->
        [you] Ваше время вышло.
       *[other] { $name }: время вышло.
    }
endings-left =
    { $who ->
        [you] Вы покинули матч.
       *[other] { $name } покидает матч.
    }
endings-agreement = Оба согласились на ничью.
endings-lastRound =
    { $who ->
        [you] Последняя партия за вами.
       *[other] Последнюю партию выигрывает { $name }.
    }
endings-leftAhead =
    { $who ->
        [you] Вы ушли, уже выиграв матч.
       *[other] { $name } уходит, уже выиграв матч.
    }
endings-abandoned =
    { $who ->
        [you] Вас слишком долго не было.
       *[other] { $name } слишком долго не в сети.
    }
endings-removed =
    { $who ->
        [you] Организатор исключил вас из турнира.
       *[other] { $name } выбывает из турнира по решению организатора.
    }
endings-adjudication = Результат внёс организатор.
endings-unfinished = Игру прекратили.
endings-decided = { $why } Исход матча был уже решён.

news-joined = { $name } в игре.
news-away = { $name } не в сети.
news-declined = { $name } отказывается.
news-watching = Вы зритель.
news-yourSeat = Это ваша игра?
news-seatHelp = Ваши игры — в том браузере, где вы их начали, возможно, во встроенном браузере мессенджера. Откройте игру там, выберите в меню «Продолжить на другом устройстве» и откройте эту ссылку здесь. Подойдёт и карточка восстановления.
news-keepCard = Создать карточку восстановления
news-wrongLink = Эта личная ссылка не подходит к этой игре.
news-unsaved = Этот браузер не запомнит ваше место.
news-withdrawn = { $name } отзывает предложение.
news-takenBack =
    { $moves ->
        [one] Возвращён { $moves } ход.
        [many] Возвращено { $moves } ходов.
       *[other] Возвращено { $moves } хода.
    }
news-dismissed = Место снова свободно.
news-sentAway = Хозяин игры освободил ваше место.
news-beaten = Место заняли раньше вас.

absence-gone = { $name } не в игре.
absence-notBack = { $name } не возвращается.
absence-claimIn = Закончить матч можно через { $time }.
absence-goesOn = Игра продолжится сама через { $time }.
absence-win = Забрать победу
absence-finishLost = Проиграть { $score }
absence-finishDrawn = Ничья { $score }
absence-nextRoundDue = Начните следующую партию за { $time }, иначе проиграете все оставшиеся.
absence-readyDue = Нажмите «Готово» за { $time }, иначе проиграете партию.
absence-clockWaits = Часы пойдут, когда вы оба будете здесь.
absence-wrongGuest = Это не ваш друг?

moves-title = Ходы
moves-present = К текущему ходу
moves-none = Ходов пока нет.

help-hint = Совет
help-thinking = Ищем хороший ход…

curtain-pass = Устройство берёт { $name }
curtain-lookAway = { $name }, не подглядывайте.
curtain-lift = Я — { $name }

offers-make-next_round = Следующая партия
offers-make-rematch = Реванш
offers-make-draw = Ничья
offers-make-takeback = Вернуть ход
offers-received-next_round = { $name } ждёт следующую партию.
offers-received-rematch = { $name } предлагает реванш.
offers-received-draw = { $name } предлагает ничью.
offers-received-takeback =
    { $moves ->
        [one] { $name } просит вернуть { $moves } ход.
        [many] { $name } просит вернуть { $moves } ходов.
       *[other] { $name } просит вернуть { $moves } хода.
    }
offers-sent = Ждём, что ответит { $name }.
offers-accept = Принять
offers-decline = Отказаться
offers-rematchOn = Реванш начался.
offers-toRematch = К реваншу
offers-withdraw = Отозвать
offers-notAgain = Вам отказали. Спросить снова можно после следующего хода.

confirm-resign-question = Сдать партию?
confirm-resign-consequence =
    { $who ->
        [you] Вам засчитают поражение.
       *[other] { $name } получит поражение.
    }
confirm-resign-action = Сдаться
confirm-leave-question = Покинуть матч?
confirm-leave-consequence =
    { $who ->
        [you] Во всех оставшихся партиях вам засчитают поражение.
       *[other] Во всех оставшихся партиях { $name } получит поражение.
    }
confirm-leave-action = Покинуть матч
confirm-draw-question = Согласны на ничью?
confirm-draw-consequence = Партия закончится без победителя.
confirm-draw-action = Согласны
confirm-who = Кто сдаётся?
confirm-callOff-question = Не доигрывать матч?
confirm-callOff-consequence = Игра закончится, а счёт останется прежним.
confirm-callOff-action = Не доигрывать
confirm-dismiss-question = Освободить место?
confirm-dismiss-consequence = { $name } потеряет место, и ссылка снова заработает. Чат будет очищен.
confirm-dismiss-action = Убрать гостя
confirm-withdraw-question = Отозвать приглашение?
confirm-withdraw-consequence = Ссылка перестанет работать, а игра исчезнет.
confirm-withdraw-action = Отозвать приглашение

menu-report = Пожаловаться
menu-title = Меню
menu-sound = Звуки
menu-notify = Уведомлять, пока вкладка скрыта
menu-notifyRefused = Браузер запрещает уведомления с этого сайта.

handoff-title = Продолжить на другом устройстве
handoff-link = Личная ссылка

typed-label = Ввести ход
typed-submit = Сделать ход
typed-describe = Описать поле
typed-unreadable = Не удалось прочитать ход. Пишите латиницей, например { $example }.

chat-title = Чат
chat-unread =
    { $count ->
        [one] { $count } новое сообщение
        [few] { $count } новых сообщения
       *[other] { $count } новых сообщений
    }
chat-message = Сообщение
chat-send = Отправить
chat-mute = Скрыть
chat-muted = Сообщения друга скрыты.
chat-empty = Это видите только вы двое и владелец сайта.
chat-older = Более ранние сообщения
chat-phrases =
    Привет!
    Удачи!
    Отличный ход!
    Ой!
    Спасибо за игру!
chat-sending = отправляется…

replay-title = Повтор
replay-ofRound = Повтор партии { $round }
replay-review = Разбор
replay-back = Вернуться к игре
replay-position = Ход { $move } из { $moves }

connection-down = Восстанавливаем связь…
connection-lastKnown = Восстанавливаем связь… Это последняя известная позиция, она могла устареть.
connection-localStuck = Сейчас эту игру не открыть. Подключитесь к сети и обновите страницу.
connection-localUnstored = Браузер не может сохранить этот матч. Играйте дальше, но если закрыть страницу, он пропадёт.
connection-needsServer = Восстанавливаем связь… Этой игре тоже нужен сервер. Ваши ходы не пропадут.
connection-busy = Восстанавливаем связь… У сервера сейчас слишком много подключений.
connection-no_upgrade = Сервер отвечает, но прокси по пути теряет заголовок Upgrade для WebSocket. Его владельцу поможет docs/hosting.md.
connection-resigning = Вы сдадитесь, как только вернётся связь.
connection-pending = Отправим, как только вернётся связь.

failures-unreachable = Сервер недоступен. Проверьте связь и попробуйте снова.
failures-unavailable = Сервер сейчас не может ничего сохранить: возможно, заполнен диск. Ничего не пропало. Повторите позже.
failures-banned = Владелец сайта на время закрыл доступ из вашей сети.
failures-needs_password = Чтобы начать здесь игру, нужен пароль сайта.
failures-rate_limited = Слишком много сразу. Немного подождите и повторите.
failures-not_found = Этой игры больше нет.
failures-room_full = Место уже заняли.
failures-illegal_move = Так ходить нельзя.
failures-bad_request = Сервер этого не принял.
failures-too_large = Это больше, чем принимает сервер.
failures-bad_token = Эта личная ссылка больше не действует. Попросите новую.
failures-not_a_player = Вы только смотрите. Чтобы играть, откройте свою личную ссылку.
failures-not_now = Сейчас этого сделать нельзя.
failures-stale = Игра уже ушла вперёд. Посмотрите ещё раз и повторите.
failures-not_your_turn = Сначала ходит соперник.

causes-reason = Ответ сервера: «{ $message }».
causes-serverFailed = Сервер сейчас не может этого сделать. Ничего не пропало. Повторите позже.
causes-storageFull = На сайте кончилось место. Начатые игры идут, но ничего нового не добавить, пока владелец его не освободит.
causes-fleet = Корабли не помещаются в этом море. В «Своих правилах» увеличьте море или уменьшите флот.
causes-heldBack = Сервер занят. Пробуем снова…

refusals-ended = Эта партия окончена.
refusals-out_of_turn = Сейчас ходить нельзя.
refusals-nothing_to_take_back = Возвращать пока нечего.

## Sea Battle: its name and settings

sea-battle-name = Морской бой
sea-battle-tagline = Спрячьте свой флот, прицельтесь и первым потопите чужой.
sea-setup-rules = Правила

sea-setup-presets-classic-label = Обычные
sea-setup-presets-quick-label = Блиц
sea-setup-presets-quick-hint = Четыре корабля в море 7×7: минуты на три.
sea-setup-presets-salvo-label = Залп
sea-setup-presets-salvo-hint = Три выстрела разом за ход.
sea-setup-presets-storm-label = Шторм
sea-setup-presets-storm-hint = Море 8×8 и по выстрелу за каждый ваш корабль на плаву.

sea-setup-houseRules = Свои правила
sea-setup-fleet = Флот

sea-setup-notebook-label = Тетрадный
sea-setup-notebook-hint = Десять кораблей, которые не касаются друг друга.

sea-setup-box-label = Настольный
sea-setup-box-hint = Пять кораблей покрупнее, им можно соприкасаться.

sea-setup-afterHit = После попадания
sea-setup-shootAgain = Ещё выстрел
sea-setup-pass = Переход хода
sea-setup-first = Кто стреляет первым
sea-setup-first-host = Я
sea-setup-first-guest = Соперник
sea-setup-first-random = Жребий

## Bagh-Chal: its name and settings

bagh-chal-name = Баг-чал
bagh-chal-tagline = Четыре тигра охотятся, двадцать коз окружают. Старинная игра Непала.
bagh-setup-repetition = Повтор позиции

bagh-setup-forbid-label = Запрещён
bagh-setup-forbid-hint = Когда все козы выставлены, повторять позицию нельзя.

bagh-setup-draw-label = Ничья
bagh-setup-draw-hint = Та же позиция в третий раз — ничья.

bagh-setup-playAs = Ваша сторона
bagh-setup-playsAs = { $name }: сторона
bagh-setup-side-goats = Козы
bagh-setup-side-tigers = Тигры
bagh-setup-side-either = Любая

## The result of a round

result-ofRound = В партии { $round }
result-winner = Победитель
result-share = Отправить картинку
result-startGroup = Создать группу
result-joinGroup = Вступить в группу
result-drawn = ничьих: { $count }
