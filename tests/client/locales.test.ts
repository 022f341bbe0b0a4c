import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  faultsOf,
  filesOf,
  keysNamedIn,
  LOCALES,
  languages,
  messagesOf,
  sourcesOf,
} from "../../web-client/bundling/locales";
import { LANGUAGES, latinDigits, loadStrings, needStrings, person, t } from "../../web-client/src/i18n";

test.each(languages())("locales/%s has no unknown key, wrong placeholder or broken entry", (language) => {
  expect(faultsOf(language)).toEqual([]);
});

test("every English key is used, and is in one file only", () => {
  const keys = filesOf("en").flatMap((file) => [...messagesOf("en", file).keys()]);
  const used = ["web-client/src", "web-client/embed", "server/src"].flatMap((folder) => {
    const root = join(LOCALES, "..", folder);
    const sources = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((it) => /\.(tsx?|rs)$/.test(it));
    return sources.flatMap((source) => keysNamedIn(readFileSync(join(root, source), "utf8"), keys));
  });
  expect(keys.filter((key) => !used.includes(key))).toEqual([]);
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
});

/** A folder of locales with an English file and this translation of it. */
function translated(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), "locales-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const english = "hello = Hello, { $name }!\nlist =\n    One | 1\n    Two | 2\n";
  for (const [tag, source] of Object.entries({ en: english, xx: text })) {
    mkdirSync(join(folder, tag));
    writeFileSync(join(folder, tag, "main.ftl"), source);
    writeFileSync(join(folder, tag, "language.json"), '{ "name": "A name" }');
  }
  return folder;
}

test.each([
  ["helo = Hi", "helo is not in the English file"],
  ["hello = Hi, { $name } { $host }", "hello has $host, which the English lacks"],
  ["hello = Hi", "hello lacks $name"],
  ["hello = Hi, { POLITE($name) }", "hello: Unknown function: POLITE()"],
  ["hello = Hi, { $name", "can't be read"],
  ["hello = Hi, { $name }\nhello = Hey, { $name }", "hello is there twice"],
  ["list = One | 1", "list must keep the lines"],
])("the translation %j is refused", (text, fault) => {
  expect(faultsOf("xx", translated(text))).toEqual([expect.stringContaining(fault)]);
});

test("a file from Windows is read, and brings along just the English that it lacks", () => {
  const folder = translated("\uFEFFhello = Hi, { $name }\r\n");
  expect(faultsOf("xx", folder)).toEqual([]);
  expect(sourcesOf("xx", "main", folder)).toEqual(["hello = Hi, { $name }\n", "list =\n    One | 1\n    Two | 2\n"]);
});

async function speak(language: string): Promise<void> {
  needStrings("main");
  await loadStrings(language);
}

test("numbers have the language's digits and plural forms, and no grouping", async () => {
  await speak("ne");
  expect(t("setup-spans-days", { count: 12345 })).toBe("१२३४५ दिन");
  expect(latinDigits("J१० ٣")).toBe("J10 ٣");
  await speak("ru");
  expect([1, 3, 5, 21].map((count) => t("setup-spans-days", { count }))).toEqual([
    "1 день",
    "3 дня",
    "5 дней",
    "21 день",
  ]);
});

test("a player's name stays as it was typed", async () => {
  await speak("en");
  expect(t("endings-resignation", person("{ $who } 7"))).toBe("{ $who } 7 resigned.");
  expect(t("endings-resignation", person("you"))).toBe("you resigned.");
  expect(t("endings-resignation", person(null))).toBe("You resigned.");
});

test("Armenian's article follows the name's last letter", async () => {
  await speak("hy");
  const joined = ["Անի", "Արամ", "Asha", "Bikash"].map((name) => t("news-joined", { name }).split(" ")[0]);
  expect(joined).toEqual(["Անին", "Արամը", "Asha-ն", "Bikash-ը"]);
});

test.each(languages().filter((it) => LANGUAGES[it]?.digits))("%s has Latin digits in notation alone", (language) => {
  const lines = filesOf(language).flatMap((file) => sourcesOf(language, file)[0].split("\n"));
  expect(lines.filter((line) => /[^\p{ASCII}\p{P}]\s\d+\s[^\p{ASCII}\p{P}]/u.test(line))).toEqual([]);
});
