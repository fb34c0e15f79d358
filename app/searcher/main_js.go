// The Web Worker of Find my bug. It is fetched on first use, so what only a search needs belongs here.
package main

import (
	"upsolve/app/internal/searcher"
	"upsolve/app/internal/serve"
)

func main() {
	serve.Forever(searcher.New(connect), func(_ []byte, size int) []byte { return make([]byte, size) })
}
