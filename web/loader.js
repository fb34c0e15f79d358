// Imports nothing statically, so that it can report another script that fails to load.

// A browser doesn't fetch a failed module again, so the retry is a reload, with the input carried over.
function retry() {
  const input = document.getElementById("input");
  history.replaceState({ typed: input.value }, "");
  location.reload();
}

import("./boot.js").catch(() => {
  const input = document.getElementById("input");
  input.value = history.state?.typed ?? input.value;
  document.getElementById("failure").hidden = false;
  document.getElementById("progress").hidden = true;
  document.getElementById("retry").onclick = retry;
});
