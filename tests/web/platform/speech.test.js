import assert from "node:assert/strict";
import { test } from "node:test";

/** A page of its own on an old iPhone, which has both of the faults. */
async function oldIphone({ mock, name }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const page = new EventTarget();
  const heard = [];
  let [isInTap, isAwake, cancelledAt] = [false, false, -1];
  Object.assign(globalThis, {
    addEventListener: page.addEventListener.bind(page),
    removeEventListener: page.removeEventListener.bind(page),
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
    speechSynthesis: {
      getVoices: () => [{ name: "Samantha", lang: "en-US", localService: true }],
      cancel: () => (cancelledAt = Date.now()),
      speak({ text }) {
        isAwake ||= isInTap;
        if (isAwake && text && Date.now() !== cancelledAt) heard.push(text);
      },
    },
  });
  function tap() {
    isInTap = true;
    page.dispatchEvent(new Event("click"));
    isInTap = false;
  }
  const speech = await import(`../../../web/platform/speech.js?${encodeURIComponent(name)}`);
  return { ...speech, heard, tap, isAwake: () => isAwake };
}

test("what is spoken after a tap is heard, and taps leave speech alone until it is wanted", async (t) => {
  const { speak, speechOn, heard, tap, isAwake } = await oldIphone(t);
  tap();
  assert.equal(isAwake(), false);
  t.mock.method(speechOn, "get", () => true);
  tap();
  speak("apple", "en");
  assert.deepEqual(heard, ["apple"]);
});

test("what follows a stop is heard, in order, unless it is stopped too", async (t) => {
  const { speak, stopSpeaking, expectSpeech, heard, tap } = await oldIphone(t);
  expectSpeech();
  tap();
  stopSpeaking();
  speak("dropped", "en");
  stopSpeaking();
  speak("one", "en");
  speak("two", "en");
  t.mock.timers.tick(100);
  speak("three", "en");
  assert.deepEqual(heard, ["one", "two", "three"]);
});
