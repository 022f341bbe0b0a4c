/** `<dialog>` for Safari before 15.4. No other browser downloads this. */
import "./dialogs.css";
import polyfill from "dialog-polyfill";

Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement) {
    // This gives the element a `showModal` of its own.
    polyfill.forceRegisterDialog(this);
    // Its `close` throws if the dialog is closed already.
    const close = this.close.bind(this);
    this.close = () => this.open && close();
    const opener = document.activeElement;
    this.addEventListener("close", () => opener instanceof HTMLElement && opener.focus());
    this.showModal();
  },
});
