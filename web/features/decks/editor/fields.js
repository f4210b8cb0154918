// The editor's own fields. The list's sheet is in ../lists.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isText, LIMITS, languageName, shortRow, tidy } from "../../../household/decks/index.js";
import { button, icon, note } from "../../../ui/controls.js";
import { say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { chooser } from "../library/controls.js";
import { picker } from "../lists/controls.js";
import { readList } from "../lists/list.js";
import { unlessTyping } from "../lists/unless-typing.js";
import { isEdit, isSameList, previewOf } from "./draft.js";

/** @import { Row } from "../../../household/decks/index.js" */
/** @import { Editor } from "./screen.js" */

const EXAMPLE = "犬, dog\n漢字[かんじ], kanji\n3+4, 7\n🍎";
/** A browser takes seconds to lay out a field that holds more. */
const FIELD = { characters: 100_000, lines: 3000, excerpt: 2000 };

/** @param {string} text */
const fitsField = (text) =>
  text.length <= FIELD.characters && text.split("\n", FIELD.lines + 1).length <= FIELD.lines;

/** @param {Event} event */
const fieldOf = ({ target }) => /** @type {HTMLTextAreaElement} */ (target);

/** @param {Editor} editor */
function listField(editor) {
  const said = words.decks;
  const { draft } = editor.editing;
  const { text } = draft.list;
  const isWhole = fitsField(text);
  const isRefused = !isWhole && previewOf(draft).error !== undefined;
  const shown = isWhole ? text : isRefused ? "" : `${text.slice(0, FIELD.excerpt)}…`;

  /** @param {string} typed */
  function type(typed) {
    if (typed.length > LIMITS.listBytes) return say(words.lists.errors["too-big"]);
    const isOverDraft = editor.editing.isResumed && !isSameList(text, typed);
    const isReplaced = text !== "" && (!isWhole || !fitsField(typed) || isOverDraft);
    if (isOverDraft) editor.resumedName = undefined;
    editor.edit((editing) => editing.type(typed), isReplaced ? said.replaced : undefined);
  }
  /** A phone's keyboard pastes by typing, and the list would be read again at each line. @param {InputEvent} event */
  function takeWhole(event) {
    const { data, inputType } = event;
    const isTypedIn = inputType === "insertText" && data?.trim().includes("\n");
    if (!data || (fitsField(data) && !isTypedIn)) return;
    event.preventDefault();
    const field = fieldOf(event);
    const before = field.value.slice(0, field.selectionStart) + data;
    type(before + field.value.slice(field.selectionEnd));
    field.setSelectionRange(before.length, before.length);
  }
  return html`<label>${said.list}<textarea data-deck-text rows=${text ? 3 : 4} spellcheck="false" autocapitalize="off"
      placeholder=${isRefused ? said.pasteAnother : EXAMPLE} ?readonly=${!isWhole && !isRefused}
      .value=${live(shown.replace(/\r\n?/g, "\n"))} @beforeinput=${takeWhole}
      @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}></textarea></label>
    ${text ? nothing : note(said.listHint)}${isWhole || isRefused ? nothing : note(said.onlyTheStart)}`;
}

/** The title, and where the rows come from. @param {Editor} editor */
export function sourceView(editor) {
  const said = words.decks;
  const { draft, hasChanges } = editor.editing;
  /** @param {DragEvent} event */
  function drop(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    editor.open(files);
  }
  const [label, done] = isEdit(draft) ? [said.discard, said.discarded] : [said.clear, said.cleared];
  const discard = () => editor.edit((editing) => editing.discard(), done);
  return html`<div @dragover=${(/** @type {Event} */ event) => event.preventDefault()} @drop=${drop}>
    ${resumedView(editor)}${titleView(editor)}${listField(editor)}
    <div class="choices">
      ${chooser(said.openFile, editor.open, { isHook: true })}
      ${chooser(said.addPhotos, editor.open, { accept: "image/*" })}
      ${hasChanges ? button(label, discard, "quiet") : nothing}
    </div>
  </div>`;
}

/** Somebody who came to make a new deck has to know that this is an old one. @param {Editor} editor */
function resumedView(editor) {
  const said = words.decks;
  if (!editor.resumedName || !editor.editing.hasChanges) return nothing;
  function startAfresh() {
    editor.resumedName = undefined;
    editor.edit((editing) => editing.startAfresh());
    say(said.setAside);
  }
  return html`<div class="resumed"><p>${said.resumed(isolated(editor.resumedName))}</p>${button(said.startAfresh, startAfresh)}</div>`;
}

/** @param {Editor} editor */
const titleView = ({ editing, change }) =>
  html`<label>${words.decks.name}<input dir="auto" maxlength=${LIMITS.characters} .value=${live(previewOf(editing.draft).title)}
    @input=${(/** @type {Event} */ event) => change({ title: fieldOf(event).value })}></label>`;

/** @param {Editor} editor */
export function languagesView({ editing: { draft }, change }) {
  const said = words.decks;
  if (previewOf(draft).deck.rows.length === 0) return nothing;
  const pickers = draft.languages.map((chosen, side) =>
    picker(
      said.languageOf[side],
      ["", ...Object.keys(said.languages)],
      chosen,
      (tag) => (tag ? languageName(tag) : said.byScript),
      (tag) => change({ languages: draft.languages.with(side, tag) }),
    ),
  );
  return html`<div class="decks-pickers">${pickers}</div>`;
}

/** Each photo pairs with its caption, or else with itself. @param {Editor} editor */
export function photosView({ editing: { draft }, change }) {
  const said = words.decks.photoRow;
  const { list, photoRows } = draft;
  const first = readList(list).rows.length + 1;
  const items = photoRows.map((row, index) => {
    const number = first + index;
    const [front, back = ""] = shortRow(row);
    /** @type {(column: number, text: string) => void} */
    const caption = (column, text) => {
      const captioned = /** @type {Row} */ (row.with(column, tidy(text) || row[1 - column]));
      change({ photoRows: photoRows.with(index, captioned) });
    };
    const sides = [front, back].map((side, column) =>
      isText(side)
        ? html`<textarea data-side rows="2" dir="auto" maxlength=${LIMITS.characters} placeholder=${said.hint} aria-label=${said.caption(number)} .value=${unlessTyping(side)}
            @input=${(/** @type {Event} */ event) => caption(column, fieldOf(event).value)}></textarea>`
        : html`<img src=${side.photo} alt=${words.decks.photo(number)}><textarea data-side hidden></textarea>`,
    );
    const remove = () => change({ photoRows: photoRows.toSpliced(index, 1) }, said.removed(number));
    return html`<li data-deck-row>${sides}<button type="button" class="close" aria-label=${said.remove(number)} @click=${remove}>${icon("close")}</button></li>`;
  });
  return items.length > 0 ? html`<ul class="editor-photos">${items}</ul>` : nothing;
}
