// The searcher's Web Worker: a Go worker that also runs programs. Its Go half is app/internal/searcher.
import "../worker.js";
import { Runs } from "./runs.js";

Object.assign(self, { Runs });

// Go also runs in promises' callbacks here. A rejection stays in the worker; a reported error reaches the page.
self.addEventListener("unhandledrejection", ({ reason }) => self.reportError(reason));
