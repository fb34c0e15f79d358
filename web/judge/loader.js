// Loads runner.js on first use.
import { importer } from "../fetching.js";
import runnerUrl from "./runner.js?url";

/** @type {() => Promise<typeof import("./runner.js")>} */
const loadRunner = importer(runnerUrl);

/**
 * Calls a function of runner.js.
 * @param {"pendingDownload" | "prepare" | "warmUp" | "serve" | "stop" | "forget"} name
 * @param {...unknown} args
 * @returns {Promise<unknown>}
 */
export async function runner(name, ...args) {
  return Reflect.apply((await loadRunner())[name], undefined, args);
}
