const damaged = "でーたが こわれているので、つづきから あそべません。";

/** @type {typeof import("../ja/saving.js").saving} */
export const saving = {
  incomplete:
    "ぺーじを さいごまで よみこめませんでした。よみこみ なおしてください。とちゅうの げーむは つづきから あそべます。",
  attemptWaits: "とちゅうの ちょうせんが あります",
  notSaving: "ほぞんが できていません。ひらいている あいだは、なんども ためします。",
  behind: "ほぞん まだ",
  unread: "ほぞん してある ものを、いま よめません。きえた わけでは ありません。",
  failed: "うまく ひらけませんでした。ぺーじを よみこみ なおして ください。",
  practice: "れんしゅう",
  unrecorded: {
    repeat: "もう いちど（きろく なし）",
    future: "きろく なし",
    retry: "やりなおし（きろく なし）",
  },
  elsewhere: "この げーむは、べつの たぶで つづいています。",
  takeBack: "ここで つづける",
  errors: {
    "bad-argument": damaged,
    "not-a-save": damaged,
    damaged,
    illegal: damaged,
    "newer-version": "あたらしい ばーじょんの げーむです。ぺーじを よみこみなおして ください。",
    "too-large": "でーたが おおきすぎるので、つづきから あそべません。",
    gone: "その げーむは、べつの たぶで もう おわっています。",
  },
};
