/** @type {typeof import("../ja/sitting.js").sitting} */
export const sitting = {
  offer: "まえと おなじ",
  last: "まえと おなじで あそぶ",
  justRight: "こんぴゅーたー（ぴったり）",
  evensUp: "はんで おまかせ",
  tally: (wins) => wins.map((count) => `${count}しょう`).join(" − "),
  wins: (name, count) => `${name}は ${count}しょう`,

  change: (name, rule) => `いい しょうぶに なるように、こんどから ${name}は ${rule}。`,
  tries: (before, now) => `はずせる かずが ${before}かいから ${now}かいに なります`,
  again: { yes: "そろったら つづけて めくれます", no: "そろっても こうたい します" },
};
