export const review = {
  back: "前の手",
  on: "次の手",
  out: "振り返りを終える",
  thinking: "勝率を計算しています…",
  player: "プレイヤー",
  lucky: "ラッキー",
  slips: "見落とし",
  luckyKey: "ラッキー：2枚目が初めて見るカードだったペア",
  slipKey: "見落とし：合うカードを前に見ていたのに、取れなかった回数",
  onBoard: "盤面で1手ずつ見る",
  list: "すべての手",
  chart: "勝率の推移（おたがい最善を尽くした場合）",
  chartLabel: "勝率のグラフ。数値は「すべての手」にあります。",
  /** @type {(name: string) => string} */
  ahead: (name) => `${name}が有利`,
  dashed: "（点線）",
  /** @type {(turn: number, turns: number) => string} */
  turnOf: (turn, turns) => `${turn} / ${turns}手目`,
  verdicts: {
    pair: "ペア",
    lucky: "ラッキー",
    miss: "はずれ",
    slip: "見落とし",
    declined: "取らないのが最善",
  },
  /** @type {(turn: number) => string} */
  turn: (turn) => `${turn}手目`,
  /** @type {(turns: string, par: string) => string} */
  par: (turns, par) => `今回は${turns}。すべて覚えていれば、平均${par}手でクリアできます。`,
  /** @type {(name: string, percent: number) => string} */
  chance: (name, percent) => `${name}の勝率 ${percent}%`,
  /** @type {(card: string) => string} */
  overlooked: (card) => `合うカードは${card}`,
};
