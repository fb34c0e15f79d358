import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encode } from "../bytes.js";
import { RESUME } from "../judge/names.js";
import { Inquiry } from "./inquiry.js";

const [WRONG, RIGHT] = ["print(1)", "print(2)"];
const [SUSPECTS, FIX] = [{ suspects: [{ line: 1 }] }, { repair: { code: RIGHT } }];

/** An inquiry whose searchers say only what the test has them say. */
function begin(about = {}) {
  const [box, searchers] = [{ value: WRONG }, []];
  let signal;
  const startSearcher = (receive, fail) => {
    const searcher = { asked: [], signal, fail, isEnded: false };
    searcher.say = (news) => receive(new Uint8Array(), encode(JSON.stringify(news)));
    searchers.push(searcher);
    return {
      send(head, body) {
        if (head[0] === RESUME) queueMicrotask(() => receive(new Uint8Array(), new Uint8Array()));
        else searcher.asked.push(JSON.parse(decode(body)));
      },
      end: () => Object.assign(searcher, { isEnded: true }),
    };
  };
  const takeOver = (given) => {
    signal = given;
  };
  const words = { stopped: "stopped", notLoaded: "not loaded" };
  const finding = { about: JSON.stringify({ code: WRONG, words, ...about }), packed: new Uint8Array() };
  const inquiry = new Inquiry(finding, { startSearcher, takeOver, box, changed() {} });
  const follow = (standing) => inquiry.follow({ isOld: false, isHomework: false, isWithheld: false, ...standing });
  const take = async (step, result) => {
    inquiry.toggle(step);
    await undefined;
    if (result) searchers.at(-1).say({ result });
  };
  return { inquiry, box, searchers, follow, take };
}

test("each step is shown only when asked for, and one searcher serves them all", async () => {
  const { inquiry, searchers, take } = begin();
  await take("repair");
  searchers[0].say({ progress: { done: 3 } });
  assert.equal(inquiry.progress.done, 3);
  inquiry.toggle("trace");
  assert.equal(inquiry.underWay, "repair");
  searchers[0].say({ result: FIX });
  assert.deepEqual([inquiry.shown("repair"), inquiry.shown("suspects")], [FIX, undefined]);
  await take("suspects", SUSPECTS);
  inquiry.toggle("suspects");
  assert.equal(inquiry.shown("suspects"), undefined);
  inquiry.toggle("suspects");
  assert.deepEqual(inquiry.shown("suspects"), SUSPECTS);
  assert.deepEqual(
    searchers.map(({ asked }) => asked.map(({ step }) => step)),
    [["repair", undefined, "suspects"]],
  );
});

test("a fix is applied and undone, but never over other code", async () => {
  const { inquiry, box, follow, take } = begin();
  await take("repair", FIX);
  box.value = "typed before the page has rendered";
  inquiry.apply();
  assert.equal(box.value, "typed before the page has rendered");

  box.value = WRONG;
  inquiry.apply();
  follow({ isOld: true });
  assert.deepEqual([box.value, inquiry.isApplied, inquiry.shown("repair")], [RIGHT, true, undefined]);
  box.value = `${RIGHT} # more`;
  inquiry.undo();
  assert.equal(box.value, `${RIGHT} # more`);

  box.value = RIGHT;
  inquiry.undo();
  assert.equal(box.value, WRONG);
  inquiry.apply(); // the finding is still old, as after a change of the problem
  assert.equal(box.value, WRONG);
  follow({});
  assert.deepEqual(inquiry.shown("repair"), FIX);
});

for (const [name, interrupt, trouble] of [
  ["Stop", ({ inquiry }) => inquiry.stop(), "stopped"],
  ["an edit", ({ follow }) => follow({ isOld: true }), undefined],
  ["a homework", ({ follow }) => follow({ isHomework: true }), undefined],
  ["a dead worker", ({ searchers }) => searchers[0].fail(), "not loaded"],
  ["a failure", ({ searchers }) => searchers[0].say({ failure: "no memory" }), "no memory"],
]) {
  test(`${name} ends the work, its late result is dropped, and the step can be taken again`, async () => {
    const begun = begin();
    const { inquiry, searchers, follow, take } = begun;
    await take("repair");
    interrupt(begun);
    assert.deepEqual([inquiry.trouble, searchers[0].isEnded, searchers[0].signal.aborted], [trouble, true, true]);
    follow({});
    await take("repair");
    searchers[0].say({ result: { repair: { code: "stale" } } });
    assert.equal(inquiry.shown("repair"), undefined);
    searchers[1].say({ result: FIX });
    assert.deepEqual([inquiry.shown("repair"), searchers[1].signal.aborted], [FIX, false]);
  });
}

test("homework takes a fix away, and asks for none", async () => {
  const { inquiry, box, searchers, follow, take } = begin();
  await take("repair", FIX);
  follow({ isHomework: true });
  await take("repair");
  inquiry.apply();
  assert.deepEqual([inquiry.repair, box.value, searchers[0].asked.length], [undefined, WRONG, 1]);
});

test("a trace knows nothing of an answer that is withheld", async () => {
  const { inquiry, searchers, follow, take } = begin();
  await take("trace", { trace: "with the wrong word" });
  follow({ isWithheld: true });
  assert.equal(inquiry.shown("trace"), undefined);
  await take("trace");
  assert.deepEqual(
    searchers[0].asked.map(({ hidesAnswer }) => hidesAnswer),
    [false, true],
  );
});

test("only a trace outlasts an edit", async () => {
  const { inquiry, box, follow, take } = begin();
  await take("suspects", SUSPECTS);
  await take("trace", { trace: "steps" });
  box.value = RIGHT;
  follow({ isOld: true });
  assert.deepEqual([inquiry.shown("suspects"), inquiry.shown("trace")], [undefined, { trace: "steps" }]);
  assert.deepEqual(["suspects", "trace", "repair"].filter(inquiry.offers, inquiry), ["trace"]);
});

test("a byte order mark in the box doesn't hide the steps", () => {
  const { inquiry, box } = begin();
  box.value = `\uFEFF${WRONG}`;
  assert.equal(inquiry.offers("suspects"), true);
});

test("no step is taken past an obstacle", async () => {
  const { searchers, take } = begin({ obstacle: "too long" });
  await take("suspects");
  assert.deepEqual(searchers, []);
});
