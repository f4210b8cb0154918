/** @type {typeof import("../ja/looks.js").looks} */
export const looks = {
  classic: "ほんものの とらんぷの え",
};
