package searcher

import (
	_ "embed"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
)

// Together they have a little of every form: HTML, TeX, a picture of the input, and prose in both languages.
var (
	//go:embed warmup/picture.html
	pictureStatement []byte
	//go:embed warmup/prose.txt
	proseStatement []byte
)

// warmUp has the reader's tables built, and its code compiled, which a browser leaves until each function's first call.
func warmUp(protocol.None, []byte) (protocol.None, []byte) {
	readStatement(searching.StatementRequest{}, pictureStatement)
	readStatement(searching.StatementRequest{}, proseStatement)
	return protocol.None{}, nil
}
