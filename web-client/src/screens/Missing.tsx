import { t } from "../i18n";
import { Page } from "../ui/Page";
import { Tree } from "../ui/Tree";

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
