import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Dialog";

interface Props {
  /** Of the button, and of the dialog that it opens. */
  label: string;
  look?: string;
  /** What will happen. */
  text: ComponentChildren;
  /** The button that does it. */
  action: string;
  /** What it gives is shown in place of the question. With nothing, the dialog closes. */
  run(): Promise<ComponentChildren> | Promise<void>;
}

/** A button that asks first, and says why if the request fails. */
export function Action({ label, look = "button", text, action, run }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Confirm
          words={{ question: label, consequence: text, action }}
          onConfirm={run}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
