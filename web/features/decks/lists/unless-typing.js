import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

/** A field's value, left alone while the field is typed in: setting it would end an IME's word. */
export const unlessTyping = directive(
  class extends Directive {
    /** @param {string} value */
    render(value) {
      return value;
    }

    /**
     * @param {import("lit-html").PropertyPart} part
     * @param {[string]} values
     */
    update({ element }, [value]) {
      const field = /** @type {HTMLTextAreaElement} */ (element);
      // Nor does an empty field get a copy of what is being typed before it, which would have to be erased.
      const isNext = !field.value && field.matches("textarea:focus + *");
      if (field !== document.activeElement && !isNext) field.value = value;
      return noChange;
    }
  },
);
