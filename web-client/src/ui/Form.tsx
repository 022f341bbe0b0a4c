import type { ComponentChildren } from "preact";
import { type Explain, useAttempt } from "./useAttempt";

/** Says why something failed. It stays in the page while it is empty, so that a screen reader is listening when it fills. */
export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

interface Props {
  class?: string;
  /** The button's label. */
  action: ComponentChildren;
  /** The button's classes. */
  look?: string;
  /** For a button that is final, or that may appear under a finger. */
  steady?: true;
  onSubmit(): Promise<unknown>;
  explain?: Explain;
  children?: ComponentChildren;
}

/** Some fields, one button that sends them, and the cause if they are refused. */
export function Form({
  class: className = "stack",
  action,
  look = "primary",
  steady,
  onSubmit,
  explain,
  children,
}: Props) {
  const { attempt, busy, problem } = useAttempt(explain);

  function submit(event: Event) {
    event.preventDefault();
    void attempt(onSubmit);
  }

  return (
    <form class={className} onSubmit={submit}>
      {children}
      <button type="submit" class={`button ${look}`} data-steady={steady} aria-disabled={busy}>
        {action}
      </button>
      <Problem>{problem}</Problem>
    </form>
  );
}
