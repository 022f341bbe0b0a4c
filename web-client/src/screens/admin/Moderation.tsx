import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { Dialog } from "../../ui/Dialog";
import { dateText } from "../../ui/dates";
import { Form, Problem } from "../../ui/Form";
import { useLoaded } from "../../ui/useLoaded";
import type { AdminAction, Case } from "../../wire";
import { ago } from "../home/standings";
import { Section, Tap } from "./parts";
import { admin, explain, usePolled } from "./requests";
import { Delete, type Powers, SubjectDetails, subjectKind, whoText } from "./Subject";

interface Props {
  /** How many reports are open. Reading them is costly, so that waits until this changes. */
  open: number;
  recount(): Promise<void>;
  children: ComponentChildren;
}

/** Reports, bans, and a way to anything that nobody has reported. */
export function Moderation({ open, recount, children }: Props) {
  const { value, failure, refresh } = usePolled(admin.reports);
  useEffect(() => void (value && refresh()), [open]);
  if (!value) {
    return (
      <Section title={t("admin-reports-title")}>
        <p role="alert">{failure ? failureText(failure) : t("common-loading")}</p>
        {failure && <Tap label={t("common-retry")} run={refresh} />}
      </Section>
    );
  }
  const { cases, bans } = value;
  const powers: Powers = {
    bans,
    act: (action) => admin.act(action).finally(() => Promise.all([refresh(), recount()])),
  };
  const [waiting, handled] = [cases.filter((it) => !it.is_handled), cases.filter((it) => it.is_handled)];
  const show = (report: Case) => <Report key={report.subject.id + report.by} report={report} powers={powers} />;
  return (
    <>
      <Section title={t("admin-reports-title")}>
        <p role="status">
          {t("admin-reports-open", { count: open })}{" "}
          {open > waiting.length && t("admin-reports-newest", { count: waiting.length })}
        </p>
        {waiting.map(show)}
        {handled.length > 0 && (
          <details>
            <summary>{t("admin-reports-handled", { count: handled.length })}</summary>
            {handled.map(show)}
          </details>
        )}
        {children}
        <LookUp powers={powers} />
      </Section>
      {bans.length > 0 && (
        <Section title={t("admin-ban-title")}>
          <ul>
            {bans.map(({ network, ends_at }) => (
              <li key={network}>
                <span>
                  {network.replace(/\/32$/, "")}
                  <small class="muted">{t("admin-ban-until", { date: dateText(ends_at) })}</small>
                </span>
                <Tap label={t("admin-ban-lift")} run={() => powers.act({ type: "unban", address: network })} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function Report({ report: { by, at, text, is_handled, subject }, powers }: { report: Case; powers: Powers }) {
  return (
    <article class="admin-report">
      <h3>
        {t("admin-reports-by", { who: whoText(by) })} <small class="muted">{ago(at)}</small>
      </h3>
      {text && <blockquote dir="auto">{text}</blockquote>}
      <SubjectDetails subject={subject} powers={powers} />
      <div class="button-row">
        {subject.game && <Delete subject={subject} powers={powers} />}
        <Tap
          look={is_handled ? "button" : "button primary"}
          label={is_handled ? t("admin-reports-reopen") : t("admin-reports-mark")}
          run={() => powers.act({ type: "mark", id: subject.id, is_handled: !is_handled })}
        />
      </div>
    </article>
  );
}

/** For a complaint that came some other way, such as by email. */
function LookUp({ powers }: { powers: Powers }) {
  const [isOpen, setOpen] = useState(false);
  const [id, setId] = useState<string | null>(null);
  const close = () => {
    setOpen(false);
    setId(null);
  };
  return (
    <>
      <button type="button" class="text-link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("admin-find-title")}
      </button>
      {isOpen && (
        <Dialog title={t("admin-find-title")} onClose={close}>
          <div class="admin-find">
            {id ? <Found id={id} powers={powers} onBack={() => setId(null)} /> : <Recent onChoose={setId} />}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Recent({ onChoose }: { onChoose(id: string): void }) {
  const [typed, setTyped] = useState("");
  // A private link has its token after the `#`, which must not get into a request's address.
  const find = async () => onChoose((await admin.subject(typed.replace(/#.*/, ""))).id);
  const whyNot = (error: unknown) =>
    failureOf(error).code === "bad_request" ? t("admin-find-unreadable") : explain(error);
  const { value: recent, failure } = useLoaded("recent", admin.recent);
  return (
    <>
      <Form action={t("admin-find-action")} onSubmit={find} explain={whyNot}>
        <label class="labelled">
          {t("admin-find-paste")}
          <input class="field" autocomplete="off" onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      </Form>
      {failure && <Problem>{failureText(failure)}</Problem>}
      <ul>
        {recent?.map(({ changed_at, subject }) => (
          <li key={subject.id}>
            <span>
              <button type="button" class="text-link" dir="auto" onClick={() => onChoose(subject.id)}>
                {subject.names.flatMap(({ name }) => name ?? []).join(" · ") || t("admin-noName")}
              </button>
              <small class="muted">
                {subjectKind(subject)} · {ago(changed_at)}
              </small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Found({ id, powers, onBack }: { id: string; powers: Powers; onBack(): void }) {
  const { value: subject, failure, refresh } = usePolled(() => admin.subject(id));
  const here = { ...powers, act: (action: AdminAction) => powers.act(action).finally(refresh) };
  const shown = failure?.code === "not_found" ? undefined : subject;
  return (
    <>
      {shown && <SubjectDetails subject={shown} powers={here} />}
      {failure && <Problem>{explain(failure)}</Problem>}
      <div class="button-row">
        <button type="button" class="button" onClick={onBack}>
          {t("admin-find-back")}
        </button>
        {shown && <Delete subject={shown} powers={here} />}
      </div>
    </>
  );
}
