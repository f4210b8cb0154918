/** @type {typeof import("../ja/looks.js").looks} */
export const looks = {
  classic: "Classic cards",
};
