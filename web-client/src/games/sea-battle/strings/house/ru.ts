import type en from "./en";

export default {
  sea: "Море",
  touching: "Корабли могут касаться",
  mayTouch: "Корабли могут касаться.",
  mayNotTouch: "Корабли не касаются друг друга.",
  shots: "Выстрелов за ход",
  salvos: {
    off: { label: "Один" },
    three: { label: "Три", hint: "Залп: вы выбираете три клетки и стреляете по ним разом." },
    ships_afloat: { label: "По числу кораблей", hint: "Залп: по клетке за каждый ваш корабль на плаву." },
  },
  ofSize: (size) => `Кораблей длиной ${size}:`,
  fewer: (size) => `Убрать корабль длиной ${size}`,
  more: (size) => `Добавить корабль длиной ${size}`,
  tooBig: "Корабли не помещаются.",
  tooTight: "Кораблям слишком тесно.",
  remedy: "Увеличьте море или уменьшите флот.",
  done: "Готово",
} satisfies typeof en;
