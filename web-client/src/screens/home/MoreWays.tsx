import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { CodeField } from "../code/CodeField";

/** The quiet links under the home page's games. */
export function MoreWays() {
  return (
    <div class="home-ways">
      <CodeField />
      <a class="text-link" href="progress">
        <Icon name="aim" />
        {t("learn-practice")}
      </a>
      <a class="text-link" href="t">
        <Icon name="cup" />
        {t("ways-tournament")}
      </a>
    </div>
  );
}
