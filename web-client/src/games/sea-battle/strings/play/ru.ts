import { plurals } from "../../../../i18n/plural";
import type en from "./en";

const plural = plurals("ru");
const cells = (size: number) => plural(size, { one: "# клетку", few: "# клетки", other: "# клеток" });

export default {
  yourSea: "Ваше море",
  opponentsSea: "Море соперника",
  seaOf: (name) => `Море: ${name}`,
  cell: {
    unknown: "неизвестно",
    water: "вода",
    ship: "корабль",
    miss: "мимо",
    hit: "ранил",
    sunk: "убил",
    dotted: "пусто",
  },
  latestShot: "Последний выстрел",
  left: (count) => `на плаву ${count}`,
  afloat: (sizes) => (sizes.length > 0 ? `Размеры кораблей на плаву: ${sizes.join(", ")}.` : "Кораблей не осталось."),

  placeYourShips: "Расставьте корабли",
  isPlacing: (name) => `${name} расставляет корабли`,
  howToPlace: "Перетащите корабль или коснитесь его, а затем воды. Второе касание — поворот.",
  spacing: { apart: "Корабли не могут касаться даже углами.", touching: "Корабли могут касаться, но не пересекаться." },
  shuffle: "Перемешать",
  shuffled: "Корабли расставлены заново.",
  ready: "Готово",
  fleetReady: "Ваш флот на месте.",
  across: "по горизонтали",
  down: "по вертикали",
  lifted: (size) =>
    size > 1
      ? "Коснитесь воды, чтобы переставить, или корабля, чтобы повернуть."
      : "Коснитесь воды, чтобы переставить корабль.",
  liftFirst: "Сначала коснитесь корабля, чтобы поднять его.",
  nothingToTurn: "Корабль в одну клетку поворачивать не нужно.",
  shipLies: (size, bow, direction) => `Корабль в ${cells(size)}: ${bow}, ${direction}.`,

  fire: "Огонь",
  toPick: (count) => `Выберите ${count}`,
  picked: (cells, left) => `${cells.length > 0 ? `Цель: ${cells.join(", ")}. ` : ""}Выберите ещё ${left}.`,
  aimed: (cells, last) => `Цель: ${cells.join(", ")}. Коснитесь ${last} ещё раз или нажмите «Огонь».`,

  bothReady: "Оба флота на месте.",
  youFired: (cell) => `Ваш выстрел по ${cell}:`,
  fired: (name, cell) => `${name} стреляет по ${cell}:`,
  salvo: (name) => (name === null ? "Ваш залп." : `${name} даёт залп.`),
  list: (label, items) => `${label}: ${items.join(", ")}.`,
  missed: "мимо.",
  hit: "ранил!",
  sank: (size) => `убил! Корабль в ${cells(size)}.`,
  theirFleetSunk: "Вы потопили весь флот.",
  yourFleetSunk: "Весь ваш флот потоплен.",
  fleetSunk: (name) => `${name} теряет весь флот.`,

  refusals: {
    wrong_fleet: "В этом флоте другие корабли.",
    off_sea: "Корабль выйдет за край моря.",
    overlap: "Корабль наложится на другой.",
    touching: "Корабли не могут касаться даже углами.",
    wrong_count: "Для залпа нужно по клетке на каждый снаряд, без повторов.",
    already_shot: "В эту клетку уже стреляли. Выберите другую.",
    dotted: "Рядом с убитым кораблём пусто. Выберите другую клетку.",
    still_placing: "Стрелять можно, когда готовы оба флота.",
    already_placed: "После «Готово» корабли не переставляют.",
  },
  ownSea: "Это ваше море. Стреляйте по другому.",
  figures: { sunk: "Потоплено", shots: "Выстрелов", accuracy: "Точность" },
  summary: {
    ships: "Корабли",
    ship: (size, bow, direction) => `в ${cells(size)} ${direction} от ${bow}`,
    sunkAt: (size, at) => `${at} (в ${cells(size)})`,
    hits: "Ранил",
    sunk: "Убил",
    misses: "Мимо",
  },
} satisfies typeof en;
