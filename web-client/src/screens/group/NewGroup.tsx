import "./group.css";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { NewGroupForm } from "./NewGroupForm";

export default function NewGroup() {
  return (
    <Page title={t("group-new-title")} class="notice-page group-door">
      <Tree />
      <div>
        <h1>{t("group-new-title")}</h1>
        <p class="muted">{t("group-new-intro")}</p>
      </div>
      <NewGroupForm mayBeClass onMade={(id) => navigate(`g/${id}`, true)} />
      <p class="muted">
        {t("group-new-once")}{" "}
        <a class="text-link" href="t">
          <Icon name="cup" />
          {t("ways-tournament")}
        </a>
      </p>
    </Page>
  );
}
