import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../../web/platform/voices.js";

/** Each line is `language, name` and perhaps an address. */
const voices = (lines, isDefault = false) =>
  lines.map((line) => {
    const [lang, name, voiceURI = name] = line.split(", ");
    return { lang, name, voiceURI, default: isDefault };
  });
const chosen = (list, ...tags) => tags.map((tag) => bestVoice(list, tag)?.name);

test("Safari, where every voice is the default and the jokes come first", () => {
  const list = voices(
    [
      "en-US, Albert, com.apple.speech.synthesis.voice.Albert",
      "en-US, 道化, com.apple.speech.synthesis.voice.Hysterical",
      "en-GB, Daniel, com.apple.voice.compact.en-GB.Daniel",
      "en-US, Eddy, com.apple.eloquence.en-US.Eddy",
      "en-US, Nicky, com.apple.ttsbundle.siri_Nicky_en-US_compact",
      "fr-CA, Amélie, com.apple.voice.compact.fr-CA.Amelie",
      "fr-FR, Jacques, com.apple.eloquence.fr-FR.Jacques",
      "fr-FR, Thomas, com.apple.voice.compact.fr-FR.Thomas",
      "zh-HK, Sinji, com.apple.voice.compact.zh-HK.Sinji",
      "zh-TW, Meijia, com.apple.voice.compact.zh-TW.Meijia",
      "zh-CN, Tingting, com.apple.voice.compact.zh-CN.Tingting",
    ],
    true,
  );
  assert.deepEqual(chosen(list, "en", "fr", "zh", "ko"), [
    "Nicky",
    "Thomas",
    "Tingting",
    undefined,
  ]);
  assert.deepEqual(chosen(list, "en-GB", "zh-Hant", "fr-nonsense"), ["Daniel", "Meijia", "Thomas"]);
});

test("Chrome on a Mac, which has only the names", () => {
  const list = voices([
    "en-US, Bad News",
    "en-US, オルガン",
    "en-US, Samantha",
    "ja-JP, Grandma (日本語（日本）)",
    "ja-JP, Hattori",
  ]);
  assert.deepEqual(chosen(list, "en", "ja"), ["Samantha", "Hattori"]);
});

test("Android's tags, in Firefox and in Chrome", () => {
  const tags = [
    "eng-IN-f000",
    "eng-US-f000",
    "jpn-JPN-default",
    "zho-TWN",
    "zho-CHN",
    "de_AT",
    "de_DE",
  ];
  const list = voices([...tags, "fil-PH", ""].map((tag) => `${tag}, ${tag}`));
  assert.deepEqual(chosen(list, "en", "ja", "zh", "de", "fi"), [
    "eng-US-f000",
    "jpn-JPN-default",
    "zho-CHN",
    "de_DE",
    undefined,
  ]);
});

test("among equals, the voice that the person chose for the device", () => {
  const list = [...voices(["en-US, David"]), ...voices(["en-US, Zira"], true)];
  assert.deepEqual(chosen(list, "en"), ["Zira"]);
});
