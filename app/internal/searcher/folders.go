package searcher

import (
	"io/fs"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/examples"
	"upsolve/internal/folder"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func pack(request searching.PackRequest, _ []byte) (reply searching.PackReply, packed []byte) {
	packed, err := folder.Zip(request.Sheet, time.Unix(request.UnixTime, 0), request.Library...)
	if err != nil {
		reply.Trouble = err.Error()
	}
	return reply, packed
}

func unpack(request searching.UnpackRequest, packed []byte) (reply searching.UnpackReply, _ []byte) {
	if folder.IsBackup(packed) {
		return searching.UnpackReply{IsBackup: true}, nil
	}
	var err error
	if request.Example == "" {
		warn := func(warning string) { reply.Warnings = append(reply.Warnings, warning) }
		reply.Sheet, reply.Library, err = folder.Unzip(packed, request.Lang, warn)
	} else {
		reply.Sheet, err = openExample(request)
	}
	if err != nil {
		return searching.UnpackReply{Trouble: err.Error()}, nil
	}
	return reply, nil
}

func openExample(request searching.UnpackRequest) (sheet.Sheet, error) {
	example, _ := fs.Sub(examples.Folders, request.Example) // only a malformed name fails
	solutions, _ := fs.Sub(example, "solutions")
	parts, err := folder.Dir{FS: example, Lang: request.Lang}.Sheet()
	if err != nil {
		return nil, err
	}
	solution, id, err := folder.Dir{FS: solutions, Lang: request.Lang}.Solution("wrong")
	return parts.WithSolution(string(solution), string(id)), err
}

func packBackup(request searching.BackupRequest, _ []byte) (reply searching.PackReply, packed []byte) {
	packed, err := folder.ZipBackup(request.Problems, request.Library, time.Unix(request.UnixTime, 0), request.Lang)
	if err != nil {
		reply.Trouble = err.Error()
	}
	return reply, packed
}

func unpackBackup(lang wording.Lang, packed []byte) (searching.BackupReply, []byte) {
	problems, library, err := folder.UnzipBackup(packed, lang)
	if err != nil {
		return searching.BackupReply{Trouble: err.Error()}, nil
	}
	return searching.BackupReply{Problems: problems, Library: library}, nil
}
