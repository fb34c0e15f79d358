package main

import (
	"upsolve/app/internal/serve"
	"upsolve/app/internal/worker"
)

func main() {
	w := worker.New()
	serve.Forever(w.Handlers, w.Buffer)
}
