## The rules page

bagh-rules-facts =
    Игроки | Двое
    Инвентарь | Доска из 25 точек, 4 тигра и 20 коз
    Длительность | 10–20 минут на партию

bagh-rules-origin-title = Ход тигра
bagh-rules-origin-text =
    Баг-чал родом из Непала, и его название, बाघ चाल, значит «ход тигра». В него играют на латунных досках или камешками на линиях, процарапанных в камне.
    Стороны здесь разные. Четыре тигра охотятся и побеждают, съев пять коз. Двадцать коз никого съесть не могут и побеждают, заперев тигров.

bagh-rules-board-title = Доска
bagh-rules-board-text =
    Фигуры стоят на 25 точках, где сходятся линии, от a1 до e5, и ходят только по линиям. Присмотритесь: диагонали есть лишь у каждой второй точки.
    Первыми ходят козы, дальше — по очереди.

bagh-rules-moving-title = Ходы
bagh-rules-moving-text =
    Вначале козы в запасе. За ход одну ставят на любую пустую точку. Только когда выставлены все двадцать, коза может шагнуть по линии на соседнюю пустую точку. Козы не прыгают.
    Тигр шагает так же с самого начала. Или прыгает по линии через одну соседнюю козу на пустую точку прямо за ней и съедает эту козу. За ход — один прыжок, и прыгать не обязательно.
    Коснитесь фигуры, чтобы увидеть её ходы, а затем нужной точки — или перетащите фигуру. На клавиатуре точку выбирают стрелками, а Enter заменяет касание.

bagh-rules-ending-title = Победа
bagh-rules-ending-text = Тигры побеждают, съев пятую козу. Козы побеждают, как только ни один тигр не может ни шагнуть, ни прыгнуть, даже если в запасе ещё есть козы.

bagh-rules-repetition-title = Без бесконечных партий
bagh-rules-repetition-text =
    Когда выставлена последняя коза, традиционное правило запрещает ход, который вернул бы прежнюю позицию. На доске такой ход перечёркнут.
    Такие ходы можно и разрешить. Тогда позиция, возникшая в третий раз, означает ничью.

bagh-rules-matches-title = Матчи
bagh-rules-matches-text =
    В матче от 1 до 5 партий, и играются все. В каждой партии игроки меняются сторонами, а матч выигрывает тот, у кого больше побед. Партию можно сдать.
    Играйте с ботом, с тем, кто рядом, или с другом по ссылке — либо смотрите на игру двух ботов.

bagh-rules-settings-title = Настройки
bagh-rules-settings-head =
    Настройка
    По умолчанию
    Другие варианты

bagh-rules-advice-title = Советы
bagh-rules-advice-points =
    Козам: начинайте с края, где через вас труднее перепрыгнуть, и растите к центру одним стадом.
    Козам: перед каждым ходом смотрите на точку за каждой козой, стоящей рядом с тигром.
    Козам: отгородите одну-две пустые точки, куда тиграм не попасть. Запасные ходы пригодятся, когда все будут выставлены.
    Тиграм: держитесь врозь и на точках с диагоналями, где больше простора.
    Тиграм: нападайте на двух коз сразу. Спасти удастся только одну.

bagh-rules-ours-title = Наши правила
bagh-rules-ours-lead = Кое-что традиция оставляет открытым. Вот наши собственные решения.
bagh-rules-ours-points =
    Козы, у которых нет хода, проигрывают.
    Позиция — это расположение фигур и очередь хода. Учитываются все позиции с момента, когда выставлена последняя коза.
    Сторона, все ходы которой запрещены правилом повтора, проигрывает.
    Вариант с ничьей при третьем повторении.
    Ничья бывает также по согласию или после 200 ходов подряд, по 100 у каждого, без выставленной или съеденной козы. Победный ход важнее любой ничьей.
    Матчи из 2 и 4 партий, чтобы оба сыграли за каждую сторону поровну.
    Если включены часы, игрок, у которого вышло время, проигрывает партию.

bagh-rules-glossary-title = Словарик
bagh-rules-glossary-terms =
    Точка | Место, где сходятся линии; её называют по столбцу и строке.
    Запас | Козы, которые ещё не выставлены.
    Шаг | Ход по линии на соседнюю точку.
    Съесть | Перепрыгнуть тигром через козу и снять её с доски.
    Заперт | Тигр, который не может ни шагнуть, ни прыгнуть.

bagh-rules-captions-start = Вначале в каждом углу стоит тигр.
bagh-rules-captions-step = Шаг. Через b3 диагонали не идут, поэтому у тигра четыре пути.
bagh-rules-captions-jump = Прыжок с a1 на c3: коза на b2 съедена.
bagh-rules-captions-trap = Ловушка. Рядом с тигром на a1 стоят козы, и за каждой — ещё одна.

## The lesson and puzzles

bagh-learn-steps-place-title = Козы выходят по одной
bagh-learn-steps-place-text = Четыре тигра против двадцати коз. Сначала козы вне доски. Коснитесь пустой точки, чтобы поставить одну.
bagh-learn-steps-place-moral = За ход ставят одну козу. Пока не выставлены все двадцать, козы не ходят.
bagh-learn-steps-step-title = Тигры ходят по линиям
bagh-learn-steps-step-text = Теперь вы за тигров. Коснитесь тигра, а затем соседней точки.
bagh-learn-steps-step-moral = За ход — один шаг по линии. Диагонали есть не у всех точек.
bagh-learn-steps-jump-title = Тигр ест прыжком
bagh-learn-steps-jump-text = Тигр прыгает через соседнюю козу на пустую точку прямо за ней. Съешьте козу.
bagh-learn-steps-jump-moral = За ход — одна коза, и есть не обязательно. Козы не прыгают вовсе.
bagh-learn-steps-block-title = Спасите козу
bagh-learn-steps-block-text = Тигр с c1 вот-вот съест козу на c2. Поставьте козу туда, куда он прыгнет.
bagh-learn-steps-block-moral = Нет пустой точки за козой — нет и прыжка. Вместе козы в безопасности.
bagh-learn-steps-edge-title = Начинайте с края
bagh-learn-steps-edge-text = За доску тигр не прыгнет. Поставьте первую козу на середину любого края.
bagh-learn-steps-edge-moral = Там её можно съесть только вдоль края. Растите стадо от краёв к центру.
bagh-learn-steps-fork-title = Пять коз — победа
bagh-learn-steps-fork-text = Тиграм нужна ещё одна коза. Нападите сразу на двух, а затем съешьте одну.
bagh-learn-steps-fork-moral = Спасти можно было лишь одну. Съев пятую козу, тигры побеждают.
bagh-learn-steps-trap-title = Заприте тигра
bagh-learn-steps-trap-text = У тигра на a1 остался один ход — прыжок. Поставьте козу так, чтобы его запереть.
bagh-learn-steps-trap-moral = Ему не шагнуть и не прыгнуть, пока эти козы стоят на месте.
bagh-learn-steps-win-title = Заприте всех четырёх
bagh-learn-steps-win-text = Все козы выставлены и теперь ходят. Займите c1 той козой, на чьё место не попадёт тигр.
bagh-learn-steps-win-moral = У тигров нет ходов, и козы побеждают.

bagh-learn-themes-trap = Запереть тигров
bagh-learn-themes-save = Спасти козу
bagh-learn-themes-capture = Выиграть козу

bagh-learn-youPlay-goats = Вы играете за коз.
bagh-learn-youPlay-tigers = Вы играете за тигров.

bagh-learn-find-trap =
    { $moves ->
        [one] Заприте всех тигров за { $moves } ход.
        [few] Заприте всех тигров за { $moves } хода.
       *[other] Заприте всех тигров за { $moves } ходов.
    }
bagh-learn-find-capture =
    { $moves ->
        [one] Съешьте козу за { $moves } ход при любой защите.
        [few] Съешьте козу за { $moves } хода при любой защите.
       *[other] Съешьте козу за { $moves } ходов при любой защите.
    }
bagh-learn-find-save = Только один ход сохраняет всех коз на три ближайших хода тигров. Найдите его.

bagh-learn-reached-win-goats = При лучшей игре теперь побеждают козы.
bagh-learn-reached-win-tigers = При лучшей игре теперь побеждают тигры.
bagh-learn-reached-draw-goats = Козы удерживают ничью.
bagh-learn-reached-draw-tigers = Тигры удерживают ничью.

bagh-learn-goOn = Найдите следующий ход.
bagh-learn-forced = Теперь тигры неизбежно съедают козу.
bagh-learn-punished = Тигр с { $tiger } съедает козу на { $goat }.
bagh-learn-missed-capture = Теперь козу не успеть поймать.
bagh-learn-missed-trap = Теперь тигров не успеть запереть.
bagh-learn-missed-shut = Этот тигр ещё свободен.
bagh-learn-missed-yard = Вы не отгородили новой точки.
bagh-learn-worse-goats = При лучшей игре теперь побеждают козы.
bagh-learn-worse-tigers = При лучшей игре теперь побеждают тигры.
bagh-learn-worse-draw = При лучшей игре теперь только ничья.
bagh-learn-worse-unknown = У вас был ход получше.
bagh-learn-answer = Сыграйте { $move }.

## The review

bagh-coach-noMoments = Тренер не нашёл ошибок в этой партии.
bagh-coach-noneOfYours = Тренер не нашёл ошибок в ваших ходах.
bagh-coach-gifts = Отданные козы
bagh-coach-tryAgain = Переиграть с этого места

bagh-coach-why-capture = Теперь тигр с { $tiger } съедает козу на { $goat }.
bagh-coach-why-forced_capture = Теперь тигры неизбежно съедают козу на { $goat }.
bagh-coach-why-missed_capture = Тигр с { $tiger } мог съесть козу на { $goat }.
bagh-coach-why-missed_threat = Тигры могли наверняка выиграть козу.
bagh-coach-why-trapped =
    { $count ->
        [1] Теперь козы запирают тигра на { $tigers }.
       *[other] Теперь козы запирают тигров на { $tigers }.
    }
bagh-coach-why-missed_trap = Козы могли запереть всех четырёх тигров.

bagh-coach-otherTurns = Другие переломные моменты
bagh-coach-start = Начало
bagh-coach-move = Ход { $number }: { $move }
bagh-coach-played = Сыграно: { $move }
bagh-coach-better = Лучше: { $move }

bagh-coach-exact-kind-slip = Отдана коза
bagh-coach-exact-kind-win_to_draw = Упущена победа
bagh-coach-exact-kind-draw_to_loss = Упущена ничья
bagh-coach-exact-kind-win_to_loss = Из победы в поражение
bagh-coach-exact-verdict-slip = Этот ход отдал козу, но результата не изменил.
bagh-coach-exact-verdict-slipWhenLost = Этот ход отдал козу в уже проигранной позиции.
bagh-coach-exact-verdict-win_to_draw = Этот ход превратил победу в ничью.
bagh-coach-exact-verdict-draw_to_loss = Этот ход превратил ничью в поражение.
bagh-coach-exact-verdict-win_to_loss = Этот ход превратил победу в поражение.
bagh-coach-exact-betterWas = Лучше было { $move }.
bagh-coach-exact-standing-goats = Дальше при лучшей игре побеждают козы.
bagh-coach-exact-standing-tigers = Дальше при лучшей игре побеждают тигры.
bagh-coach-exact-standing-neither = Дальше при лучшей игре — ничья.
bagh-coach-exact-basis = Точно: просчитано до конца партии.

bagh-coach-estimate-kind-slip = Отдана коза
bagh-coach-estimate-kind-win_to_draw = Возможно, упущена победа
bagh-coach-estimate-kind-draw_to_loss = Возможно, ход к проигрышу
bagh-coach-estimate-kind-win_to_loss = Возможно, из победы в поражение
bagh-coach-estimate-verdict-slip = Этот ход отдал козу, но результата, похоже, не изменил.
bagh-coach-estimate-verdict-slipWhenLost = Этот ход отдал козу в позиции, которая, похоже, уже была проиграна.
bagh-coach-estimate-verdict-win_to_draw = Возможно, этот ход упустил победу.
bagh-coach-estimate-verdict-draw_to_loss = Возможно, этот ход вёл к проигрышу.
bagh-coach-estimate-verdict-win_to_loss = Возможно, этот ход превратил победу в поражение.
bagh-coach-estimate-betterWas = Кажется, лучше было { $move }.
bagh-coach-estimate-standing-goats = Теперь, похоже, выигрывают козы.
bagh-coach-estimate-standing-tigers = Теперь, похоже, выигрывают тигры.
bagh-coach-estimate-standing-neither = Решающего перевеса, похоже, нет ни у кого.
bagh-coach-estimate-basis = Оценка по расчёту на несколько ходов вперёд.
bagh-coach-rough = Это лишь грубая оценка: тренер ещё не полностью загрузился на это устройство. Откройте страницу снова при хорошей связи.

bagh-coach-graph = У кого был перевес
bagh-coach-graphLabel = График перевеса после каждого хода
bagh-coach-graphKey = Сплошная линия — точный расчёт, пунктир — оценка. Точки — переломные моменты.

## The analysis board

bagh-study-welcome = Ходите за любую сторону и пробуйте любые ходы.

bagh-study-toMove-goats = Ход коз
bagh-study-toMove-tigers = Ход тигров

bagh-study-exact-goats = У коз выиграно
bagh-study-exact-tigers = У тигров выиграно
bagh-study-exact-draw = При лучшей игре ничья

bagh-study-estimate-goats = Похоже, выигрывают козы
bagh-study-estimate-tigers = Похоже, выигрывают тигры
bagh-study-estimate-draw = Похоже на ничью

bagh-study-ended-goats = Козы победили
bagh-study-ended-tigers = Тигры победили
bagh-study-ended-draw = Ничья

bagh-study-marks = Оценивать каждый ход

bagh-study-results-win = Выигрывают
bagh-study-results-draw = Ведут к ничьей
bagh-study-results-loss = Проигрывают

bagh-study-basis-exactForbid = Точно: просчитано до конца партии. Повторять позицию запрещено.
bagh-study-basis-exact = Точно: просчитано до конца партии. Повтор позиции считается ничьей.
bagh-study-basis-estimate = Оценка по расчёту на несколько ходов вперёд.

bagh-study-noAnalysis = Сейчас эту позицию оценить не удаётся.
bagh-study-noMoves = Здесь появятся ваши ходы. Вернитесь и сыграйте иначе — получится вариант.
bagh-study-variation = Вариант
bagh-study-cut = Удалить с этого хода
bagh-study-promote = Сделать главным
bagh-study-undo = Отменить
bagh-study-playFromHere = Играть отсюда

bagh-study-editor-title = Изменить позицию
bagh-study-editor-piece = Коснитесь точки, чтобы поставить или убрать
bagh-study-editor-toMove = Чей ход
bagh-study-editor-captured = Съедено
bagh-study-editor-counts =
    0
    1
    2
    3
    4
bagh-study-editor-reset = Сброс
bagh-study-editor-done = Готово

bagh-study-open-title = Открыть партию
bagh-study-open-paste = Вставьте партию или позицию
bagh-study-open-notations = PGN, FEN, BFEN, OBX, запись Chautari или ходы вида c3 a1-b2.
bagh-study-open-which = Здесь несколько партий. Какую открыть?
bagh-study-open-file = Выбрать файл
bagh-study-open-action = Открыть
bagh-study-open-badFile = Этот файл не читается.
bagh-study-open-notUtf8 = Этот файл — не текст в UTF-8. Откройте его в текстовом редакторе, например в Блокноте, нажмите «Сохранить как» и выберите кодировку UTF-8.
bagh-study-open-unreadable = с ошибкой
bagh-study-open-position = позиция
bagh-study-open-moves = ходов: { $count }

bagh-study-share-title = Поделиться и сохранить
bagh-study-share-link = Ссылка на позицию
bagh-study-share-pgn = Партия в PGN
bagh-study-share-copy = Копировать PGN
bagh-study-share-download = Скачать

bagh-study-badMove = Ход { $number }, «{ $move }».
bagh-study-badLine = { $number ->
    [0] Строка { $line }, «{ $text }».
   *[other] Строка { $line }, ход { $number }, «{ $text }».
}

bagh-study-problems-empty = Здесь нет ни партии, ни позиции.
bagh-study-problems-unreadable_move = Это не читается как ход.
bagh-study-problems-unreadable_position = Это не читается как позиция.
bagh-study-problems-four_tigers = Тигров должно быть ровно четыре.
bagh-study-problems-too_many_goats = Всего коз выходит больше двадцати.
bagh-study-problems-too_many_captured = Съеденных коз может быть не больше пяти.
bagh-study-problems-too_long = Для одной партии это слишком длинно.
bagh-study-problems-game_over = Партия к этому ходу уже закончилась.
bagh-study-problems-out_of_turn = Сейчас ход другой стороны. Возможно, перед этим ходом один пропущен.
bagh-study-problems-wrong_capture = Этот ход не съедает козу так, как записано.
bagh-study-problems-unclosed = Эта скобка не закрыта.
bagh-study-problems-unknown_notation = Укажите, чей ход и сколько коз в запасе, в известном виде, например B3B/5/5/5/B3B G 0 или T3T/5/5/5/T3T g 20 0.
bagh-study-problems-not_twenty_goats = Коз на доске, в запасе и съеденных вместе не двадцать.
bagh-study-problems-unreadable_json = Эта запись оборвана или повреждена.
bagh-study-problems-other_game = Это запись другой игры, а не баг-чала.
bagh-study-problems-too_large = Здесь больше 2 МБ. Разделите на файлы поменьше.
bagh-study-problems-too_many_games = Здесь больше 10 000 партий. Разделите на файлы поменьше.
