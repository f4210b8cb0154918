/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {
  enter: "おおきな がめんで あそぶ",
  leave: "おおきな がめんを やめる",
  detail: "かーどに ばんごうが つきます",
  company: "だれが あそぶ？",
  teams: { label: "2ちーむで", names: ["あかぐみ", "あおぐみ"] },
  everyone: { label: "みんなで", names: ["みんな"] },
};
