// The worker that runs C++.
import { loadCpp } from "./cpp/runnable.js";
import { serveRuns } from "./serving.js";

serveRuns(loadCpp);
