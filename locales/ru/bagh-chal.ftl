bagh-board = Доска

bagh-point-goat = коза
bagh-point-tiger = тигр
bagh-point-empty = пусто

bagh-trapped = Заперт

bagh-sides-goats = Козы
bagh-sides-tigers = Тигры

bagh-youPlay-goats = Вы: козы
bagh-youPlay-tigers = Вы: тигры

bagh-goal-goats = Запереть 4 тигров
bagh-goal-tigers = Съесть 5 коз

bagh-inHand = В запасе: { $count }
bagh-captured = Съедено: { $count } из { $goal }

bagh-figures-placed = Коз выставлено
bagh-figures-captured = Коз съедено
bagh-figures-trapped = Тигров заперто

bagh-howToStart-goats = Коснитесь пустой точки, чтобы поставить козу.
bagh-howToStart-tigers = Коснитесь тигра, чтобы увидеть его ходы.

bagh-mayGo = С { $from } можно пойти на { $points }.
bagh-mayGoHere = Сюда может пойти выбранная фигура

bagh-chooseFirst-goats = Все козы выставлены. Выберите, какой пойти.
bagh-chooseFirst-tigers = Сначала выберите тигра.

bagh-stuck-goats = Этой козе некуда идти.
bagh-stuck-tigers = Этот тигр заперт.

bagh-placed = Коза поставлена на { $point }.
bagh-lastPlaced = Последняя коза поставлена на { $point }. Теперь козы ходят.

bagh-stepped-goat = Коза идёт с { $from } на { $to }.
bagh-stepped-tiger = Тигр идёт с { $from } на { $to }.

bagh-jumped = Тигр прыгает с { $from } на { $to } и съедает козу на { $goat }!
bagh-tigersTrapped =
    { $count ->
        [one] Заперт { $count } тигр.
        [few] Заперты { $count } тигра.
       *[other] Заперто { $count } тигров.
    }

bagh-help-danger = Угрозы
bagh-help-tryMove = Попробуйте { $move }.
bagh-help-sacrifice = Это жертва козы, но хода лучше нет.
bagh-help-inDanger = Эту козу может съесть тигр
bagh-help-dangerOn = Козы, которых может съесть тигр, теперь отмечены.
bagh-help-dangerOff = Козы под угрозой больше не отмечаются.

bagh-endings-goats_captured = Тигры съели пять коз.
bagh-endings-tigers_trapped = Все четыре тигра заперты.
bagh-endings-goats_trapped = У коз не осталось ходов.
bagh-endings-barred-goats = Правило повтора запрещает все оставшиеся ходы коз.
bagh-endings-barred-tigers = Правило повтора запрещает все оставшиеся ходы тигров.
bagh-endings-repetition = Одна и та же позиция возникла трижды.
bagh-endings-no_progress = За 200 ходов ни одну козу не поставили и не съели.

bagh-refusals-repetition = Правило повтора запрещает этот ход: он вернёт прежнюю позицию.
bagh-refusals-occupied = Эта точка занята.
bagh-refusals-must_place = Козы не ходят, пока не выставлены все двадцать.
bagh-refusals-none_in_hand = Ставить некого. Передвиньте фигуру с одной точки на другую.
bagh-refusals-not_your_piece = Это не ваша фигура.
bagh-refusals-unreachable = За один ход по линии эта фигура туда не попадёт.
