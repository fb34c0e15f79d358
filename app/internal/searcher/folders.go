package searcher

import (
	"io/fs"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/examples"
	"upsolve/internal/folder"
)

func pack(request searching.PackRequest, _ []byte) (reply searching.PackReply, packed []byte) {
	packed, err := folder.Zip(request.Sheet, time.Unix(request.UnixTime, 0))
	if err != nil {
		reply.Trouble = err.Error()
	}
	return reply, packed
}

func unpack(request searching.UnpackRequest, packed []byte) (reply searching.UnpackReply, solution []byte) {
	var err error
	if request.Example == "" {
		warn := func(warning string) { reply.Warnings = append(reply.Warnings, warning) }
		reply.Sheet, err = folder.Unzip(packed, request.Lang, warn)
	} else {
		reply, solution, err = openExample(request)
	}
	if err != nil {
		return searching.UnpackReply{Trouble: err.Error()}, nil
	}
	return reply, solution
}

func openExample(request searching.UnpackRequest) (reply searching.UnpackReply, solution []byte, err error) {
	example, _ := fs.Sub(examples.Folders, request.Example) // only a malformed name fails
	solutions, _ := fs.Sub(example, "solutions")
	reply.Sheet, err = folder.Dir{FS: example, Lang: request.Lang}.Sheet()
	if err != nil {
		return reply, nil, err
	}
	solution, id, err := folder.Dir{FS: solutions, Lang: request.Lang}.Solution("wrong")
	reply.Language = string(id)
	return reply, solution, err
}
