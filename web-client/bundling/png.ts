import { crc32, deflateSync } from "node:zlib";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];

const number = (value: number) => Buffer.from([24, 16, 8, 0].map((shift) => value >>> shift));

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([number(body.length - type.length), body, number(crc32(body))]);
}

/** An opaque picture, packed harder than the renderer does it: chat apps show no preview of over 300 KB. */
export function encodePng({ width, height, pixels }: { width: number; height: number; pixels: Uint8Array }): Buffer {
  const colours = pixels.filter((_, index) => index % 4 < 3);
  const rows = Array.from({ length: height }, (_, y) => [
    Buffer.of(0),
    colours.subarray(y * width * 3, (y + 1) * width * 3),
  ]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", number(width), number(height), Buffer.from(EIGHT_BIT_RGB)),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()), { level: 9 })),
    chunk("IEND"),
  ]);
}
