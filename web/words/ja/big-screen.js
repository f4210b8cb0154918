export const bigScreen = {
  enter: "大画面で遊ぶ",
  leave: "大画面をやめる",
  detail: "全画面で、カードに番号がつきます",
  company: "だれが遊ぶ？",
  teams: { label: "2チームで", names: ["赤チーム", "青チーム"] },
  everyone: { label: "みんなで", names: ["みんな"] },
};
