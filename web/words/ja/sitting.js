export const sitting = {
  offer: "前と同じ",
  last: "前回の設定で遊ぶ",
  justRight: "コンピューター（ぴったり）",
  evensUp: "ハンデおまかせ",
  /** @type {(wins: number[]) => string} */
  tally: (wins) => wins.map((count) => `${count}勝`).join(" − "),
  /** @type {(name: string, count: number) => string} */
  wins: (name, count) => `${name}は${count}勝`,

  /** @type {(name: string, rule: string) => string} */
  change: (name, rule) => `いい勝負になるように、今回から${name}は${rule}。`,
  /** @type {(before: number, now: number) => string} */
  tries: (before, now) => `はずせる回数が${before}回から${now}回になります`,
  again: { yes: "ペアを取ったら続けられます", no: "ペアを取っても交代します" },
};
