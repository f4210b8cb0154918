/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {
  enter: "おおきな がめんで あそぶ",
  leave: "おおきな がめんを やめる",
  detail: "かーどに ばんごうが つきます",
};
