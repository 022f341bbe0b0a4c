import { plurals } from "../../../../i18n/plural";
import type en from "./en";

const plural = plurals("ru");

export default {
  board: "Доска",
  point: { goat: "коза", tiger: "тигр", empty: "пусто" },
  trapped: "Заперт",
  sides: { goats: "Козы", tigers: "Тигры" },
  youPlay: { goats: "Вы: козы", tigers: "Вы: тигры" },
  goal: { goats: "Запереть 4 тигров", tigers: "Съесть 5 коз" },
  inHand: (count) => `В запасе: ${count}`,
  captured: (count, goal) => `Съедено: ${count} из ${goal}`,
  figures: { placed: "Коз выставлено", captured: "Коз съедено", trapped: "Тигров заперто" },
  howToStart: {
    goats: "Коснитесь пустой точки, чтобы поставить козу.",
    tigers: "Коснитесь тигра, чтобы увидеть его ходы.",
  },
  mayGo: (from, points) => `С ${from} можно пойти на ${points.join(", ")}.`,
  mayGoHere: "Сюда может пойти выбранная фигура",
  chooseFirst: { goats: "Все козы выставлены. Выберите, какой пойти.", tigers: "Сначала выберите тигра." },
  stuck: { goats: "Этой козе некуда идти.", tigers: "Этот тигр заперт." },

  placed: (point) => `Коза поставлена на ${point}.`,
  lastPlaced: (point) => `Последняя коза поставлена на ${point}. Теперь козы ходят.`,
  stepped: {
    goat: (from, to) => `Коза идёт с ${from} на ${to}.`,
    tiger: (from, to) => `Тигр идёт с ${from} на ${to}.`,
  },
  jumped: (from, to, goat) => `Тигр прыгает с ${from} на ${to} и съедает козу на ${goat}!`,
  tigersTrapped: (count) =>
    plural(count, { one: "Заперт # тигр.", few: "Заперты # тигра.", other: "Заперто # тигров." }),

  help: {
    hint: "Совет",
    danger: "Угрозы",
    thinking: "Ищем хороший ход…",
    tryMove: (move) => `Попробуйте ${move}.`,
    inDanger: "Эту козу может съесть тигр",
    dangerOn: "Козы, которых может съесть тигр, теперь отмечены.",
    dangerOff: "Козы под угрозой больше не отмечаются.",
  },
  endings: {
    goats_captured: "Тигры съели пять коз.",
    tigers_trapped: "Все четыре тигра заперты.",
    goats_trapped: "У коз не осталось ходов.",
    barred: {
      goats: "Правило повтора запрещает все оставшиеся ходы коз.",
      tigers: "Правило повтора запрещает все оставшиеся ходы тигров.",
    },
    repetition: "Одна и та же позиция возникла трижды.",
    no_progress: "За 200 ходов ни одну козу не поставили и не съели.",
  },
  refusals: {
    repetition: "Правило повтора запрещает этот ход: он вернёт прежнюю позицию.",
    occupied: "Эта точка занята.",
    must_place: "Козы не ходят, пока не выставлены все двадцать.",
    none_in_hand: "Ставить некого. Передвиньте фигуру с одной точки на другую.",
    not_your_piece: "Это не ваша фигура.",
    unreachable: "За один ход по линии эта фигура туда не попадёт.",
  },
} satisfies typeof en;
