// The rest of the engine's options. Each needs only its words, and is left out without them.
import { nothing } from "lit-html";
import { words } from "../../words/language.js";
import { ruleNotes } from "../../words/setup-phrases.js";
import { fold, segments } from "./controls.js";

/** @import { OptionName } from "../../engine/engine.js" */
/** @import { Form } from "./form.js" */

/** @typedef {{ title: string, values?: Record<string, string>, number?: (value: string) => string }} RuleWords */

/** @param {Form} form @param {OptionName} name */
function rule(form, name) {
  const { draft } = form;
  const phrases = /** @type {Partial<Record<OptionName, RuleWords>>} */ (words.setup.rules)[name];
  const values = draft.valuesOf(name);
  if (!phrases || values.length < 2) return nothing;
  const order = Object.keys(phrases.values ?? {});
  return segments(name, phrases.title, {
    values: [...new Set([...order.filter((value) => values.includes(value)), ...values])],
    chosen: `${draft.setup[name]}`,
    label: (value) =>
      name === "first"
        ? form.names[Number(value) - 1]
        : (phrases.values?.[value] ?? phrases.number?.(value)),
    choose: (value) => form.change(() => draft.choose(name, value)),
  });
}

/** @param {Form} form */
export function houseRules(form) {
  const { options, setup } = form.draft;
  const rules = /** @type {OptionName[]} */ (Object.keys(options)).map((name) => rule(form, name));
  return fold(words.setup.moreRules, ruleNotes(setup).join(words.dot), rules);
}
