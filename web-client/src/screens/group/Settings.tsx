import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { site } from "../../net/site";
import { navigate } from "../../platform/router";
import { classCard } from "../../session/player/keys";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form, Problem } from "../../ui/Form";
import { NameField } from "../../ui/NameField";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import type { Membership } from "../../wire";
import { PrivateLink } from "../organiser/links";
import { Handoff } from "../room/Handoff";
import { MenuItem } from "../room/Menu";
import { NotifySwitch } from "../room/PushOffer";
import { AssignDialog } from "./Assignments";
import type { Visit } from "./feed";
import { explain } from "./text";

/** A member's own choices, and under them an organiser's. */
export function Settings({ onClose, ...visit }: Visit & { onClose(): void }) {
  const { feed, view, you } = visit;
  const [open, setOpen] = useState<"assign" | "device" | "leave" | "organisers" | "delete" | null>(null);
  const [title, setTitle] = useState(view.title);
  const { attempt, problem } = useAttempt(explain);
  const change = (fields: object) => attempt(() => feed.order("settings", fields));
  // Leaving would stop a pupil's card, and only an organiser could let them back in.
  const mayLeave = you.member !== null && classCard.value?.group !== feed.id;
  const rename = () => feed.order("settings", { title }).then(onClose);

  if (open === "assign") return <AssignDialog {...visit} onClose={onClose} />;
  if (open === "device") return <Handoff to={`g/${feed.id}`} onClose={onClose} />;
  if (open === "leave") return <Leave {...visit} onClose={onClose} />;
  if (open === "organisers") return <Organisers {...visit} onClose={onClose} />;
  if (open === "delete") {
    return (
      <Confirm
        words={{
          question: t("group-settings-delete-question"),
          consequence: t("group-settings-delete-consequence"),
          action: t("group-settings-delete-action"),
        }}
        explain={explain}
        onConfirm={() => feed.ask("delete", {}).then(() => navigate("./", true))}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t("group-settings-title")} onClose={onClose}>
      {you.organiser && (
        <Form class="field-row" action={t("organiser-rename")} look="" onSubmit={rename} explain={explain}>
          <NameField isTitle label={t("group-new-name")} value={title} onChange={setTitle} />
        </Form>
      )}
      <Problem>{problem}</Problem>
      {you.organiser && (
        <div class="menu group-orders">
          <Switch
            icon="link"
            label={t("group-settings-open")}
            on={view.open}
            onChange={(open) => attempt(() => feed.order("entry", { open }))}
          />
          <Switch
            icon="eye"
            label={t("group-settings-ratings")}
            on={!view.hide_ratings}
            onChange={(on) => change({ hide_ratings: !on })}
          />
          {site.value?.chat !== false && (
            <Switch icon="chat" label={t("group-settings-chat")} on={view.chat} onChange={(chat) => change({ chat })} />
          )}
          <MenuItem icon="person" label={t("class-cards-title")} onClick={() => navigate(`g/${feed.id}?cards`)} />
          <MenuItem icon="bulb" label={t("class-assign-title")} onClick={() => setOpen("assign")} />
          <MenuItem icon="pair" label={t("group-organisers-title")} onClick={() => setOpen("organisers")} />
          <MenuItem icon="close" label={t("group-settings-delete-action")} onClick={() => setOpen("delete")} />
        </div>
      )}
      <div class="menu">
        {you.member !== null && <NotifySwitch />}
        <MenuItem icon="device" label={t("handoff-title")} onClick={() => setOpen("device")} />
        {mayLeave && <MenuItem icon="leave" label={t("group-leave-action")} onClick={() => setOpen("leave")} />}
      </div>
    </Dialog>
  );
}

function Leave({ feed, you, onClose }: Visit & { onClose(): void }) {
  const [erases, setErases] = useState(false);
  async function leave() {
    await feed.ask("leave", { erase_name: erases });
    if (!you.founder) navigate("./");
  }
  return (
    <Confirm
      words={{
        question: t("group-leave-question"),
        consequence: erases ? t("group-leave-erased") : t("group-leave-kept"),
        action: t("group-leave-action"),
      }}
      onConfirm={leave}
      explain={explain}
      onClose={onClose}
    >
      <p>
        {t("group-leave-consequence")} {you.founder && t("group-leave-founder")}
      </p>
      <Switch label={t("group-leave-erase")} on={erases} onChange={setErases} />
    </Confirm>
  );
}

/** Adds someone who is not in the group yet, such as a second teacher, as a member and an organiser. */
function Organisers({ feed, onClose }: Visit & { onClose(): void }) {
  const [name, setName] = useState("");
  const [token, setToken] = useState<string | null>(null);
  const added = useRef<Membership | null>(null);

  async function appoint() {
    // If only the second step failed, the name is now taken.
    added.current ??= await feed.ask<Membership>("add", { name });
    await feed.order("appoint", { member: added.current.member });
    setToken(added.current.token);
  }

  return (
    <Dialog title={t("group-organisers-title")} onClose={onClose}>
      <p>{token ? t("group-organisers-linkHint") : t("group-organisers-how")}</p>
      {token ? (
        <PrivateLink path={`g/${feed.id}`} token={token} />
      ) : (
        <Form class="field-row" action={t("group-organisers-link")} look="" onSubmit={appoint} explain={explain}>
          <NameField label={t("organiser-name")} value={name} onChange={setName} />
        </Form>
      )}
    </Dialog>
  );
}
