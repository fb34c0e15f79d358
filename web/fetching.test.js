import assert from "node:assert/strict";
import test from "node:test";
import { fetchPiece } from "./fetching.js";

const piece = { url: "https://host.invalid/assets/a.js", size: 5 };

function hostSends(t, ...responses) {
  return t.mock.method(globalThis, "fetch", async () => responses.shift()).mock;
}

test("a file is asked of the HTTP cache first, and of the host only if that is wrong", async (t) => {
  const fetched = hostSends(t, new Response("gone!", { status: 404 }), new Response("right"));
  assert.equal(new TextDecoder().decode(await fetchPiece(piece)), "right");
  assert.deepEqual(
    fetched.calls.map(({ arguments: [, options] }) => options.cache),
    [undefined, "reload"],
  );
});

test("a page that stands in for the file is refused, though its status is 200", async (t) => {
  for (const body of ["", "cut", "<h1>Sign in to the school's network</h1>"]) {
    hostSends(t, new Response(body), new Response(body));
    await assert.rejects(fetchPiece(piece), /a\.js: the host sent something else/);
  }
});

test("a slow download goes on, and a silent one ends", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { readable, writable } = new TransformStream();
  const [fetched, writer, counts] = [hostSends(t, new Response(readable)), writable.getWriter(), []];
  const refused = assert.rejects(
    fetchPiece(piece, undefined, (bytes) => counts.push(bytes)),
    /nothing came in 30 s/,
  );
  for (const seconds of [29, 29, 30]) {
    await writer.write(Uint8Array.of(1));
    await new Promise(setImmediate);
    for (let second = 0; second < seconds; second++) t.mock.timers.tick(1000);
  }
  await refused;
  assert.deepEqual(counts, [1, 2, 3]);
  assert.equal(fetched.calls[0].arguments[1].signal.aborted, true);
});

test("a request may wait for as long as another gets something", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const [slow, queued] = [new TransformStream(), new TransformStream()];
  hostSends(t, new Response(slow.readable), new Response(queued.readable));
  const fetched = Promise.all([fetchPiece(piece), fetchPiece(piece)]);
  for (const writer of [slow.writable.getWriter(), queued.writable.getWriter()]) {
    for (let byte = 0; byte < piece.size; byte++) {
      await writer.write(Uint8Array.of(byte));
      await new Promise(setImmediate);
      for (let second = 0; second < 20; second++) t.mock.timers.tick(1000);
    }
    await writer.close();
  }
  assert.deepEqual([...(await fetched)[1]], [0, 1, 2, 3, 4]);
});
