const damaged = "保存データが壊れているため、続きから遊べません。";

export const saving = {
  incomplete:
    "ページを最後まで読み込めませんでした。読み込み直してください。途中のゲームは続きから遊べます。",
  attemptWaits: "途中の挑戦があります",
  notSaving: "保存ができません。遊べますが、このゲームの続きは残りません。",
  unrecorded: { repeat: "再挑戦（記録なし）", future: "記録なし", retry: "やり直し（記録なし）" },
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
