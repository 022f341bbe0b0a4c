import { button, command, createMatch, expect, sit, test } from "./harness";

const BAGH_CHAL = { game: "bagh_chal" };

for (const lost of ["all", "replies"] as const) {
  test(`a line that is on its way at a reload is said once, with ${lost} lost`, async ({ page, server, relay }) => {
    const [host] = await createMatch(server, BAGH_CHAL);
    await sit(page, host, relay.url);
    await button(page, "Chat").click();
    await button(page, "Hello!").click();
    const lines = page.getByRole("log").getByRole("paragraph");
    await expect(lines).toHaveText(["Asha: Hello!"]);
    relay.silence(lost);
    await page.getByLabel("Message", { exact: true }).fill("Still there?");
    await page.keyboard.press("Enter");
    await expect(page.getByText("sending…")).toBeVisible();
    await page.reload();
    await button(page, "Chat").click();
    await button(page, "Oops!").click();
    await expect(lines).toHaveText(["Asha: Hello!", "Asha: Still there?", "Asha: Oops!"]);
  });
}

test("a long chat can be read from its start, and what is unread stays so in a rematch", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  for (let line = 1; line <= 55; line++) await command(guest, { type: "chat", text: `Line ${line}` });
  await sit(page, host);
  await page.getByRole("button", { name: "Chat 50 new messages" }).click();
  await button(page, "Earlier messages").click();
  await expect(page.getByRole("log").getByRole("paragraph")).toHaveCount(55);
  await expect(page.getByText("Bikash: Line 6", { exact: true })).toBeInViewport();
  await expect(button(page, "Earlier messages")).toHaveCount(0);
  await button(page, "Chat").click();

  await command(guest, { type: "resign" });
  await command(guest, { type: "chat", text: "One more?" });
  await command(guest, { type: "offer", offer: "rematch" });
  const { next_room } = await command(host, { type: "offer", offer: "rematch" });
  await expect(page).toHaveURL(`/r/${next_room}`);
  await page.reload();
  await page.getByRole("button", { name: "Chat 1 new message" }).click();
  await expect(page.getByRole("img", { name: "new message" })).toHaveCount(0);
});
