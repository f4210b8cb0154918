import { html } from "../screen/dom.js";
import { openModal } from "../screen/modal.js";
import { words } from "../words/language.js";
import { section } from "./parts.js";

export function openRules() {
  const { title, sections } = words.rules;
  const content = sections.map(([heading, text]) => section(heading, html("p", {}, text)));
  openModal({ kind: "rules", title, content });
}
