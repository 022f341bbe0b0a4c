/** Whether `text` reached the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** The only way on plain http, where `navigator.clipboard` is missing. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  // Text in a field of no size is not copied, though the command reports success.
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  // Outside an open dialog nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand("copy");
  if (focused instanceof HTMLElement) focused.focus();
  field.remove();
  return copied;
}
