import type { Page } from "@playwright/test";
import { createMatch, expect, playMoves, point, sit, test } from "./harness";
import { tapMove } from "./harness/exercises";

/** From now on each animation stops as it starts, so a test sees it however slow the machine is. */
function freezeMotion(page: Page): Promise<unknown> {
  return page
    .context()
    .newCDPSession(page)
    .then((session) => session.send("Animation.setPlaybackRate", { playbackRate: 0 }));
}

/** The names of the pieces' animations, and the properties that they change. */
function motion(page: Page) {
  return page.evaluate(() => {
    const all = document
      .getAnimations()
      .filter((it) => it instanceof CSSAnimation && /^(piece|trap)-/.test(it.animationName));
    const keys = all.flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys));
    return {
      names: all.map((it) => (it as CSSAnimation).animationName).sort(),
      properties: [...new Set(keys)].filter((key) => !/^(offset|computedOffset|easing|composite)$/.test(key)).sort(),
    };
  });
}

test("a leap and a closing trap move only on the compositor, and a tap during them is taken", async ({
  page,
  server,
}) => {
  const start = { board: "TGG.TGG.....G.......TG..T", to_move: "tigers", in_hand: 14 };
  const [goats, tigers] = await createMatch(server, { game: "bagh_chal", start });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await sit(page, goats);
  await freezeMotion(page);
  await playMoves([tigers], ["a5-c5"]);
  const properties = ["opacity", "transform"];
  await expect.poll(() => motion(page)).toEqual({ names: ["piece-claws", "piece-leap", "piece-tumble"], properties });

  await tapMove(page, "a3");
  await expect(point(page, "a1")).toHaveAccessibleDescription("Trapped");
  await expect.poll(() => motion(page)).toEqual({ names: ["trap-fall", "trap-struggle"], properties });
});

test("the coordinates stay dark on the brass in dark forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await page.goto("/bagh-chal/rules");
  await expect(page.locator(".plate-label text").first()).toHaveCSS("fill", "rgb(74, 46, 8)");
  await expect(page.locator(".plate").first()).toHaveCSS("background-image", /radial-gradient/);
});
