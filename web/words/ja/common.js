export const common = {
  /** @type {(count: number) => string} */
  more: (count) => `もっと見る（あと${count}件）`,
  enlarge: "大きく映す",
  goOn: "次へ",
  tryAgain: "もう一度試す",
  cancel: "やめる",
  unchanged: "保存ができないため、変更しませんでした。",
  file: {
    saved: "ダウンロードをはじめました。",
    send: "保存されないときは、ファイルを送る",
    sent: "ファイルを送りました。",
    useBrowser: "LINEなどのアプリの中では、ファイルを保存できないことがあります。",
  },
  pressAgain: "もう一度、指を動かさずに押してください。",
};
