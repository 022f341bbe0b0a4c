import { latinDigits, t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { navigate, route } from "../../platform/router";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { useLoaded } from "../../ui/useLoaded";
import { CodeField } from "./CodeField";

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Goes on to the code's page, or else gives the status that says why not. */
async function follow(code: string): Promise<number> {
  const address = `j/${encodeURIComponent(latinDigits(code))}`;
  const { redirected, url, status } = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(15_000) });
  if (redirected) navigate(url.split("/").slice(-2).join("/"), true);
  return status;
}

export default function CodeScreen() {
  const code = decoded(route.value.segments[1] ?? "");
  const { value: status, failure } = useLoaded(route.value, async () => (code ? follow(code) : 404));
  if (!failure && (status === undefined || status === 200)) return <Waiting />;
  const known: Record<number, string> = { 404: t("code-unknown"), 429: t("code-tooMany") };
  return (
    <Page title={t("code-title")} class="notice-page">
      <Tree />
      <h1>{t("code-title")}</h1>
      <p role="alert">{code && (known[status ?? 0] ?? failureText(failure ?? { code: "unavailable" }))}</p>
      <CodeField initial={code} />
      <a href="./">{t("common-newGame")}</a>
    </Page>
  );
}
