## After a round against a bot. $level is "Level 3" or "Level 2 (Easy)".

ladder-up = Вы поднимаетесь: { $level }.
ladder-down = Вы опускаетесь: { $level }.
ladder-stays = Без изменений: { $level }.
ladder-own = По вашим результатам бот прежний: { $level }.
ladder-helped = Пока { $level }. Чтобы подняться, победите без советов и возврата ходов.
ladder-weakened = Этот бот ещё не полностью загрузился, поэтому играл слабее своего уровня, и победа не засчитывается.
ladder-top = Вы победили самого сильного бота.
ladder-play = Играть на уровне { $strength }
ladder-seeWhy = Где была ошибка
ladder-lesson = Может помочь урок: { $title }

## The next thing to do

practice-upNext = Что дальше
practice-next = Дальше
practice-do-lesson = Пройти урок
practice-do-mistake = Найти ход получше
practice-do-puzzle = Решить задачу
practice-do-bot = Играть с ботом
practice-ownLevel = Моя
practice-ownLevelHint = По вашим результатам в каждой теме.

practice-mistake-heading = Из вашей партии
practice-mistake-title = Найдите ход получше
practice-mistake-text = Здесь вы сыграли { $move }, и это была ошибка.
practice-mistake-moral = Так вы избегаете ошибки хода { $move }.
practice-mistake-returns = Эта задача вернётся через несколько дней.

## The progress page

progress-title = Тренировка и успехи
progress-game = Игра
progress-bots = Против ботов
progress-score = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }.
progress-beaten = Лучшая победа: { $level }.
progress-learning = Уроки и задачи
progress-count = { $done } из { $of }
progress-mistakes = Из ваших партий
progress-toSolve = Осталось решить: { $count }
progress-accuracy = Точность
progress-percent = { $percent }%
progress-latest = Последняя партия: { $percent }.
progress-averaged = Каждая точка — среднее за несколько партий.
progress-means-bagh_chal = Это доля ваших ходов, в которых тренер не нашёл ошибки.
progress-means-sea_battle = Она показывает, насколько ваши выстрелы близки к лучшему шансу попасть.
progress-studying = Тренер изучает ваши последние партии…
progress-noRounds = Она появится здесь, когда вы доиграете партию.
