import "./share.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { learnSite, linkTo } from "../net/site";
import { Icon } from "./Icon";
import { CopyButton, LinkToShare } from "./sharing";

/** Addresses are relative to the site's. */
export interface Shared {
  /** The page, which has an embed at the same address under `embed/`. */
  address: string;
  /** A PNG. */
  picture: string;
}

/** The browser's own serialiser escapes the attributes. */
function embedCode(address: string): string {
  const frame = document.createElement("iframe");
  const attributes = { src: linkTo(`embed/${address}`), title: t("site-name"), width: "100%", height: "560" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML.replace("></", ' style="max-width:760px;border:0" loading="lazy"></');
}

/** The body of every Share dialog: a link, a picture and an embed. `label` names the link. */
export function Share({ label, address, picture }: Shared & { label: string }) {
  // The server draws the picture, so there is none without a network.
  const [hasPicture, setHasPicture] = useState(true);
  useEffect(() => void learnSite(), []);
  const code = embedCode(address);
  return (
    <>
      <LinkToShare label={label} url={linkTo(address)} />
      {hasPicture && (
        <div class="share-way">
          <img src={picture} alt={t("share-picture")} onError={() => setHasPicture(false)} />
          <a class="button" href={picture} download="chautari.png">
            <Icon name="picture" />
            {t("share-savePicture")}
          </a>
        </div>
      )}
      <div class="share-way">
        <label class="labelled" for="embed-code">
          {t("share-embed")}
        </label>
        <input id="embed-code" class="field" readOnly value={code} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton class="" label={t("share-copyEmbed")} text={code} />
      </div>
    </>
  );
}
