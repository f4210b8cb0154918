import { section } from "../../ui/controls.js";
import { node } from "../../ui/dom.js";
import { openModal } from "../../ui/modal.js";
import { words } from "../../words/language.js";

export function openRules() {
  const { title, sections } = words.rules;
  const content = sections.map(([heading, text]) => section(heading, node("p", {}, text)));
  openModal({ kind: "rules", title, content });
}
