// Shows the right prerendered page, then loads and starts the Go program that takes it over.
import "./wasm_exec.js";
import * as bridge from "./bridge.js";
import { compile, solverModule } from "./solver.js";
import { loadDrafts } from "./storage.js";

window.upsolve = bridge;
const beforeGo = new AbortController();

function showPrerendered() {
  const lang = bridge.language();
  const problem = new URLSearchParams(location.hash.slice(1)).get("p") ?? bridge.preference("problem");
  const pages = [...document.querySelectorAll(`template[lang="${lang}"]`)];
  const page = (pages.find((template) => template.dataset.problem === problem) ?? pages[0]).content.firstElementChild;
  const shown = document.body.firstElementChild;
  const input = document.getElementById("input");
  const isRight = shown.lang === lang && shown.dataset.problem === page.dataset.problem;
  if (!isRight && input.value === input.defaultValue) shown.replaceWith(page.cloneNode(true));
}

/** @param {ClipboardEvent} event */
function keepLongPasteOut(event) {
  const text = event.clipboardData.getData("text/plain");
  if (event.target.id !== "input" || text.length <= 50_000) return;
  event.preventDefault();
  Object.assign(event.target, { longPaste: text, value: text.slice(0, 2000), readOnly: true });
}

// go-app reads localStorage as it starts, and dies if that throws.
function guardStorage() {
  try {
    localStorage.getItem("");
  } catch {
    Object.defineProperty(window, "localStorage", { value: { length: 0 } });
  }
}

/** @param {() => void} retry */
function showFailure(retry) {
  document.getElementById("failure").hidden = false;
  document.getElementById("progress").hidden = true;
  document.getElementById("retry").onclick = retry;
}

async function start() {
  document.getElementById("failure").hidden = true;
  document.getElementById("progress").hidden = false;
  const page = compile(new URL("./app.wasm", import.meta.url));
  // Fetched alongside the page, which reports a failure itself when it needs the solver.
  solverModule().catch(() => {});

  const go = new Go();
  // A collection stops the page for tens of milliseconds, and the heap is small.
  go.env = { GOGC: "800" };
  let instance;
  try {
    instance = await WebAssembly.instantiate(await page, go.importObject);
  } catch (error) {
    console.error(error);
    showFailure(start);
    return;
  }
  await loadDrafts();
  beforeGo.abort();
  // The program ends only by a panic.
  await go.run(instance).finally(() => showFailure(() => location.reload()));
}

showPrerendered();
if (history.state?.typed !== undefined) {
  document.getElementById("input").value = history.state.typed; // left by loader.js
  history.replaceState(null, "");
}
addEventListener("hashchange", showPrerendered, { signal: beforeGo.signal });
addEventListener("paste", keepLongPasteOut, { signal: beforeGo.signal });
guardStorage();
start();
