import type en from "./en";

export default {
  feedback: { wrong: "Не то.", right: "Верно.", solved: "Отлично!" },
  reveal: "Показать",
  skip: "Пропустить",
  lesson: {
    step: (number, steps) => `Урок, шаг ${number} из ${steps}`,
    next: "Дальше",
    leave: "Выйти из урока",
    finished: "Теперь можно играть",
    whatNext: "Начните с лёгкого бота. После партии разбор покажет, где можно было сыграть лучше.",
  },
  puzzles: {
    daily: "Задача дня",
    dailyWaits: "Сегодня она одна для всех.",
    dailySolved: "Решена. Завтра будет новая.",
    numbered: (number) => `Задача ${number}`,
    theme: "Тема",
    anyTheme: "Любая",
    difficulty: "Сложность",
    difficulties: ["Лёгкая", "Средняя", "Трудная"],
    solved: (solved, all) => `Решено: ${solved} из ${all}`,
    kept: (solved, all) => `Всего ${solved} из ${all}. Ваши успехи хранятся на этом устройстве.`,
    start: "Решать",
    again: "Решить заново",
    next: "Следующая",
    share: "Поделиться задачей",
    link: "Ссылка на задачу",
  },
} satisfies typeof en;
