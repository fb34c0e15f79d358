// Loads runner.js on first use.
import { downloadFailure } from "../fetching.js";
import { SILENCE_SECONDS, within } from "../timeouts.js";
import runnerUrl from "./runner.js?url";

/** @type {Promise<typeof import("./runner.js")> | undefined} */
let loadedRunner;
let runnerAddress = runnerUrl.href;

/**
 * Calls a function of runner.js.
 * @param {"pendingDownload" | "prepare" | "warmUp" | "serve" | "stop" | "forget"} name
 * @param {...unknown} args
 * @returns {Promise<unknown>}
 */
export async function runner(name, ...args) {
  loadedRunner ??= within(SILENCE_SECONDS, import(runnerAddress)).catch((error) => {
    // A browser doesn't fetch a failed module again under the same address.
    [loadedRunner, runnerAddress] = [undefined, `${runnerUrl}?${Date.now()}`];
    throw downloadFailure(error);
  });
  return Reflect.apply((await loadedRunner)[name], undefined, args);
}
