const damaged = "保存データが壊れているため、続きから遊べません。";

export const saving = {
  notSaving: "この環境では保存ができません。遊べますが、続きや記録は残りません。",
  repeat: "再挑戦（記録なし）",
  errors: {
    "bad-argument": damaged,
    "not-a-save": damaged,
    damaged,
    illegal: "保存データにルールに合わない手があるため、続きから遊べません。",
    "newer-version": "新しいバージョンで保存されたゲームです。ページを読み込み直してください。",
    "too-large": "保存データが大きすぎるため、続きから遊べません。",
    gone: "そのゲームは、別のタブで再開されたか、もう終わっています。",
  },
};
