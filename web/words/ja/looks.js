export const looks = {
  plain: "トランプをいつも01〜13で表示",
  classic: "「ふたりで対戦」も本物のトランプで",
  back: {
    title: "カードの裏",
    /** @type {Record<string, string>} */
    names: {
      shippo: "七宝",
      seigaiha: "青海波",
      sakura: "桜",
      yagasuri: "矢がすり",
      asanoha: "麻の葉",
      kikko: "亀甲",
      star: "おほしさま",
    },
  },
  cloth: {
    title: "テーブル",
    /** @type {Record<string, string>} */
    names: {
      felt: "フェルト",
      tatami: "畳",
      indigo: "藍染め",
      wood: "ひのき",
      scarlet: "緋毛せん",
      gold: "金びょうぶ",
    },
  },
};
