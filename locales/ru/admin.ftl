admin-title = Управление
admin-signedOut = В этом браузере вход больше не действует.
admin-gone = Этого на сайте больше нет.

## Signing in

admin-signIn-text = Эта ссылка позволит одному браузеру видеть жалобы и чат и удалять игры. Откройте её на устройстве, которым пользуетесь только вы.
admin-signIn-action = Войти в этом браузере
admin-signIn-spent = Ссылка уже использована, или ей больше 15 минут.
admin-signIn-how = Эта страница для владельца сайта. Чтобы войти, выполните на сервере эту команду и откройте ссылку, которую она выведет.
admin-signIn-paste = Или вставьте ссылку сюда

## Reports

admin-reports-title = Жалобы
admin-reports-open =
    { $count ->
        [0] Новых жалоб нет.
        [one] Ждёт { $count } жалоба.
        [few] Ждут { $count } жалобы.
       *[other] Ждут { $count } жалоб.
    }
admin-reports-newest = Показаны самые новые: { $count }.
admin-reports-handled = Недавно рассмотрены ({ $count })
admin-reports-by = Жалуется: { $who }
admin-reports-mark = Отметить рассмотренной
admin-reports-reopen = Открыть снова
admin-alerts-switch = Уведомлять о новых жалобах
admin-alerts-homeScreen = iPhone и iPad уведомляют только с экрана «Домой». Нажмите «Поделиться», затем «На экран „Домой“» и откройте Чаутари оттуда. Сюда ведёт страница «О сайте».

## A match or a tournament

admin-kind-room = Матч
admin-kind-tournament = Турнир
admin-kind-group = Группа
admin-who-host = Хозяин
admin-who-guest = Гость
admin-who-dismissed = Прежний гость, удалён
admin-who-title = Название
admin-who-player = Игрок
admin-noName = Без имени
admin-chat = Чат
admin-cleared = игрокам больше не видно
admin-expired = Самого матча уже нет.
admin-blank = Стереть имя
admin-delete-title = Удалить
admin-delete-action = Удалить навсегда
admin-delete-room = Матч, его чат и жалобы на него удалятся для всех. Если хотите заблокировать игрока, сделайте это сначала.
admin-delete-group = Группа, список участников и таблица удалятся для всех, а её турниры завершатся. Каждая игра останется у двух её игроков.
admin-delete-tournament = Турнир и все его партии удалятся для всех.
admin-find-title = Найти матч, турнир или группу
admin-find-paste = Введите ссылку или код либо выберите из недавних
admin-find-action = Найти
admin-find-unreadable = Это не ссылка на матч, турнир или группу и не код.
admin-find-back = К списку

## Bans

admin-ban-title = Заблокированные адреса
admin-ban-action = Заблокировать на неделю
admin-ban-lift = Разблокировать
admin-ban-until = До { $date }
admin-ban-noAddress = Адреса для блокировки нет. Каждый хранится 14 дней.
admin-ban-own = Не заблокирован: у вас тот же адрес, так что он может быть общим для всей школы или принадлежать прокси. Чтобы всё же заблокировать, выполните «chautari admin ban».
admin-ban-shared = Не заблокирован: это может быть адрес прокси, и тогда доступ закроется всем. Если вы уверены, что это не так, выполните «chautari admin ban».

## Health

admin-health-title = Состояние
admin-health-well = В порядке.
admin-health-unwell = Нужно проверить.
admin-backups-title = Резервные копии
admin-backups-last =
    Последняя: { $when }. В папке { $folder } { $count ->
        [one] хранится { $count } копия
        [few] хранятся { $count } копии
       *[other] хранится { $count } копий
    }.
admin-backups-none = Пока ни одной.
admin-backups-failed = Последняя попытка не удалась: { $error }.
admin-backups-off = Они отключены флагом --backups.
admin-backups-postgres = Этот сервер не делает копий PostgreSQL. Используйте pg_dump или средства вашего провайдера.
admin-backups-download = Скачать копию
admin-backups-private = В ней все игры, имена и сообщения, поэтому никому её не давайте.
admin-disk-title = Диск
admin-disk-free = Свободно: { $size }.
admin-disk-used = База данных занимает { $size }.
admin-disk-low = Место заканчивается.
admin-disk-full = Никто не может начать игру: диск почти заполнен или база данных близка к --max-database-size.
admin-https-title = Сертификат
admin-https-until = Действует до { $date }
admin-https-waiting = Его пока нет.
admin-https-failed = Не удалось продлить: { $error }.
admin-https-proxy = Им занимается прокси перед этим сервером.
admin-https-none = Страница открыта по обычному HTTP, поэтому по этому адресу не работают уведомления и игра без сети.
admin-push-title = Уведомления
admin-push-off = Они отключены флагом --push.
admin-push-none = С запуска сервера не отправлено ни одного.
admin-push-delivered = Последнее отправлено: { $when }.
admin-push-failed = Последнее не дошло ({ $when }): { $error }
admin-push-noContact = Устройства Apple могут их не получать, пока вы не укажете свою почту как контакт сайта.
admin-addresses-title = Адреса посетителей
admin-addresses-direct = Прокси не замечен. Ваш адрес виден как { $address }.
admin-addresses-forwarded = Прокси передаёт их верно. Ваш адрес: { $address }.
admin-addresses-untrusted_proxy = Посетители приходят через прокси, которого нет в --trusted-proxies, поэтому лимиты у них общие и заблокировать их нельзя. Ваш адрес виден как { $address }.
admin-addresses-not_forwarded = Ваш адрес виден как { $address }, а это адрес доверенного прокси. Если вы зашли через него, он не передаёт адреса: проверьте его настройки и --client-address-header.

## Use

admin-use-title = Посещаемость
admin-use-month = В этом месяце игроков: { $players }, начато матчей: { $matches }.
admin-use-chart = По дням
admin-use-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
admin-use-players = Игроки
admin-use-matches = Матчи
admin-use-tournaments = Турниры
admin-use-groups = Группы
admin-use-method = Матч учитывается с первого хода, а игрок — раз в день и раз в месяц. Игры с ботом и на одном устройстве обычно остаются в браузере и не учитываются. Дни считаются по UTC.

## The coach

admin-coach-title = Тренер по баг-чалу
admin-coach-exact = Игра просчитана целиком, поэтому тренер и бот-эксперт точны.
admin-coach-guesses = Пока козы выставляются, тренер и бот-эксперт оценивают примерно. Если просчитать всю игру, они станут точными.
admin-coach-cost = Это навсегда займёт 900 МБ на диске и 1,1 ГБ памяти на время расчёта: несколько минут, а на слабой машине дольше. Играть при этом можно.
admin-coach-action = Просчитать всю игру
admin-coach-solving = Идёт расчёт: { $percent }%. Страницу можно закрыть.
admin-coach-failed = Последняя попытка не удалась: { $error }.
admin-coach-disk = Для этого на диске нужно освободить ещё { $size }.
admin-coach-memory = Для этого на сервере мало свободной памяти. Можно выполнить «chautari solve --whole» на другом компьютере и положить полученный файл рядом с базой данных.
admin-coach-nodes = Каждому узлу нужна своя копия. Здесь показан тот, который ответил.

## Browsers

admin-browsers-title = Браузеры, где выполнен вход
admin-browsers-unknown = Браузер
admin-browsers-this = Этот.
admin-browsers-seen = Последний раз: { $when }.
admin-browsers-since = Вход: { $date }
admin-browsers-notified = Получает уведомления о жалобах.
admin-browsers-signOut = Выйти
