// Emscripten 3.1.6 cannot write web/engine/engine.d.ts, so this has tsc check real values against it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/files.js";
import { Engine, finishThinking, started } from "./module.js";

const staticCalls = Object.keys(Engine).filter((name) => typeof Engine[name] === "function");

function* classWorkSamples() {
  const paper = {
    query: "deck=kana&faceup=yes",
    first: 1,
    count: 20,
    editions: [[[3, 7, 12, 20]]],
  };
  const mark = Engine.markAttempt(paper, { deal: 2026, rounds: ["1D22367240513"] });
  yield ["ReturnType<typeof Engine.markAttempt>", mark];
  yield ["ReturnType<typeof Engine.beginAttempt>", Engine.beginAttempt(paper, 1)];
  const entries = [{ at: 1, tries: 1, marks: [mark] }];
  yield ["ReturnType<typeof Engine.pupilResult>", Engine.pupilResult(entries)];
  yield ["ReturnType<typeof Engine.hardWords>", Engine.hardWords([mark])];
  yield ["ReturnType<typeof Engine.podium>", Engine.podium([mark, mark])];
}

/** Pairs of a declared type and a value that the module really returned. */
function* samples() {
  for (const query of [
    "players=easy,master&cards=12",
    "daily=2026-12-25",
    "pace=manual&deal=1",
    "puzzle=2",
    "faceup=yes&numbers=yes&time=30&cards=8",
    "players=9dan,1kyu&cards=6&tries=2&again=no&peek=3&layout=scattered",
  ]) {
    const engine = started(query);
    yield ["Returned<'start'>", engine.start(query, 1)];
    yield ["Returned<'view'>", engine.view()];
    yield ["Returned<'think'>", engine.think()];
    for (const card of [0, 0, 1, 2, -1]) yield ["Returned<'flip'>", engine.flip(card)];
    for (const move of [3, "withdraw"]) yield ["Returned<'logMove'>", engine.logMove("", move)];
    for (const method of ["callPicture", "callMoves", "takeBack"])
      yield [`Returned<'${method}'>`, engine[method]()];
    yield ["Returned<'catchUp'>", engine.catchUp("")];
    yield ["Returned<'waysOn'>", engine.waysOn()];
    yield ["Returned<'useBigScreen'>", engine.useBigScreen(true)];
    yield ["Returned<'fastForward'>", engine.fastForward()];
    yield ["Returned<'dismiss'>", engine.dismiss()];
    yield ["Returned<'puzzle'>", engine.puzzle()];
    finishThinking(engine);
    yield ["Returned<'advance'>", engine.advance(1e9)];
    yield ["Returned<'view'>", engine.view()];
    yield ["Returned<'review'>", engine.review()];
    const recalls = Engine.recalls(engine.save());
    yield ["ReturnType<typeof Engine.recalls>", recalls];
    yield ["ReturnType<typeof Engine.rankOf>", Engine.rankOf(recalls)];
    const seats = engine.view().scores.map(() => ({}));
    const sitting = { kind: "sitting", seats, asked: { query }, games: [] };
    yield ["ReturnType<typeof Engine.next>", Engine.next(sitting, {})];
    yield ["ReturnType<typeof Engine.wins>", Engine.wins(sitting)];
    yield ["Returned<'conclude'>", engine.conclude(sitting, {})];
    yield ["Returned<'viewTurn'>", engine.viewTurn(0)];
    yield ["Returned<'viewAt'>", engine.viewAt(0)];
    for (const method of ["summary", "evidence", "handIn"])
      yield [`Returned<'${method}'>`, engine[method]()];
    yield ["ReturnType<typeof Engine.inspect>", Engine.inspect(engine.save())];
    yield ["Returned<'replayCode'>", engine.replayCode()];
    for (const code of [engine.replayCode(), ""]) yield ["Returned<'race'>", engine.race(code)];
    yield ["Returned<'view'>", engine.view()];
    yield ["Returned<'retry'>", engine.retry(0)];
    yield ["ReturnType<typeof Engine.options>", Engine.options(query)];
    yield ["ReturnType<typeof Engine.choose>", Engine.choose(query, "time", "30")];
    yield ["Returned<'save'>", engine.save()];
    for (const save of [engine.save(), "", "shinkei-suijaku 9", "shinkei-suijaku 1"]) {
      yield ["Returned<'load'>", engine.load(save)];
    }
  }
  for (const query of ["cards=1", "deal=1&deal=2", "time=30&players=easy,easy", "x".repeat(1e5)]) {
    yield ["ReturnType<typeof Engine.check>", Engine.check(query)];
  }
  yield* classWorkSamples();
  yield ["ReturnType<typeof Engine.dojoPath>", Engine.dojoPath(Engine.placeOfRank("3kyu"))];
  yield ["ReturnType<typeof Engine.puzzleCourse>", Engine.puzzleCourse()];
  const methods = Object.keys(Engine.prototype).map((name) => [name, true]);
  yield ["Record<keyof Engine, true>", Object.fromEntries(methods)];
  const statics = staticCalls.map((name) => [name, true]);
  yield ["Record<Exclude<keyof typeof Engine, 'prototype'>, true>", Object.fromEntries(statics)];
}

test("the declarations describe the module", () => {
  const source = [
    'import type { Engine } from "../web/engine/engine.js";',
    "type Returned<Method extends keyof Engine> = ReturnType<Engine[Method]>;",
    ...[...samples()].map(([type, value]) => `(${JSON.stringify(value)}) satisfies ${type};`),
  ];
  writeFileSync("build/samples.ts", source.join("\n"));
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  const tsc = spawnSync("node_modules/.bin/tsc", [...options, "build/samples.ts"]);
  assert.equal(tsc.status, 0, `${tsc.stdout}`);
});

test("the page has a use for every call", () => {
  const shell = filesIn(["web"], /\.js$/).map((path) => readFileSync(path, "utf8"));
  const calls = [...Object.keys(Engine.prototype), ...staticCalls];
  assert.deepEqual(
    calls.filter((name) => !shell.some((text) => text.includes(`.${name}(`))),
    [],
  );
});
