// A class list as it is pasted, typed or opened, with how it was read. Other columns never leave this field.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { readRoster, textOfRoster } from "../../../household/classes/index.js";
import { note, switchButton } from "../../../ui/controls.js";
import { chooseFile } from "../../../ui/files.js";
import { redrawScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { cellsOfFile, cellsOfText } from "../../decks/index.js";
import { fold, row, selectField, tableView, valueIn, warning } from "../fields.js";
import { LIMITS } from "../limits.js";

/** @import { Choices, Listed } from "../../../household/classes/index.js" */

const KINDS = /** @type {const} */ (["number", "name", "reading"]);

export class ListField {
  #text;
  /** @type {{ name: string, rows: string[][] }[]} */
  #sheets = [];
  #sheet = 0;
  /** @type {Choices} */
  #choices = {};
  /** @type {ReturnType<typeof readRoster> | undefined} */
  #roster;
  /** @type {(() => string) | undefined} */
  #error;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();
  #before;

  /** @param {Listed[]} pupils */
  constructor(pupils = []) {
    this.#before = pupils;
    this.#text = textOfRoster(pupils);
  }

  /** Undefined if the list cannot be used, which it then says. */
  async pupils() {
    await this.#reading;
    const trouble = this.#trouble();
    return trouble ? void say(trouble) : this.#pupils();
  }

  view() {
    const said = words.classroom;
    const trouble = this.#trouble();
    /** @param {Event} event */
    const browse = ({ currentTarget }) =>
      chooseFile(/** @type {any} */ (currentTarget).nextElementSibling);
    return html`<div class="stored">
      <label class="field">${said.classList}<textarea data-class-list rows="4" autocomplete="off" spellcheck="false"
        placeholder=${said.classListHint} .value=${live(this.#text)} @input=${this.#typed}></textarea></label>
      <button type="button" @click=${browse}>${said.openList}</button><input type="file" hidden @change=${this.#opened}>
      ${this.#sheets.length > 1 ? this.#sheetView() : nothing}
      ${trouble ? warning(trouble) : this.#guessView()}
    </div>`;
  }

  #pupils = () => this.#roster?.pupils ?? this.#before;

  #trouble() {
    const isTooLong = this.#pupils().length > LIMITS.pupils;
    return this.#error?.() ?? (isTooLong ? words.classroom.listTooLong(LIMITS.pupils) : undefined);
  }

  /** @param {InputEvent} event */
  #typed = (event) => {
    const text = valueIn(event);
    this.#text = text;
    this.#reading = cellsOfText(text).then((cells) => {
      if (text !== this.#text) return;
      const read = "error" in cells ? cells : { sheets: [{ name: "", rows: cells.rows }] };
      this.#take(read, event.inputType?.startsWith("insertFrom"));
    });
  };

  /** @param {{ target: HTMLInputElement }} event */
  #opened = ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    this.#reading = cellsOfFile(file).then((read) =>
      "error" in read ? say(read.error()) : this.#take(read, true),
    );
    target.value = "";
  };

  /**
   * @param {{ sheets: { name: string, rows: string[][] }[] } | { error: () => string }} read
   * @param {boolean} isWhole It came all at once, and is not being typed.
   */
  #take(read, isWhole) {
    this.#error = "error" in read ? read.error : undefined;
    this.#sheets = "error" in read ? [] : read.sheets;
    this.#read(0, {}, isWhole && !this.#error);
  }

  /** @param {number} sheet @param {Choices} choices */
  #read(sheet, choices, rewrites = true) {
    [this.#sheet, this.#choices] = [sheet, choices];
    this.#roster = readRoster(this.#sheets[sheet]?.rows ?? [], choices);
    if (rewrites) this.#text = textOfRoster(this.#roster.pupils);
    redrawScreen();
  }

  #sheetView() {
    return selectField(
      words.classroom.sheet,
      this.#sheets.map(({ name }, at) => [`${at}`, name]),
      `${this.#sheet}`,
      (value) => this.#read(Number(value), {}),
    );
  }

  #guessView() {
    const said = words.classroom;
    const pupils = this.#pupils();
    if (pupils.length === 0 && !this.#sheets[this.#sheet]?.rows.length)
      return note(said.listIsOptional);
    const kinds = KINDS.filter((kind) => pupils.some((pupil) => pupil[kind]));
    const rows = pupils.map(
      (pupil) => html`<tr>${kinds.map((kind) => html`<td><bdi>${pupil[kind]}</bdi></td>`)}</tr>`,
    );
    const { above = 0, dropped = 0 } = this.#roster ?? {};
    return [
      html`<p role="status">${said.listRead(pupils.length, above, dropped)}</p>`,
      html`<div class="scrolling short" tabindex="0" role="group" aria-label=${said.classList}>${tableView(
        kinds.map((kind) => said.listColumns[kind]),
        rows,
      )}</div>`,
      this.#roster ? fold(said.readOtherwise, this.#controls(this.#roster)) : nothing,
    ];
  }

  /** @param {ReturnType<typeof readRoster>} roster */
  #controls({ above, columns, offered }) {
    const said = words.classroom;
    const choose = (/** @type {Choices} */ choice) =>
      this.#read(this.#sheet, { ...this.#choices, ...choice });
    const labelOf = (/** @type {number[]} */ these) =>
      these.map((at) => offered.find(({ column }) => column === at)?.label).join(" + ") ||
      said.noColumn;
    const pickers = KINDS.map((kind) => {
      const singles = offered.map(({ column }) => [column]);
      const pairs =
        kind === "number" ? [] : singles.slice(1).map((one, at) => [...singles[at], ...one]);
      const choices = new Map(
        [[], ...singles, ...pairs, columns[kind]].map((these) => [`${these}`, these]),
      );
      return selectField(
        said.listColumns[kind],
        [...choices].map(([value, these]) => [value, labelOf(these)]),
        `${columns[kind]}`,
        (value) => choose({ [kind]: choices.get(value) }),
      );
    });
    return [
      switchButton(said.hasHeading, above > 0, (isOn) => choose({ above: Number(isOn) })),
      offered.length > 1 ? row(pickers) : nothing,
    ];
  }
}
