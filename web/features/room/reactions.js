// A few fixed things to say, and no chat.
import { html } from "lit-html";
import { announce, seatElement } from "../../table/index.js";
import { words } from "../../words/language.js";
import { spokenName } from "./people.js";
import { isIn, peopleAt, personOf } from "./protocol/room.js";

/** @import { Follower } from "./follower.js" */
/** @import { Visit } from "./visit.js" */

/** In the order of `words.room.reactions`. */
const EMOJI = ["👏", "😮", "😄", "👋"];
const SHOWN_MS = 2500;
/** A child will tap and tap. */
const BETWEEN_MS = 700;

export class Reactions {
  /** The last, while it shows. */
  text = "";
  #visit;
  #timer = 0;
  #sentAt = -BETWEEN_MS;

  /**
   * @param {Visit} visit
   * @param {Follower} follower
   * @param {() => void} changed
   */
  constructor(visit, follower, changed) {
    this.#visit = visit;
    visit.addEventListener("reaction", (event) => {
      const { person, reaction } = /** @type {CustomEvent} */ (event).detail;
      const { room } = visit;
      if (!room || !EMOJI[reaction] || !isIn(room, personOf(room, person))) return;
      const said = words.room.says(spokenName(room, person), words.room.reactions[reaction]);
      this.#show(`${EMOJI[reaction]} ${said}`, changed);
      announce(said);
      const seat = seatElement(follower.game?.seats.indexOf(person) ?? -1);
      seat?.classList.add("room-reaction");
      seat?.setAttribute("data-reaction", EMOJI[reaction]);
    });
  }

  buttons() {
    return EMOJI.map(
      (emoji, reaction) =>
        html`<button type="button" class="reaction" aria-label=${words.room.reactions[reaction]} @click=${() => this.#send(reaction)}>${emoji}</button>`,
    );
  }

  /** @param {number} reaction */
  #send(reaction) {
    const { room, device } = this.#visit;
    const [person] = room ? peopleAt(room, device) : [];
    if (!person || performance.now() - this.#sentAt < BETWEEN_MS) return;
    this.#sentAt = performance.now();
    this.#visit.react(person.id, reaction);
  }

  /**
   * @param {string} text
   * @param {() => void} changed
   */
  #show(text, changed) {
    clearTimeout(this.#timer);
    document.querySelector(".room-reaction")?.classList.remove("room-reaction");
    this.text = text;
    if (text) this.#timer = window.setTimeout(() => this.#show("", changed), SHOWN_MS);
    changed();
  }
}
