import { createMatch, expect, point, sit, test } from "./harness";

test("players on two nodes see each other's moves", async ({ page, anotherBrowser, twoNodes }) => {
  const [one, other] = await twoNodes();
  const [host, guest] = await createMatch(one, { game: "bagh_chal" });
  const guestPage = await anotherBrowser();
  await sit(page, host);
  await sit(guestPage, { ...guest, server: other });
  await point(page, "c3").click();
  await expect(point(guestPage, "c3")).toHaveAttribute("aria-label", /goat/);
});
