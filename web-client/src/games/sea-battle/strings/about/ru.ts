import type en from "./en";

export default {
  name: "Морской бой",
  tagline: "Спрячьте свой флот, прицельтесь и первым потопите чужой.",
  fleet: "Флот",
  notebook: { label: "Тетрадный", hint: "Десять кораблей, которые не касаются друг друга." },
  box: { label: "Настольный", hint: "Пять кораблей покрупнее, им можно соприкасаться." },
  afterHit: "После попадания",
  shootAgain: "Ещё выстрел",
  pass: "Переход хода",
  first: "Кто стреляет первым",
  host: "Я",
  guest: "Соперник",
  random: "Жребий",
} satisfies typeof en;
