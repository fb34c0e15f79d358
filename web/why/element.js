// <upsolve-why>: the place under a finding that panel.js fills. It comes with runner.js, as no finding is made without.
import { importer } from "../fetching.js";
import { warmUp } from "../judge/programs.js";
import { ready } from "../judge/ready.js";
import panelUrl from "./panel.js?url";

/** @import { Finding } from "../judge/messages.js" */

/** @type {() => Promise<typeof import("./panel.js")>} */
const loadPanel = importer(panelUrl);

/** @type {Finding | undefined} the latest; the page names it by the solution's handle */
let finding;

/** @param {Finding} latest */
export function keep(latest) {
  finding = { ...latest, hasDefines: Boolean(ready.get(latest.handles[0])?.wanted.defines) };
}

/** @param {AbortSignal} signal stops the finding's programs from now on, in place of the judging's, which is over */
function takeOver(signal) {
  for (const program of finding?.handles.flatMap((handle) => ready.get(handle) ?? []) ?? []) {
    program.signal = signal;
    warmUp(program.wanted); // after a Stop, the sandboxes start side by side
  }
}

class Why extends HTMLElement {
  static observedAttributes = ["data-handle", "data-lang", "data-old", "data-edits", "data-homework", "data-withheld"];

  async connectedCallback() {
    const panel = await loadPanel().catch(() => undefined);
    if (panel) panel.follow(finding, takeOver);
    else if (finding) this.#offerRetry(JSON.parse(finding.about).words.retry[this.dataset.lang ?? "en"]);
  }

  disconnectedCallback() {
    this.connectedCallback();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.connectedCallback();
  }

  /** @param {string} label */
  #offerRetry(label) {
    const onclick = () => this.connectedCallback();
    this.replaceChildren(Object.assign(document.createElement("button"), { className: "message", onclick }));
    this.children[0].append(label);
  }
}

customElements.define("upsolve-why", Why);
