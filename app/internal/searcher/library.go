package searcher

import (
	"strconv"
	"strings"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/folder"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// readLibrary takes files as web/chosen.js joins them: a path, NUL, a size, NUL, and that many bytes.
func readLibrary(lang wording.Lang, joined []byte) (reply searching.LibraryReply, _ []byte) {
	var chosen []sheet.Part
	for rest := string(joined); rest != ""; {
		fields := strings.SplitN(rest, "\x00", 3)
		size, _ := strconv.Atoi(fields[1])
		chosen, rest = append(chosen, sheet.Part{Name: fields[0], Text: fields[2][:size]}), fields[2][size:]
	}
	reply.Items = folder.ReadLibrary(chosen, lang, func(note string) { reply.Notes = append(reply.Notes, note) })
	if len(chosen) == 0 {
		reply.Notes = []string{lang.Say("That folder has no files.")}
	}
	return reply, nil
}
