/** @type {typeof import("../ja/common.js").common} */
export const common = {
  more: (count) => `もっと みる（あと ${count}こ）`,
  enlarge: "おおきく うつす",
  goOn: "つぎへ",
  tryAgain: "もういちど ためす",
  cancel: "やめる",
  unchanged: "ほぞんが できないので、かえませんでした。",
  file: {
    saved: "だうんろーどを はじめました。",
    send: "ほぞん されないときは、おくる",
    sent: "ふぁいるを おくりました。",
    useBrowser: "ほかの あぷりの なかでは、ほぞん できないことが あります。",
  },
  pressAgain: "もういちど、ゆびを うごかさずに おしてください。",
};
