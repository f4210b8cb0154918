/** @type {typeof import("../ja/looks.js").looks} */
export const looks = {
  plain: "Show playing cards as 01–13 in every game",
  classic: "Real playing cards in Two players too",
  back: {
    title: "Card back",
    names: {
      shippo: "Circles",
      seigaiha: "Waves",
      sakura: "Blossom",
      yagasuri: "Arrows",
      asanoha: "Hemp leaf",
      kikko: "Lacquer",
      star: "Little star",
    },
  },
  cloth: {
    title: "Table",
    names: {
      felt: "Felt",
      tatami: "Tatami",
      indigo: "Indigo",
      wood: "Cypress",
      scarlet: "Scarlet",
      gold: "Gold leaf",
    },
  },
};
