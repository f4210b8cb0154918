/** @type {typeof import("../ja/race.js").race} */
export const race = {
  invitation: "おなじ ならびで きょうそう しよう",
  friend: "あいて",
  outcomes: { won: "あなたの かち！", lost: "あいての かち", drawn: "ひきわけ！" },
  sendBack: "おくりかえす",
  watch: "あいての めくりかたを みる",
  watching: "あいての めくりかた",
  back: "もどる",
  errors: {
    damaged: "りんくが きれて いて、あいての きろくを よめません。",
    "other-deal": "あいての きろくは、べつの ならびの ものです。",
    "newer-version": "あいての きろくは あたらしすぎます。ひらきなおして ください。",
    "cannot-race": "きょうそうは、ひとりで あそぶ ときだけ できます。",
  },
  alone: "きょうそう なしで あそべます。",
};
