// The searcher's Web Worker: a Go worker that also runs programs. Its Go half is app/internal/searcher.
import "../worker.js";
import { Runs } from "./runs.js";

Object.assign(self, { Runs });

// A panic of Go's inside a promise's callback would be a silent rejection. As an error, it reaches the page.
self.addEventListener("unhandledrejection", ({ reason }) => self.reportError(reason));
