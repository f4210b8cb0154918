const damaged = "でーたが こわれて いるので、つづきから あそべません。";

/** @type {typeof import("../ja/saving.js").saving} */
export const saving = {
  incomplete:
    "ぺーじを さいごまで よみこめませんでした。よみこみなおして ください。とちゅうの げーむは つづきから あそべます。",
  attemptWaits: "とちゅうの ちょうせんが あります",
  notSaving: "ほぞんが できて いません。ひらいて いる あいだは、なんども ためします。",
  behind: "ほぞん まだ",
  unread: "ほぞん してある ものを、いま よめません。きえた わけでは ありません。",
  failed: "うまく ひらけませんでした。ぺーじを よみこみなおして ください。",
  practice: "れんしゅう",
  unrecorded: {
    repeat: "もう いちど（きろく なし）",
    future: "きろく なし",
    retry: "やりなおし（きろく なし）",
  },
  nobodys: "あそぶ ひとを えらんで いません",
  elsewhere: "この げーむは、べつの たぶで つづいて います。",
  takeBack: "ここで つづける",
  errors: {
    "bad-argument": damaged,
    "not-a-save": damaged,
    damaged,
    illegal: damaged,
    "newer-version": "あたらしい ばーじょんの げーむです。ぺーじを よみこみなおして ください。",
    "too-large": "でーたが おおきすぎるので、つづきから あそべません。",
    gone: "その げーむは、べつの たぶで もう おわって います。",
  },
};
