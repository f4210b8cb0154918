export const bigScreen = {
  enter: "大画面で遊ぶ",
  leave: "大画面をやめる",
  detail: "全画面で、カードに番号がつきます",
};
