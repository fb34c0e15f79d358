//go:build !js

package main

// The package builds natively so that its test of size can run.
func main() {
	panic("the worker runs in a browser; make build compiles it for one")
}
