const damaged = "保存データが壊れているため、続きから遊べません。";

export const saving = {
  incomplete:
    "ページを最後まで読み込めませんでした。読み込み直してください。途中のゲームは続きから遊べます。",
  attemptWaits: "途中の挑戦があります",
  notSaving: "保存ができていません。このページを開いている間は、くり返し試します。",
  behind: "未保存",
  unread: "保存してあるものを、いま読み込めません。消えたわけではありません。",
  failed: "うまく開けませんでした。ページを読み込み直すか、新しいブラウザーでお試しください。",
  practice: "練習",
  unrecorded: { repeat: "再挑戦（記録なし）", future: "記録なし", retry: "やり直し（記録なし）" },
  nobodys: "遊ぶ人の指定なし",
  elsewhere: "このゲームは、別のタブで続いています。",
  takeBack: "ここで続ける",
  errors: {
    "bad-argument": damaged,
    "not-a-save": damaged,
    damaged,
    illegal: "保存データにルールに合わない手があるため、続きから遊べません。",
    "newer-version": "新しいバージョンで保存されたゲームです。ページを読み込み直してください。",
    "too-large": "保存データが大きすぎるため、続きから遊べません。",
    gone: "そのゲームは、別のタブでもう終わっています。",
  },
};
