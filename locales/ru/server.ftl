group-tagline = Вступайте в группу, вызывайте участников на игру и смотрите, кто впереди. Без регистрации.
match-tagline = Посмотрите ходы, а потом сыграйте сами. Без регистрации.
position-tagline = Как бы вы здесь сыграли? Попробуйте на доске. Без регистрации.
preview-live = Идёт матч
preview-result = Итог: { $score }
preview-replay = Повтор: { $score }
preview-position = Позиция
preview-puzzle = Задача { $number }

notification-report = Поступила жалоба на матч.

## Notifications

notification-joined = Соперник в игре.
notification-challenged = Вызывает вас на игру.
notification-open_challenge = Ищет соперника в вашей группе.
notification-new_game = Ваша партия в турнире началась.
notification-turn = Ваш ход
notification-low_time = Ваше время истекает.
notification-round_ended = Партия окончена.
notification-draw = Предлагает ничью.
notification-takeback = Просит вернуть ход.
notification-next_round = Ждёт следующую партию.
notification-rematch = Предлагает реванш.
notification-rematched = Реванш начался.
notification-next_round_due = Ждёт следующую партию. Начните её вовремя, иначе проиграете все оставшиеся.
notification-next_round_low_time = Ваше время истекает. Начните следующую партию, иначе проиграете все оставшиеся.

## A page whose scripts did not start

start-failed = Страница загрузилась не полностью. Проверьте связь и попробуйте снова.
start-tooOld = Этот браузер слишком старый. Обновите его или откройте один из этих: { $browsers }.

names-headings = Имя, Фамилия, ФИО, Фамилия Имя, Ученик, Ученики, Игрок, Игроки
names-totals = Итого, Всего, Среднее
