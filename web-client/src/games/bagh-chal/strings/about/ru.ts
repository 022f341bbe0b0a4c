import type en from "./en";

export default {
  name: "Баг-чал",
  tagline: "Четыре тигра охотятся, двадцать коз окружают. Старинная игра Непала.",
  repetition: "Повтор позиции",
  forbid: { label: "Запрещён", hint: "Когда все козы выставлены, повторять позицию нельзя." },
  draw: { label: "Ничья", hint: "Та же позиция в третий раз — ничья." },
  playAs: "Ваша сторона",
  playsAs: (name) => `${name}: сторона`,
  goats: "Козы",
  tigers: "Тигры",
  either: "Любая",
} satisfies typeof en;
