import "./editor.css";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { queryWith } from "../../../household/decks/index.js";
import { isBehind } from "../../../household/store/index.js";
import { button } from "../../../ui/controls.js";
import { showNotice } from "../../../ui/notice.js";
import { isScreenOpen, openScreen, say } from "../../../ui/screens.js";
import { copy } from "../../../ui/share.js";
import { language, words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { ALONE, playDeck, sayWithUndo } from "../library/controls.js";
import { openHandOut } from "../library/hand-out.js";
import { LinkField } from "../library/link-field.js";
import { sheetView } from "../lists/sheet.js";
import { showOffer } from "../offer.js";
import { editedBy, isEdit, nameOfDraft, previewOf } from "./draft.js";
import { languagesView, photosView, sourceView } from "./fields.js";
import { openFiles } from "./open-files.js";
import { isInDoubt, obstacleText, savedText, statusText } from "./status.js";

/** @import { Table } from "../../../table/index.js" */
/** @import { Screen } from "../../../ui/screens.js" */
/** @import { Deck, Draft } from "../../../household/decks/index.js" */
/** @import { Editing } from "./editing.js" */

/** What a deck is being made for, in place of playing it or handing it out. @typedef {(deck: Deck) => unknown} Use */

export class Editor {
  #table;
  #link = new LinkField(() => this.screen.redraw());
  #isSaving = false;
  /** Removals made one after another, as by a finger that taps twice. @type {{ draft: Draft, done: string }[]} */
  #undoable = [];

  /**
   * @param {Table} table
   * @param {Editing} editing
   * @param {Use} [use]
   */
  constructor(table, editing, use) {
    this.#table = table;
    this.editing = editing;
    /** Of the unfinished deck that it opened with. It stays on show, so that nothing moves at the first key. */
    this.resumedName = editing.isResumed ? nameOfDraft(editing.draft) : undefined;
    this.screen = openScreen({
      kind: "decks editor",
      staysOpen: true,
      title: () => {
        const { draft } = editing;
        return isEdit(draft)
          ? words.decks.editing(isolated(`${draft.origin?.name}`))
          : words.decks.make;
      },
      mark: () => ["decks", editedBy(editing.draft)].filter(Boolean).join("&"),
      content: () => this.#content(!use),
      actions: () =>
        use
          ? button(
              words.decks.use,
              () =>
                this.#finish(async (deck) => {
                  await use(deck);
                  return true;
                }),
              "primary",
            )
          : [
              button(words.decks.save, () => this.#finish()),
              button(words.decks.handOut, () => this.#finish((deck) => openHandOut(table, deck))),
              button(
                words.decks.play,
                () => this.#finish((deck) => playDeck(table, deck)),
                "primary",
              ),
            ],
      closed: () => {
        if (this.#isSaving || !editing.hasChanges || isScreenOpen()) return;
        showNotice(() => (isBehind() ? words.decks.draftNotKept : words.decks.draftKept));
      },
    });
  }

  /**
   * Makes a change to the draft, and shows it.
   * @param {(editing: Editing) => Promise<unknown>} make
   * @param {string} [done] Says what was done, with an offer to undo it.
   */
  edit(make, done) {
    // After any other change, an undo would take that back too.
    this.#undoable = done ? [...this.#undoable, { draft: this.editing.draft, done }] : [];
    make(this.editing);
    this.#offerUndo("");
  }

  /** @param {string} otherwise What to say when there is nothing to undo. */
  #offerUndo(otherwise) {
    const last = this.#undoable.at(-1);
    if (!last) return this.screen.say(otherwise);
    const undo = () => {
      this.#undoable.pop();
      this.editing.restore(last.draft);
      this.#offerUndo(words.decks.undone);
    };
    showOffer(
      () => last.done,
      () => button(words.decks.undo, undo),
    );
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {string} [done]
   */
  change = (changes, done) => this.edit((editing) => editing.change(changes), done);

  /** @param {File[]} files */
  open = (files) => {
    this.#undoable = [];
    return openFiles(this, files);
  };

  /** @param {boolean} hasLink What a deck is made for has a link of its own, which is the one to send. */
  #content(hasLink) {
    const { draft } = this.editing;
    const { deck } = previewOf(draft);
    const query = deck.rows.length > 0 && !isInDoubt(draft) ? queryWith(deck, ALONE) : undefined;
    const copyButton = button(words.decks.saveAndCopy, () => this.#saveAndCopy());
    const split = isEdit(draft) || draft.photoRows.length > 0 ? undefined : () => this.#split();
    const sheet = () =>
      sheetView(draft.list, (list, done) => this.change({ list }, done), draft.languages, split);
    return html`${sourceView(this)}
      <div class="afterwards">
        ${languagesView(this)}${query && hasLink ? this.#link.view(deck, query, copyButton) : nothing}
      </div>
      <div class="preview">
        <p class="editor-status" role="status">${statusText(draft, query !== undefined)}</p>
        ${guard([draft.list, draft.languages, !split, language], sheet)}${photosView(this)}
      </div>`;
  }

  async #split() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    const saved = await this.editing.saveInParts();
    this.#isSaving = saved !== undefined;
    if (!saved) return say(words.decks.notSaved);
    this.screen.close();
    if (!isScreenOpen()) await this.#table.open("decks");
    sayWithUndo(() => words.decks.savedParts(saved.count), saved.undo);
  }

  /** Takes the person to what stands in the way. @param {Draft} draft */
  #holdUp(draft) {
    say(obstacleText(draft));
    if (isInDoubt(draft))
      /** @type {HTMLElement} */ (document.querySelector(".list-asking")).focus();
  }

  /** A link that has gone out is to a deck that the library has. */
  async #saveAndCopy() {
    const isCopied = await copy({ url: `${this.#link.value}` });
    await this.#finish(
      (deck) => openHandOut(this.#table, deck),
      isCopied ? words.share.copied : "",
    );
  }

  /**
   * Saves the deck and goes on with it, or says why it makes no game yet.
   * @param {(deck: Deck) => Promise<Screen | boolean | undefined>} [next] It opens a screen, or deals.
   */
  async #finish(next, remark = "") {
    const { draft } = this.editing;
    const { deck, unusable } = previewOf(draft);
    if (deck.rows.length === 0 || isInDoubt(draft) || !queryWith(deck, ALONE))
      return this.#holdUp(draft);
    if (this.#isSaving) return;
    this.#isSaving = true;
    const saved = await this.editing.save();
    if (!saved.isStored && !next) {
      this.#isSaving = false;
      return say(words.decks.notSaved);
    }
    this.screen.close();
    const opened = await next?.(saved.deck);
    if (!next && !isScreenOpen()) await this.#table.open("decks");
    if (!saved.isStored) return showNotice(() => words.decks.notSaved);
    const isPlain = unusable.length === 0 && ["added", "known"].includes(saved.outcome);
    if (opened === true && isPlain) return;
    const undo = () => {
      if (typeof opened === "object") opened.close();
      return saved.undo();
    };
    const handOut = () =>
      button(words.decks.handOut, () => openHandOut(this.#table, saved.deck), "primary");
    const isLinkNew = !opened && saved.outcome === "updated";
    sayWithUndo(
      () => `${savedText(draft, saved)} ${remark}`,
      undo,
      isLinkNew ? handOut : undefined,
    );
  }
}
