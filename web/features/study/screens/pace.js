// How much a day: a short one, a long one, or whatever an exam's date takes.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { wordPaces } from "../../../household/study/answers.js";
import { keyOfCourse } from "../../../household/study/due.js";
import { today } from "../../../platform/dates.js";
import { note } from "../../../ui/controls.js";
import { words } from "../../../words/language.js";
import { examText } from "./parts.js";

/** @import { WordProgress } from "../../../engine/study.js" */
/** @import { Pace } from "../../../household/study/answers.js" */
/** @import { Course } from "../../../household/study/due.js" */

const WAYS = /** @type {const} */ (["short", "long", "exam"]);
/** @typedef {(typeof WAYS)[number]} Way */

/** @type {Pace} */
export const USUAL_PACE = { isLongDay: false, exam: null };

export class PaceChooser {
  #course;
  #changed;
  /** What she has chosen here. It shows at once, and an exam may have no date yet. @type {Way | undefined} */
  #way;

  /**
   * @param {Course} course
   * @param {() => unknown} changed
   */
  constructor(course, changed) {
    this.#course = course;
    this.#changed = changed;
  }

  /**
   * @param {Pace} pace
   * @param {WordProgress} progress
   */
  view(pace, progress) {
    const said = words.study.pace;
    const length = pace.isLongDay ? "long" : "short";
    const chosen = this.#way ?? (progress.exam ? "exam" : length);
    const radios = WAYS.map((way) => {
      const changes = way === "exam" ? {} : { isLongDay: way === "long", exam: null };
      const choose = () => this.#set(way, changes);
      const minutes = way === "exam" ? said.byDate : said.length(progress.minutes[way]);
      return html`<label><input type="radio" name="study-pace" .checked=${live(way === chosen)} @change=${choose}>${said.ways[way]}<small>${minutes}</small></label>`;
    });
    return html`<fieldset class="study-pace"><legend>${said.legend}</legend><div>${radios}</div>${chosen === "exam" ? this.#examView(pace, progress) : nothing}</fieldset>`;
  }

  /** @param {Pace} pace @param {WordProgress} progress */
  #examView(pace, { exam }) {
    const said = words.study.pace;
    /** @param {{ target: HTMLInputElement }} event */
    const choose = ({ target }) => this.#set("exam", { exam: target.value || null });
    const forecast = exam
      ? [html`<b>${examText(exam)}</b>`, note(exam.isInTime ? said.inTime : said.doesWhatItCan)]
      : note(pace.exam ? said.badDate : said.askDate);
    return html`<label class="study-date">${said.date}<input type="date" min=${today()} value=${pace.exam ?? nothing} @change=${choose}></label><div role="status">${forecast}</div>`;
  }

  /** @param {Way} way @param {Partial<Pace>} changes */
  #set(way, changes) {
    const course = this.#course;
    this.#way = way;
    wordPaces.update(keyOfCourse(course), (pace) => ({
      ...(pace ?? { ...course, ...USUAL_PACE }),
      ...changes,
    }));
    this.#changed();
  }
}
