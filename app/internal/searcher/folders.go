package searcher

import (
	"io/fs"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/examples"
	"upsolve/internal/folder/files"
)

func pack(request searching.PackRequest, _ []byte) (reply searching.PackReply, packed []byte) {
	packed, err := files.Zip(request.Sheet, time.Unix(request.UnixTime, 0))
	if err != nil {
		reply.Trouble = err.Error()
	}
	return reply, packed
}

func unpack(request searching.UnpackRequest, packed []byte) (reply searching.UnpackReply, solution []byte) {
	var err error
	if request.Example == "" {
		reply.Sheet, err = files.Unzip(packed, request.Lang)
	} else {
		reply, solution, err = openExample(request)
	}
	if err != nil {
		return searching.UnpackReply{Trouble: err.Error()}, nil
	}
	return reply, solution
}

func openExample(request searching.UnpackRequest) (reply searching.UnpackReply, solution []byte, err error) {
	folder, _ := fs.Sub(examples.Folders, request.Example) // only a malformed name fails
	solutions, _ := fs.Sub(folder, "solutions")
	if reply.Sheet, err = (files.Dir{FS: folder, Lang: request.Lang}).Sheet(); err != nil {
		return reply, nil, err
	}
	code, language, err := files.Dir{FS: solutions, Lang: request.Lang}.Program("wrong")
	reply.Language = language
	return reply, []byte(code), err
}
