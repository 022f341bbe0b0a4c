import { useMemo } from "preact/hooks";
import { latinDigits, t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { navigate, rewriteAddress, route } from "../../platform/router";
import { signIn } from "../../session/player/leave";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { useLoaded } from "../../ui/useLoaded";
import { CodeField, takeSecret } from "./CodeField";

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

async function signInWith(card: string): Promise<number> {
  await signIn(latinDigits(card)).catch((error) => {
    rewriteAddress("j");
    throw error;
  });
  return 200;
}

export default function CodeScreen() {
  const card = useMemo(takeSecret, [route.value]);
  const code = card || decoded(route.value.segments[1] ?? "");
  const { value: status, failure } = useLoaded(route.value, async () => {
    if (card) return signInWith(card);
    return code ? follow(code) : 404;
  });
  if (!failure && (status === undefined || status === 200)) return <Waiting />;

  function problem(): string {
    if (!code) return route.value.query.has("stopped") ? t("card-stopped") : "";
    if (status === 404) return t("code-unknown");
    if (status === 429 || failure?.code === "rate_limited") return t("code-tooMany");
    return t.optional(`card-refusals-${failure?.rule}`) ?? failureText(failure ?? { code: "unavailable" });
  }

  return (
    <Page title={t("code-title")} class="notice-page">
      <Tree />
      <h1>{t("code-title")}</h1>
      <p role="alert">{problem()}</p>
      {!code && <p>{t("card-prompt")}</p>}
      <CodeField initial={code} />
      <a href="./">{t("common-newGame")}</a>
    </Page>
  );
}
