import { expect, test, vi } from "vitest";
import { language } from "../../web-client/src/i18n";
import { dateText } from "../../web-client/src/ui/dates";

test("a browser that lacks a language's months shows them as numbers", () => {
  const noon = new Date(2026, 11, 31, 12).getTime();
  expect(dateText(noon)).toBe("Dec 31, 2026");
  vi.spyOn(Intl.DateTimeFormat, "supportedLocalesOf").mockReturnValue([]);
  language.value = "ne";
  expect(dateText(noon)).toBe("३१/१२/२०२६");
});
