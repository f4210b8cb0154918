export const share = {
  invitation: "同じ並びで遊んでみよう",
  copied: "リンクをコピーしました。",
  copyThis: "これをコピーして送ってください。",
  deckStays: "このカードはリンクでは送れません。ファイルにして送ってください。",
};
