import { t } from "../../../i18n";
import { saveFile } from "../../../platform/files";
import type { Seat } from "../../../wire";
import { emblemsOf } from "../Emblem";
import type { Sitting } from "../sitting";
import { seatNames } from "../table";
import { GARLAND, MARIGOLD, summaryOf } from "./summary";

/** A square: the final board, and the result beneath it. */
const [WIDTH, ART] = [1200, 630];
const MIDDLE = WIDTH / 2;
const COLUMNS = [MIDDLE - 290, MIDDLE + 290] as const;
const EMBLEM = { y: ART + 175, radius: 62 };

/** The light theme's, whatever the sender's is. */
const COLOURS = { surface: "#fffaf0", ink: "#2f2519", muted: "#695a45", warm: "#a63d1c", cool: "#17656c" };

async function draw(sitting: Sitting): Promise<HTMLCanvasElement> {
  const { state, table, game, play } = sitting;
  const { seats, winner, score, round, figures, tally } = summaryOf(sitting);
  const svg = await sitting.session.drawing?.();
  const src = svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : `api/rooms/${state.room}/picture.svg?card`;
  const backdrop = Object.assign(new Image(), { src });
  await backdrop.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: WIDTH });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  const { fontFamily } = getComputedStyle(document.body);
  const colourOf = (seat: Seat) => COLOURS[play.side?.(table, seat).colour ?? (seat === 0 ? "warm" : "cool")];

  const write = (text: string, x: number, y: number, font: string, colour: string, room = 320) => {
    Object.assign(pen, { font: `${font} ${fontFamily}`, fillStyle: colour, textAlign: "center" });
    pen.fillText(text, x, y, room);
  };
  const disc = (x: number, y: number, radius: number, colour: string) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };

  Object.assign(pen, { fillStyle: COLOURS.surface, strokeStyle: COLOURS.surface, lineJoin: "round", lineCap: "round" });
  pen.fillRect(0, 0, WIDTH, WIDTH);
  pen.drawImage(backdrop, 0, 0, WIDTH, ART);

  write(`${game.name()} · ${t("site-name")}`, MIDDLE, ART + 72, "700 36px", COLOURS.ink, 800);
  write(score, MIDDLE, ART + 215, "700 120px", COLOURS.ink);
  if (tally) write(tally, MIDDLE, ART + 266, "26px", COLOURS.muted);
  for (const side of [0, 1] as const) {
    const [seat, x, { y, radius }] = [seats[side], COLUMNS[side], EMBLEM];
    disc(x, y, radius, colourOf(seat));
    for (const flower of seat === winner ? GARLAND : []) {
      disc(x + flower.x * radius, y + flower.y * radius, MARIGOLD * radius, flower.colour);
    }
    const scale = radius / 17;
    pen.setTransform(scale, 0, 0, scale, x - 12 * scale, y - 12 * scale);
    pen.lineWidth = 1.9;
    pen.stroke(new Path2D(emblemsOf(state)[seat]));
    pen.resetTransform();
    write(seatNames(state, null)[seat], x, ART + 308, "700 40px", colourOf(seat));
  }
  if (round) write(round, MIDDLE, ART + 342, "700 24px", COLOURS.muted, 240);
  figures.forEach(({ label, values }, row) => {
    const y = ART + 390 + row * 58;
    write(label, MIDDLE, y, "30px", COLOURS.muted, 400);
    for (const side of [0, 1] as const) write(values[side], COLUMNS[side], y, "700 38px", COLOURS.ink);
  });
  return canvas;
}

/** Opens the device's share sheet, or saves a file where there is none. The picture holds no link to the match. */
export async function sharePicture(sitting: Sitting): Promise<void> {
  const canvas = await draw(sitting);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("no picture");
  const file = new File([blob], `${sitting.game.path}.png`, { type: blob.type });
  // Closing the sheet rejects, and needs no word.
  if (navigator.canShare?.({ files: [file] })) return navigator.share({ files: [file] }).catch(() => {});
  saveFile(file, file.name);
}
