// <upsolve-formula data-tex="…">: a formula of a statement. It shows its TeX until Temml has loaded, or if that fails.
import { hasPackages } from "build:site";

class Formula extends HTMLElement {
  static observedAttributes = ["data-tex"];

  async attributeChangedCallback() {
    const tex = this.dataset.tex ?? "";
    this.textContent = tex;
    const loaded = hasPackages && (await import("./mathml.js").catch(() => undefined));
    if (loaded && tex === this.dataset.tex) loaded.draw(tex, this);
  }
}

customElements.define("upsolve-formula", Formula);
