// Tells an old browser why the page may not work, in syntax that any browser reads. The last two tests
// only mark the oldest supported versions: Safari 16.4, and Chrome 112 and Firefox 115.
if (!(window.WebAssembly && window.DecompressionStream && CSS.supports("animation-composition", "add"))) {
  /** @type {HTMLElement} */ (document.getElementById("unsupported")).removeAttribute("hidden");
}
