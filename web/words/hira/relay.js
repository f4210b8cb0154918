/** @type {typeof import("../ja/relay.js").relay} */
export const relay = {
  address: "ちゅうけい さーばーの あどれす",
  use: "これを つかう",
  unanswered: (host) => `${host} に つながりません。あどれすを たしかめてね。`,
  badAddress: "あどれすが よめません。wss:// で はじまる あどれすを いれてね。",
  through: (host) => `${host} を とおして つながります。やりとりの なかみは、そこでは よめません。`,
  troubles: {
    connecting: () => "つないでいます…",
    unreachable: (host) => `${host} に つながりません。つなぎなおしています…`,
    silent: (host) => `${host} から へんじが ありません。つなぎなおしています…`,
    refused: (host) => `${host} に ことわられました。こんでいるのかも しれません。`,
    insecure: (host) =>
      `この ぺーじからは ${host} に つなげません。wss:// の あどれすが いります。`,
  },
};
