## Notifications

notification-joined = Соперник в игре.
notification-turn = Ваш ход
notification-low_time = Ваше время истекает.
notification-round_ended = Партия окончена.
notification-draw = Предлагает ничью.
notification-takeback = Просит вернуть ход.
notification-next_round = Ждёт следующую партию.
notification-rematch = Предлагает реванш.

## A page whose scripts did not start

start-failed = Страница загрузилась не полностью. Проверьте связь и попробуйте снова.
start-tooOld = Этот браузер слишком старый. Обновите его или откройте один из этих: { $browsers }.
