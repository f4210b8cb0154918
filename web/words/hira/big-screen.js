/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {
  enter: "おおきな がめんで あそぶ",
  leave: "おおきな がめんを やめる",
  detail: "かーどに ばんごうが つきます",
  rules:
    "めにゅーで おおきな がめんに すると、かーどに ばんごうが つきます。みんなで 「7ばん！」と こえを かけて あそべます。ばんごうを うっても めくれます。「もどる」で もとに もどります。",
};
