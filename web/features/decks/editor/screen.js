import { replaceAddress } from "../../../table/links.js";
import { note } from "../../../ui/legacy/controls.js";
import { button, node, setText } from "../../../ui/dom.js";
import { modalEvents, openModal, sayInModal } from "../../../ui/legacy/modal.js";
import { showNotice } from "../../../ui/notice.js";
import { words } from "../../../words/language.js";
import { LinkField, refill, sayWithUndo } from "../library/controls.js";
import { linkToDeck, playDeck, queryWith } from "../library/games.js";
import { openHandOut } from "../library/hand-out.js";
import { openDecks } from "../library/screen.js";
import { LIMITS } from "../limits.js";
import { readingControls, readingSummary } from "../lists/reading.js";
import { saveToLibrary } from "../storage.js";
import { BLANK, draftOf, previewOf, withRow, withText } from "./draft.js";
import { currentDraft, keepDraft, restorePhotos } from "./kept-draft.js";
import { openFiles } from "./open-file.js";
import { RowList } from "./rows.js";

/** @import { App } from "../../../table/game-table.js" */
/** @import { Deck } from "../deck.js" */
/** @import { Draft } from "./draft.js" */

const FRAGMENT = "#decks";
const EXAMPLE = "犬, dog\n漢字[かんじ], kanji\n3+4, 7\n🍎";

class Editor {
  #app;
  #text = node("textarea", {
    "data-deck-text": "",
    rows: 4,
    placeholder: EXAMPLE,
    spellcheck: "false",
    autocapitalize: "off",
    input: () => this.#change(withText(currentDraft(), this.#text.value)),
  });
  #title = node("input", {
    maxlength: LIMITS.characters,
    input: () => this.#change({ ...currentDraft(), title: this.#title.value }),
  });
  #status = node("p", { class: "deck-status", role: "status" });
  #summary = node("small");
  #controls = node("div", { class: "pickers" });
  #reading = node(
    "details",
    {},
    node("summary", {}, words.decks.reading.change, this.#summary),
    this.#controls,
  );
  #link = new LinkField();
  #rows = new RowList({
    correct: (index, sides) => this.#change(withRow(currentDraft(), index, sides)),
    remove: (index) =>
      this.#changeUndoably(withRow(currentDraft(), index, []), words.decks.row.removed(index + 1)),
  });
  #clear = button(
    { click: () => this.#changeUndoably(BLANK, words.decks.cleared) },
    words.decks.clear,
  );
  /** It saves on the way, if there is anything to save. */
  #toLibrary = button({
    click: () => (this.#clear.hidden ? openDecks(this.#app) : this.#finish(openDecks)),
  });
  /** Counts the previews, so that a link that was slow to make is not shown for a later one. */
  #previews = 0;

  /** @param {App} app */
  constructor(app) {
    const said = words.decks;
    this.#app = app;
    const source = node(
      "div",
      { dragover: (event) => event.preventDefault(), drop: (event) => this.#dropped(event) },
      node("label", {}, said.list, this.#text),
      note(said.listHint),
      node(
        "div",
        { class: "choices" },
        this.#chooser(said.openFile, { "data-deck-file": "" }),
        this.#chooser(said.addPhotos, { accept: "image/*" }),
        this.#clear,
      ),
    );
    const naming = node(
      "div",
      { class: "naming" },
      node("label", {}, said.name, this.#title),
      this.#link.element,
    );
    const preview = node(
      "div",
      { class: "preview" },
      this.#status,
      this.#reading,
      this.#rows.element,
    );
    openModal({
      kind: "decks editor",
      title: said.make,
      staysOpen: true,
      content: [source, naming, preview],
      actions: [
        this.#toLibrary,
        button({ click: () => this.#finish(openHandOut) }, said.handOut),
        button({ class: "primary", click: () => this.#finish(playDeck) }, said.play),
      ],
    });
    this.#show();
    const shown = currentDraft();
    restorePhotos().then(() => currentDraft() !== shown && this.#show());
  }

  /**
   * @param {string} label
   * @param {Record<string, string>} attributes
   */
  #chooser(label, attributes) {
    const change = () => {
      openFiles([...(input.files ?? [])], (draft) => this.#change(draft));
      // So that choosing the same file again, once it is mended, is a change.
      input.value = "";
    };
    const input = node("input", { type: "file", multiple: true, change, ...attributes });
    return node("label", { class: "chooser" }, label, input);
  }

  /** @param {DragEvent} event */
  #dropped(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    openFiles(files, (draft) => this.#change(draft));
  }

  /** @param {Draft} draft */
  #change(draft) {
    // An undo that is still on offer would take back this change too.
    sayInModal();
    keepDraft(draft).then((isKept) => isKept || this.#status.append(" ", words.decks.draftNotKept));
    this.#show();
  }

  /**
   * @param {Draft} draft
   * @param {string} done
   */
  #changeUndoably(draft, done) {
    const before = currentDraft();
    this.#change(draft);
    sayWithUndo(done, () => this.#change(before));
  }

  #show() {
    const draft = currentDraft();
    const { list, title, rows, deck, error } = previewOf(draft);
    const query =
      deck.rows.length > 0 ? queryWith(deck, this.#app.game.view.setup.baseQuery) : undefined;
    if (this.#text.value !== draft.text) this.#text.value = draft.text;
    if (this.#title.value !== title) this.#title.value = title;
    this.#clear.hidden = !draft.text && rows.length === 0;
    setText(this.#toLibrary, this.#clear.hidden ? words.decks.title : words.decks.save);
    this.#reading.hidden = this.#clear.hidden;
    setText(
      this.#status,
      error ? words.decks.listErrors[error] : statusOf(rows, query !== undefined),
    );
    setText(this.#summary, draft.text ? readingSummary(list) : "");
    refill(
      this.#controls,
      ...readingControls(draft, list, (changed) => this.#change({ ...currentDraft(), ...changed })),
    );
    this.#rows.show(error ? [] : rows);
    this.#showLink(deck, query);
  }

  /**
   * @param {Deck} deck
   * @param {string | undefined} query
   */
  async #showLink(deck, query) {
    const preview = ++this.#previews;
    this.#link.withdraw();
    if (!query) this.#link.element.hidden = true;
    const link = query && (await linkToDeck(deck, query));
    if (query && preview === this.#previews) this.#link.show(link ?? null, deck);
  }

  /** Saves the deck and goes on with it, or says why it cannot be played yet. @param {(app: App, deck: Deck) => unknown} next */
  async #finish(next) {
    const { deck, error } = previewOf(currentDraft());
    if (error) return sayInModal(words.decks.listErrors[error]);
    if (deck.rows.length === 0 || !queryWith(deck, "")) return sayInModal(words.decks.tooShort);
    const isSaved = await shelveDraft();
    await next(this.#app, deck);
    if (!isSaved) showNotice(() => words.decks.notSaved);
  }
}

/**
 * @param {import("./draft.js").DraftRow[]} rows
 * @param {boolean} isPlayable
 */
function statusOf(rows, isPlayable) {
  const said = words.decks;
  if (rows.length === 0) return said.noRows;
  const unusable = rows.flatMap(({ problem }, index) => (problem ? index + 1 : []));
  const named = unusable.slice(0, 10).join(words.comma) + (unusable.length > 10 ? "…" : "");
  return [
    said.ready(rows.length - unusable.length),
    named && said.unusable(named),
    !isPlayable && said.tooShort,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Moves the draft to the library, so that the next list does not overwrite it. */
async function shelveDraft() {
  await restorePhotos();
  const { deck } = previewOf(currentDraft());
  const isSaved = deck.rows.length === 0 || (await saveToLibrary(deck, currentDraft().edited));
  if (isSaved) await keepDraft(BLANK);
  return isSaved;
}

/** @param {string} hash */
const writeFragment = (hash) => replaceAddress(Object.assign(new URL(location.href), { hash }));

/** Opens the draft, which a reload then opens again. @param {App} app */
export function openEditor(app) {
  new Editor(app);
  const before = location.hash === FRAGMENT ? "" : location.hash;
  writeFragment(FRAGMENT);
  const leave = () => {
    if (document.querySelector("dialog.editor[open]")) return;
    modalEvents.removeEventListener("toggle", leave);
    if (location.hash === FRAGMENT) writeFragment(before);
  };
  modalEvents.addEventListener("toggle", leave);
}

/**
 * @param {App} app
 * @param {Deck} deck One in the library.
 */
export async function editDeck(app, deck) {
  if (currentDraft().edited !== deck.id) {
    if (!(await shelveDraft())) return sayInModal(words.decks.notSaved);
    keepDraft({ ...draftOf(deck), edited: deck.id });
  }
  openEditor(app);
}
