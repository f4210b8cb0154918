// Whatever a feature was about to open, a part that never arrived is said over the game that goes on.
import { showNotice } from "../ui/notice.js";
import { words } from "../words/language.js";

addEventListener("unhandledrejection", (event) => {
  if (event.reason?.cause !== "cut off") return;
  event.preventDefault();
  showNotice(() => words.saving.incomplete);
});
