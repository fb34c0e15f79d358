// The page's one script. It shows the right prerendered page, and loads the rest so that it can report a failure.

import "./box/element.js";
import { followAddress, input, showFailure, showPrerendered, typedInput } from "./prerendered.js";
import { afterSeconds, SILENCE_SECONDS } from "./timeouts.js";

// A browser doesn't fetch a failed module again, so the retry is a reload, with the input carried over.
function retry() {
  const typed = typedInput();
  if (typed) history.replaceState(typed, "");
  location.reload();
}

const carried = history.state?.typed === undefined ? undefined : history.state;
showPrerendered(carried?.problem);
if (carried) input().value = carried.typed;
const takeOver = followAddress();

const stopWaiting = afterSeconds(SILENCE_SECONDS, () => showFailure(retry));
import("./boot.js").finally(stopWaiting).then(
  ({ boot }) => {
    if (carried) history.replaceState(null, "");
    return boot(takeOver);
  },
  () => showFailure(retry),
);
