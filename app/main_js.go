package main

import "upsolve/app/internal/ui"

func main() {
	ui.Run()
}
