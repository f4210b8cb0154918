// Pictures with their Japanese and English names. All were emoji by 2016 (Unicode 9).
// Built-in decks are made of these rows in this order, and deal numbers make that permanent.

/** @typedef {{ emoji: string, ja: string, en: string }} Picture */

/**
 * @param {string} list
 * @returns {Picture[]}
 */
const theme = (list) =>
  list.split(/,\s+/).map((entry) => {
    const [emoji, ja, ...en] = entry.split(" ");
    return { emoji, ja, en: en.join(" ") };
  });

export const THEMES = {
  animals: theme(`🐶 いぬ dog, 🐱 ねこ cat, 🐰 うさぎ rabbit, 🐼 パンダ panda, 🐘 ぞう elephant,
    🦁 ライオン lion, 🐵 さる monkey, 🐷 ぶた pig, 🐸 かえる frog, 🐢 かめ turtle, 🐟 さかな fish,
    🐧 ペンギン penguin, 🐻 くま bear, 🐯 とら tiger, 🐮 うし cow, 🐴 うま horse, 🐭 ねずみ mouse,
    🐑 ひつじ sheep, 🐨 コアラ koala, 🦊 きつね fox, 🐔 にわとり chicken, 🐤 ひよこ chick,
    🦉 ふくろう owl, 🐍 へび snake, 🐊 わに crocodile, 🐳 くじら whale, 🐬 いるか dolphin,
    🐙 たこ octopus, 🦀 かに crab, 🐝 はち bee, 🦋 ちょう butterfly, 🐌 かたつむり snail,
    🐞 てんとうむし ladybug, 🐫 らくだ camel`),
  food: theme(`🍎 りんご apple, 🍌 バナナ banana, 🍇 ぶどう grapes, 🍓 いちご strawberry,
    🍊 みかん orange, 🍑 もも peach, 🍉 すいか watermelon, 🍒 さくらんぼ cherries, 🍋 レモン lemon,
    🍍 パイナップル pineapple, 🍈 メロン melon, 🌰 くり chestnut, 🥕 にんじん carrot, 🍅 トマト tomato,
    🍆 なす eggplant, 🌽 とうもろこし corn, 🥒 きゅうり cucumber, 🍄 きのこ mushroom, 🍞 パン bread,
    🍙 おにぎり rice ball, 🍣 すし sushi, 🍜 ラーメン ramen, 🍛 カレー curry, 🍕 ピザ pizza,
    🍔 ハンバーガー hamburger, 🥚 たまご egg, 🧀 チーズ cheese, 🍰 ケーキ cake, 🍩 ドーナツ doughnut,
    🍬 あめ candy`),
  vehicles: theme(`🚙 くるま car, 🚂 きしゃ train, 🚀 ロケット rocket, 🚢 ふね ship, 🚌 バス bus,
    🚕 タクシー taxi, 🚓 パトカー police car, 🚑 きゅうきゅうしゃ ambulance,
    🚒 しょうぼうしゃ fire engine, 🚚 トラック truck, 🚜 トラクター tractor, 🚲 じてんしゃ bicycle,
    🛵 スクーター scooter, 🚅 しんかんせん bullet train, 🚁 ヘリコプター helicopter, ⛵ ヨット sailboat,
    🛫 ひこうき airplane, 🛶 カヌー canoe`),
  nature:
    theme(`⭐ ほし star, 🌷 チューリップ tulip, 🌙 つき moon, 🌞 たいよう sun, 🌈 にじ rainbow,
    ⚡ かみなり lightning, ⛄ ゆきだるま snowman, 🔥 ひ fire, 🌊 なみ wave, 🗻 やま mountain, 🌳 き tree,
    🌵 サボテン cactus, 🌸 さくら cherry blossom, 🌻 ひまわり sunflower, 🌹 ばら rose, 🍁 もみじ maple leaf,
    🍀 クローバー clover, 🐚 かい shell, 🌏 ちきゅう earth`),
  things: theme(`⚽ ボール ball, 🎀 リボン ribbon, ☔ かさ umbrella, 🎈 ふうせん balloon,
    🎁 プレゼント present, 👑 おうかん crown, 👒 ぼうし hat, 👓 めがね glasses, 👟 くつ shoe,
    👕 シャツ shirt, 👜 かばん bag, 🔑 かぎ key, ⏰ とけい clock, 📖 ほん book, 📷 カメラ camera,
    📺 テレビ television, 🔔 ベル bell, 🎸 ギター guitar, 🎹 ピアノ piano, 🥁 たいこ drum,
    🎺 ラッパ trumpet, 🎲 さいころ dice, 🏠 いえ house, 🚪 ドア door`),
};

export const PICTURES = Object.values(THEMES).flat();

const BY_EMOJI = new Map(PICTURES.map((picture) => [picture.emoji, picture]));

/** @param {string} text */
export const pictureOf = (text) => BY_EMOJI.get(text);

/** The picture that the engine calls by this name, with `faces=pictures`. @param {string} name */
export const pictureNamed = (name) => PICTURES.find(({ en }) => en === name);
