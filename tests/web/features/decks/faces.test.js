import assert from "node:assert/strict";
import { test } from "node:test";
import { pairsThatFit } from "../../../../web/household/decks/pairs-that-fit.js";
import { rubyParts, withReadings } from "../../../../web/household/decks/ruby.js";

const shown = (text) =>
  rubyParts(text)
    .map(({ base, reading }) => (reading ? `<${base}|${reading}>` : base))
    .join("");

test("a reading covers the word that it spells", () => {
  for (const [text, parts] of [
    ["食べ物[たべもの]", "<食べ物|たべもの>"],
    ["食[た]べ物[もの]", "<食|た>べ<物|もの>"],
    ["飲[の]み水[みず]", "<飲|の>み<水|みず>"],
    ["好きな食べ物[たべもの]は？", "好きな<食べ物|たべもの>は？"],
    ["私は母[はは]", "私は<母|はは>"],
    ["お茶[ちゃ]とa[0]", "お<茶|ちゃ>とa[0]"],
    ["お茶[おちゃ]", "<お茶|おちゃ>"],
    ["消しゴム[けしごむ]", "<消しゴム|けしごむ>"],
    ["さいたま市[し]", "さいたま<市|し>"],
    ["食べる［たべる］", "<食べる|たべる>"],
    ["骨头[gǔtou]", "<骨头|gǔtou>"],
    ["日本[にほん] 語[ご]", "<日本|にほん><語|ご>"],
    ["毎日 学校[がっこう]", "毎日<学校|がっこう>"],
    ["the 犬[いぬ]", "the <犬|いぬ>"],
    ["私は[...]です", "私は[...]です"],
    ["ねこ[neko]", "ねこ[neko]"],
  ]) {
    assert.equal(shown(text), parts);
  }
  assert.equal(withReadings("私は学生[がくせい]、食べ物[たべもの]"), "私はがくせい、たべもの");
});

test("a face-up round is as large as its longest words allow", () => {
  const fitting = (...sides) => pairsThatFit([["犬", "dog"], sides]);
  assert.equal(fitting("🍎", { photo: "…" }), 8);
  assert.equal(fitting("環境", "environmental"), 8);
  assert.equal(fitting("冷蔵庫[れいぞうこ]", "refrigerator"), 8);
  assert.equal(fitting("冷蔵庫[れいぞうこ]に牛乳[ぎゅうにゅう]がある", "a"), 5);
  assert.equal(fitting("a\nb\nc\nd", "a"), 6);
  assert.equal(fitting("あ".repeat(80), "a"), 3);
  assert.equal(pairsThatFit([["犬", "dog"]], 6), 6);
  assert.equal(pairsThatFit([["あ".repeat(80), "a"]], 8, { width: 1200, height: 600 }), 8);
});
