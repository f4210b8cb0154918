// Collects an assignment's hand-ins for as long as a screen shows it, and says how that is going.
import { html, nothing } from "lit-html";
import { hostOf } from "../../../platform/relay-address.js";
import { relayTrouble } from "../../../ui/relay-choice.js";
import { redrawScreen } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { warning } from "../fields.js";
import { collect } from "../gradebook/post.js";

/** @import { Book } from "../gradebook/books.js" */

export class Listening {
  /** @type {ReturnType<typeof collect> | undefined} */
  #post;

  /** Returns what stops it. @param {Book} book */
  start = ({ assignment }) => {
    if (assignment.terms.relay) this.#post = collect(assignment, redrawScreen);
    return this.#post?.close;
  };

  /** Another of her devices may have closed it. @param {Book} book */
  isClosed({ assignment }) {
    const notice = this.#post?.notice;
    return notice ? notice !== "open" : Boolean(assignment.isClosed);
  }

  /** @param {Book} book */
  view({ assignment: { terms } }) {
    const status = this.#post?.status();
    if (!status) return nothing;
    if (status === "online")
      return html`<p class="note" role="status">${words.classroom.listening(hostOf(terms.relay))}</p>`;
    const text = relayTrouble(status, terms.relay);
    return status === "connecting"
      ? html`<p class="note" role="status">${text}</p>`
      : warning(text);
  }
}
