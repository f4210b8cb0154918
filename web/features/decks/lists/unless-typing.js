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
      if (element !== document.activeElement) Object.assign(element, { value });
      return noChange;
    }
  },
);
