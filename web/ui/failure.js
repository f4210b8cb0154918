// Whatever was about to open or be done, its failure is said over the game that goes on.
import { words } from "../words/language.js";
import { showNotice } from "./notice.js";

/** @param {any} error */
export function sayFailure(error) {
  const cause = error?.cause;
  if (cause === "cut off") return showNotice(() => words.saving.incomplete);
  if (cause === "storage") return showNotice(() => words.saving.unread);
  showNotice(() => words.saving.failed);
  reportError(error);
}

export function listenToFailures() {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    sayFailure(event.reason);
  });
  // A button's handler may fail before its first await. An event with no error is not the page's own.
  addEventListener("error", ({ error }) => error && showNotice(() => words.saving.failed));
}
