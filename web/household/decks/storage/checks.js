// What a stored deck must look like. They run at every read, so they look at no more than its shape.
import {
  isCount,
  isFlag,
  isText,
  isTextList,
  listOf,
  optional,
  shaped,
} from "../../../platform/shapes.js";

/** @import { Check } from "../../../platform/shapes.js" */

/** @type {Check} */
const isJpeg = (value) => isText(value) && value.startsWith("data:image/jpeg;base64,");

/** @type {(check: Check) => Check} */
const filledWith = (check) => (value) => listOf(check)(value) && value.length > 0;

/** @type {(isPhoto: Check) => Check} */
const rowWith = (isPhoto) => (row) =>
  Array.isArray(row) && row.length === 2 && row.every((side) => isText(side) || isPhoto(side));

const isList = shaped({ text: isText, chosen: shaped({}) });

const VERSION = { lineage: isText, revised: isCount, languages: isTextList };

export const isPhoto = shaped({ lineage: isText, id: isText, photo: isJpeg });

export const isPackedDeck = shaped({
  ...VERSION,
  id: isText,
  title: isText,
  rows: filledWith(rowWith(shaped({ photoId: isText }))),
});

export const isFamily = shaped({
  lineage: isText,
  entries: filledWith(
    shaped({
      deck: isPackedDeck,
      versions: isTextList,
      isOwn: isFlag,
      received: isCount,
      list: optional(isList),
    }),
  ),
});

export const isKeptDraft = shaped({
  key: isText,
  stamp: isText,
  tab: isText,
  draft: shaped({
    ...VERSION,
    list: isList,
    photoRows: listOf(rowWith(shaped({ photo: isJpeg }))),
    title: optional(isText),
    origin: optional(shaped({ id: isText, name: isText })),
  }),
});
