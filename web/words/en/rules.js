/** @type {typeof import("../ja/rules.js").rules} */
export const rules = {
  notices: "Third-party licences",
  title: "Rules",
  sections: [
    [
      "The game",
      "Turn up two cards. The same number is a pair: you keep it and go again. After a miss it is the next player’s turn. Most pairs wins. A card that has been taken carries its taker’s mark.",
    ],
    [
      "The joker",
      "The purple J with no number is a joker (a jester, on the classic cards). It is not a jack, which is 11, and it pairs only with the other joker.",
    ],
    [
      "Other cards",
      "Pictures and letters pair with their twins, and word cards with their partners. With “Number and colour”, red pairs with red and black with black.",
    ],
    [
      "Time attack",
      "Find the 12 pairs of letters A to L in 60 seconds. The clock starts at your first card, and stops while the menu or another app is open.",
    ],
    [
      "Today’s deal",
      "The same cards for everyone today: a time attack, and a relaxed game with no clock. Your first attempt at each is recorded.",
    ],
    [
      "The computer",
      "The computer knows only the cards that have been shown. “Just right” matches how well you have remembered so far. The Master forgets nothing, and sometimes leaves a pair on purpose.",
    ],
    [
      "Keyboard and screen reader",
      "Move with the arrows, Home, End, Page Up and Page Down. Turn a card with Enter or Space. Press S, or tap the scores, to hear the score and whose turn it is. If the arrows do not reach the cards in NVDA, switch to focus mode with NVDA+Space.",
    ],
  ],
};
