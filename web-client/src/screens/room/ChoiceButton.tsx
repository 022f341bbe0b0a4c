import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Dialog";
import type { Choice } from "./prompts";
import type { Sitting } from "./sitting";

export function ChoiceButton({ choice, send, look }: { choice: Choice; send: Sitting["send"]; look: string }) {
  const [asking, setAsking] = useState(false);
  const { label, command, confirm } = choice;
  const meaning = command.type === "offer" ? command.offer : command.type;
  return (
    <>
      <button
        type="button"
        class={look}
        data-steady={meaning}
        onClick={() => (confirm ? setAsking(true) : send(command))}
      >
        {label}
      </button>
      {asking && confirm && (
        <Confirm words={confirm} onConfirm={() => send(command)} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
