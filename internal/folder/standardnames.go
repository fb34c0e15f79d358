package folder

import (
	"slices"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// The standard names that a file of the user's may well have too. A program gets the standard one, listed or not.
const (
	standardHeaders = `assert.h complex.h ctype.h endian.h errno.h fcntl.h features.h fenv.h float.h getopt.h glob.h
		inttypes.h limits.h locale.h math.h memory.h poll.h regex.h search.h setjmp.h signal.h stdarg.h stdbool.h
		stdc++.h stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h unistd.h values.h wchar.h wctype.h`
	standardModules = `abc argparse ast base64 binascii builtins calendar cmd code codecs contextlib csv ctypes
		difflib dis enum fileinput gc glob graphlib hashlib inspect io json keyword locale logging numbers os
		pathlib pdb pickle platform pprint profile re resource secrets select signal site stat struct textwrap
		this timeit token tokenize trace traceback types unittest uuid warnings weakref`
)

func isStandard(item sheet.LibraryItem) bool {
	names := language.FindInPage(item.Language).StandardNames
	if item.Language == language.Python {
		return slices.Contains(strings.Fields(names+" "+standardModules), strings.TrimSuffix(item.Name, ".py"))
	}
	return item.IsFile() && slices.Contains(strings.Fields(names+" "+standardHeaders), item.Name)
}
