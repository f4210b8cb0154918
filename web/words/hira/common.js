/** @type {typeof import("../ja/common.js").common} */
export const common = {
  more: (count) => `もっと みる（あと ${count}こ）`,
  enlarge: "おおきく うつす",
  goOn: "つぎへ",
  tryAgain: "もう いちど ためす",
  cancel: "やめる",
  unchanged: "ほぞんが できないので、かえませんでした。",
  file: {
    saved: "だうんろーどを はじめました。",
    send: "ほぞん されない ときは、ふぁいるを おくる",
    sent: "ふぁいるを おくりました。",
    useBrowser: "ほかの あぷりの なかでは、ほぞん できない ことが あります。",
  },
  pressAgain: "もう いちど、ゆびを うごかさずに おして ください。",
};
