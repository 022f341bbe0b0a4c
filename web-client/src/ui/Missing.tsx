import { t } from "../i18n";
import { Page } from "./Page";
import { Tree } from "./Tree";

export function Missing({ title, text }: { title: string; text: string }) {
  return (
    <Page title={title} class="notice-page">
      <Tree />
      <h1>{title}</h1>
      <p>{text}</p>
      <a class="button primary" href="./">
        {t("common-newGame")}
      </a>
    </Page>
  );
}
