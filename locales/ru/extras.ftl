## Your games, on the home page

myGames-title = Ваши игры
myGames-groups = Ваши группы

myGames-standings-yourTurn = Ваш ход
myGames-standings-draw = Предлагает ничью
myGames-standings-takeback = Просит вернуть ход
myGames-standings-next_round = Ждёт новой партии
myGames-standings-rematch = Предлагает реванш
myGames-standings-betweenRounds = Между партиями
myGames-standings-shared = На этом устройстве
myGames-standings-theirTurn = Ход соперника
myGames-standings-invited = Ждём друга
myGames-standings-seeking = Ждём соперника
myGames-standings-finished = Окончена

myGames-won = Победа
myGames-lost = Поражение
myGames-drawn = Ничья
myGames-calledOff = Без результата
myGames-score = { $near }:{ $far }
myGames-justNow = только что

myGames-ago-minutes = { $count } мин назад
myGames-ago-hours =
    { $count ->
        [one] { $count } час назад
        [many] { $count } часов назад
       *[other] { $count } часа назад
    }
myGames-ago-days =
    { $count ->
        [one] { $count } день назад
        [many] { $count } дней назад
       *[other] { $count } дня назад
    }

myGames-tournament-open = Ещё не начался
myGames-tournament-playing = Идёт
myGames-tournament-over = Завершён
myGames-tournament-rank = Место { $rank } из { $players }
myGames-tournament-organiser = Вы организатор

myGames-left = осталось { $time }
myGames-past = Прошлые игры
myGames-stale = Сервер недоступен, поэтому список мог устареть. Он обновится сам.
myGames-unread = Новое сообщение
myGames-all = Показать все ({ $count })
myGames-fewer = Свернуть
myGames-remove = Убрать из списка: { $game }
myGames-hidden = Скрыто до хода друга
myGames-removed = Убрано
myGames-undo = Вернуть

## Preferences

preferences-aimFirst = Сначала целиться
preferences-aimHint = В «Морском бое» первое касание отмечает клетку, второе стреляет.
preferences-pace = Темп ботов

preferences-paces-slow = Медленно
preferences-paces-normal = Обычно
preferences-paces-fast = Быстро

preferences-theme = Тема

preferences-themes-auto = Авто
preferences-themes-light = Светлая
preferences-themes-dark = Тёмная

## Notifications

push-obstacles-plainHttp = Уведомления выключены: браузеры разрешают их только по HTTPS, а этот сайт работает по обычному HTTP.
push-obstacles-serverOff = Владелец этого сервера выключил уведомления.
push-obstacles-inApp = Браузер внутри этого приложения не умеет уведомлять. Откройте страницу в Safari и включите уведомления там.
push-obstacles-homeScreen = iPhone и iPad уведомляют только с экрана «Домой». Нажмите «Поделиться», затем «На экран „Домой“» и откройте Чаутари оттуда. Если игр там нет, выберите здесь «Добавить устройство» и вставьте ссылку там в поле «Есть код?».
push-obstacles-unsupported = Этот браузер не показывает уведомлений. Если он внутри мессенджера, продолжите в обычном браузере.

push-instead = После хода вы с другом можете отправлять друг другу это напоминание.
push-label = Напоминание
push-reminder = Твой ход: { $link }

## About this site, reports and the password

about-name = Чаутари — каменная скамья под деревом, где в Непале отдыхают, встречаются и играют.
about-runs = Сайт работает на Chautari, свободной программе для игры с друзьями. Здесь нет учётных записей, рекламы и слежки.
about-contact = Кто ведёт сайт
about-noContact = Владелец сайта не указал, как с ним связаться.
about-kept = Что хранит сервер
about-matches = Матч или турнир, с именами и чатом
about-invites = Приглашение, которое никто не принял
about-addresses = Интернет-адрес каждого игрока, чтобы грубияну можно было закрыть доступ
about-handledReports = Жалоба на матч, с именами и чатом, после её рассмотрения
about-admin = Вход для владельца сайта
about-backups = Всё удалённое — в ежедневных резервных копиях
about-copies = Срок идёт с последнего изменения; дни, когда сервер был выключен, могут не учитываться. Владелец сайта может хранить свои резервные копии дольше.
about-forEver = Пока не удалят
about-device = Когда вы начинаете играть, браузер сохраняет секретный ключ, а его копию — в одном cookie. Под этим ключом сервер хранит ваше имя, список ваших игр, что вы прочли и решили, ваши устройства и адреса для их уведомлений. Всё это можно скачать или стереть на странице «Вы и ваши устройства».
about-who = Смотреть матч может любой, у кого есть ссылка. Чат видят только игроки и владелец сайта. Заблокированный адрес хранится до конца блокировки.
about-whoInTournament = Ссылка на партию не показывает, из какого она турнира. Любой, у кого есть ссылка или код турнира, видит все его имена и партии.

report-explanation = Владелец сайта увидит имена и чат этого матча и интернет-адреса игроков. Соперник об этом не узнает.
report-label = Что случилось? (необязательно)
report-send = Отправить жалобу
report-sent = Спасибо. Жалоба отправлена.
report-apart = В этом браузере этот игрок вам больше не попадётся.

password-title = Нужен пароль
password-explanation = Чтобы начать игру на этом сайте, нужен пароль. Приглашённым друзьям он не нужен.
password-label = Пароль
password-wrong = Пароль не подошёл.
password-send = Продолжить

## Playing a stranger

strangers-looking = Ищем соперника…
strangers-terms = Сейчас больше никто не ждёт. Кто придёт следующим, сыграет с вами одну обычную партию с часами: { $game }.
strangers-bot = Пока сыграть с ботом
strangers-givesWay = Когда придёт человек, бот уступит место.
strangers-stop = Прекратить поиск
strangers-meanwhile = Вы играете с ботом, пока не придёт человек.
strangers-found = Соперник найден.

strangers-name-label = Имя для незнакомцев (необязательно)
strangers-name-use = Выбрать это имя
strangers-name-drop = Играть без имени
strangers-name-none = Соперник не увидит имени.
strangers-name-shown = Соперник увидит имя: { $name }.

strangers-off-title = Здесь не играют с незнакомцами
strangers-off-text = Владелец сервера это отключил. Можно пригласить друга или сыграть с ботом.

strangers-allow-chat = Разрешить любые сообщения
strangers-allow-takeback = Разрешить возврат хода

strangers-takesBoth = Нужно согласие обоих.
strangers-allows = { $name } разрешает это.
strangers-notYet = { $name } пока не разрешает это.

## Joining with a code

code-title = Вход по коду
code-unknown = С таким кодом свободного места нет. Проверьте шесть латинских букв и цифр. Если всё верно, место занято или турнир окончен.
code-tooMany = Из этой сети пришло слишком много неверных кодов. Подождите немного или откройте ссылку.

## Sharing a match that was played on a device

upload-explanation = Этот матч есть только на этом устройстве. Чтобы поделиться, отправьте его на сервер вместе с именами игроков. Тогда его увидит любой, у кого есть ссылка.
upload-upload = Отправить и получить ссылку
upload-unfinished = Этот матч есть только на этом устройстве. Поделиться им можно, когда закончатся все партии.
upload-done = Матч увидит любой, у кого есть эта ссылка.
upload-link = Ссылка на повтор

## Lessons and puzzles, in any game

exercise-feedback-wrong = Не то.
exercise-feedback-right = Верно.
exercise-feedback-solved = Отлично!

exercise-reveal = Показать
exercise-skip = Пропустить

exercise-lesson-step = Урок, шаг { $number } из { $steps }
exercise-lesson-next = Дальше
exercise-lesson-leave = Выйти из урока
exercise-lesson-finished = Теперь можно играть

exercise-puzzles-daily = Задача дня
exercise-puzzles-dailyWaits = Сегодня она одна для всех.
exercise-puzzles-dailySolved = Решена. Завтра будет новая.
exercise-puzzles-numbered = Задача { $number }
exercise-puzzles-theme = Тема
exercise-puzzles-anyTheme = Любая
exercise-puzzles-difficulty = Сложность
exercise-puzzles-difficulties =
    Лёгкая
    Средняя
    Трудная
exercise-puzzles-solved = Решено: { $solved } из { $all }
exercise-puzzles-notCounted = После трёх ошибок или показанного ответа задача не засчитывается.
exercise-puzzles-start = Решать
exercise-puzzles-again = Решить заново
exercise-toGroup = К группе
exercise-puzzles-next = Следующая
exercise-puzzles-share = Поделиться задачей
exercise-puzzles-link = Ссылка на задачу
