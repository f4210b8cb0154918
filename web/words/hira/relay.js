/** @type {typeof import("../ja/relay.js").relay} */
export const relay = {
  about: "つなぎかたに ついて",
  address: "ちゅうけい さーばーの あどれす",
  forOwner: "さいとを かんり する ひとへ",
  isPublic: "あどれすは、ぱすわーども いっしょに、おくる りんくに はいります。",
  use: "これを つかう",
  unanswered: (host) => `${host} に つながりません。あどれすを たしかめてね。`,
  badAddress: "あどれすが よめません。wss:// で はじまる あどれすを いれてね。",
  through: (host) => `${host} を とおして つながります。やりとりの なかみは、そこでは よめません。`,
  troubles: {
    connecting: () => "つないで います…",
    unreachable: (host) => `${host} に つながりません。つなぎなおして います…`,
    silent: (host) => `${host} から へんじが ありません。つなぎなおして います…`,
    refused: (host) => `${host} に ことわられました。こんで いるのかも しれません。`,
    denied: (host) => `${host} には、ただしい なまえと ぱすわーどが いります。`,
    insecure: (host) =>
      `この ぺーじからは ${host} に つなげません。wss:// の あどれすが いります。`,
  },
};
