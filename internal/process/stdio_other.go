//go:build !linux

package process

import "os"

func newInputFile(dir string) (*os.File, error) { return os.CreateTemp(dir, "stdin") }

func newPipe() (reader func() *os.File, writer *os.File, err error) {
	file, writer, err := os.Pipe()
	return func() *os.File { return file }, writer, err
}
