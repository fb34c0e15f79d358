// Package serve connects a worker's handlers to its Web Worker. Its other half is web/worker.js.
package serve
