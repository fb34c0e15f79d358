// The Web Worker of Find my bug. It is fetched on first use, so what only a search needs belongs here.
package main

import (
	"runtime"

	"upsolve/app/internal/searcher"
	"upsolve/app/internal/serve"
)

// Small tests leave little alive, so Go would collect their garbage all the time. It waits
// for as much garbage as there is live memory, and this unused block counts as that.
const ballastBytes = 16 << 20

func main() {
	ballast := make([]byte, ballastBytes)
	defer runtime.KeepAlive(ballast)
	serve.Forever(searcher.New(connect), func(_ []byte, size int) []byte { return make([]byte, size) })
}
