/** @typedef {(host: string) => string} OfHost */

export const relay = {
  about: "接続について",
  address: "中継サーバーのアドレス",
  forOwner: "サイトの管理者向け",
  isPublic: "アドレスは、ユーザー名やパスワードも含めて、送るリンクに入ります。",
  use: "これを使う",
  /** @type {OfHost} */
  unanswered: (host) => `${host} につながりません。アドレスと通信を確かめてください。`,
  badAddress: "アドレスを読み取れません。wss:// で始まるアドレスを入力してください。",
  /** @type {OfHost} */
  through: (host) =>
    `中継サーバー ${host} を通してつながります。やりとりは暗号化され、中継サーバーには読めません。`,
  /** @type {Record<Exclude<import("../../platform/relay.js").RelayStatus, "online">, OfHost>} */
  troubles: {
    connecting: () => "つないでいます…",
    unreachable: (host) => `${host} につながりません。つなぎ直しています…`,
    silent: (host) => `${host} から応答がありません。つなぎ直しています…`,
    refused: (host) => `${host} に接続を断られました。混んでいるか、利用が制限されています。`,
    denied: (host) => `${host} には、正しいユーザー名とパスワードが必要です。`,
    insecure: (host) =>
      `https のページからは、ws:// の ${host} につなげません。wss:// のアドレスが必要です。`,
  },
};
