// For screens that are not yet drawn from their state.

import { words } from "../../words/language.js";
import { button, symbol } from "../dom.js";
import { openScreen, say } from "../screens.js";

export {
  closeScreens as closeModal,
  isScreenOpen as isModalOpen,
  screenEvents as modalEvents,
} from "../screens.js";

/** @import { Child } from "../dom.js" */

/** @param {() => void} close */
export const closeButton = (close) =>
  button({ class: "close", "aria-label": words.close, click: close }, symbol("close"));

/** @param {{ kind: string, title: string, content: Child[], actions?: Child[], describedBy?: string, staysOpen?: boolean }} modal */
export const openModal = ({ title, content, actions, ...rest }) =>
  openScreen({
    ...rest,
    title: () => title,
    content: () => content.filter(Boolean),
    actions: () => actions?.filter(Boolean),
  });

/** @param {Child[]} content */
export const sayInModal = (...content) => say(content.length > 0 && content.filter(Boolean));
