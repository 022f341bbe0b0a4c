class-table-xlsx = Таблица (Excel)
class-table-csv = Таблица (CSV)

class-tournaments-title = Турниры
class-tournaments-open = Ожидание старта
class-tournaments-playing = Идёт
class-tournaments-in = Вы в списке
class-tournaments-start = Провести турнир
class-tournaments-winners = Победители турниров
class-tournaments-nobody = Без победителя

## A lesson or some puzzles that the organiser has set

class-work-title = Задания организатора
class-work-puzzles =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[other] { $count } задач
    }
class-work-toDo = Не сделано
class-work-some = Решено: { $done } из { $parts }
class-work-done = Сделано
class-work-who = Кто сделал
class-work-finished = Сделали: { $finished } из { $members }
class-work-takeOff = Убрать со страницы группы

class-assign-title = Задать урок или задачи
class-assign-kind = Что сделать
class-assign-lesson = Урок
class-assign-puzzles = Задачи
class-assign-theme = Тема
class-assign-anyTheme = Любая тема
class-assign-count = Сколько
class-assign-few = Таких задач ещё не задано: { $count }.
class-assign-hint = Участники найдут задание на странице группы. Организаторы видят только, кто его сделал, а другие успехи — нет.
class-assign-action = Задать

## Class cards

class-cards-title = Карточки учеников
class-cards-intro = По карточке ученик входит на любом планшете или телефоне со своими играми и успехами, пока не нажмёт «Выйти».
class-cards-add = Добавить учеников
class-cards-closes = После этого никто не вступит по ссылке группы, пока вы не разрешите это в её меню.
class-cards-replace = Заменить карточку или выдать участнику
class-cards-whom = Кому нужна новая карточка
class-cards-none = без карточки
class-cards-new = Новая карточка ученика
class-cards-make =
    { $count ->
        [one] Создать { $count } карточку
        [few] Создать { $count } карточки
       *[other] Создать { $count } карточек
    }
class-cards-question =
    { $count ->
        [one] Создать { $count } новую карточку?
        [few] Создать { $count } новые карточки?
       *[other] Создать { $count } новых карточек?
    }
class-cards-oldStops = Старая карточка сразу перестанет действовать, а на планшетах, где по ней вошли, произойдёт выход. Игры и успехи ученика сохранятся.
class-cards-deviceStops = У участника без карточки результаты сохранятся, но его устройство выйдет из группы, пока на нём не войдут по карточке.
class-cards-print =
    { $count ->
        [one] Распечатать { $count } карточку
        [few] Распечатать { $count } карточки
       *[other] Распечатать { $count } карточек
    }
class-cards-again = У кого карточка, тот может играть за этого ученика. Снова распечатать карточки можно только с устройства, на котором их создали. На другом создайте новые.
class-cards-directions = Отсканируйте или откройте { $address } и введите код.
