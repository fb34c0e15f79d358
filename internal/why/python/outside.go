package python

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
)

// Mutants run unasked, with the user's rights. The driver keeps open() off the disk. A program that has another way to
// files, processes or the network gets no edits, since any of them could change what that way is used for.
var (
	outsideModules = strings.Fields(`_io _thread asyncio bz2 cffi codecs concurrent ctypes dbm distutils fcntl
		fileinput ftplib gzip http importlib logging lzma mmap multiprocessing nt pathlib posix pty requests
		runpy setuptools shelve shutil signal smtplib socket sqlite3 subprocess
		tarfile tempfile urllib webbrowser zipfile`)
	outsideNames = strings.Fields(`FileIO __import__ chmod execl execv fork kill makedirs mkdir popen removedirs rmdir
		memmap savetxt savez startfile symlink to_csv tofile unlink`)
	// harmlessOfOS is all that a program may use of that module.
	harmlessOfOS = strings.Fields(`_exit environ fstat getcwd getenv linesep name path read sep urandom write`)
	// Calls of these, and of all that is in systemModules, are left as they are.
	systemFunctions = strings.Fields(`compile eval exec exit open quit setrecursionlimit stack_size Thread`)
	systemModules   = strings.Fields(`atexit gc os pypyjit resource threading`)
)

// reachesOutside reports whether the program may do more than compute.
func reachesOutside(code string, root *grammar.Node) bool {
	for n := range root.All() {
		text := n.Text(code)
		switch {
		case n.Is("ImportStatement"):
			if importsOutside(code, n) {
				return true
			}
		case !n.Is("VariableName", "PropertyName") || n.Parent.Is("ImportStatement"):
		case slices.Contains(outsideNames, text):
			return true
		case text == "os" && !slices.Contains(harmlessOfOS, propertyOf(code, n.Parent)):
			return true
		case text == "io" && propertyOf(code, n.Parent) == "open":
			return true
		}
	}
	return false
}

// importsOutside lets `import subprocess` pass if nothing uses it, as in many templates.
func importsOutside(code string, statement *grammar.Node) bool {
	var words []string
	for n := range statement.All() {
		if n.Is("VariableName", "from", "as", "*") {
			words = append(words, n.Text(code))
		}
	}
	isPlain := !slices.Contains(words, "from") && !slices.Contains(words, "as")
	for i, word := range words {
		switch {
		case i > 1 && words[0] == "from":
			isOpen := words[1] == "io" && (word == "open" || word == "*")
			isOfOS := words[1] == "os" && !slices.Contains(harmlessOfOS, word)
			if isOfOS || isOpen || slices.Contains(outsideNames, word) {
				return true
			}
		case (word == "os" || word == "io") && i+1 < len(words) && words[i+1] == "as":
			return true
		case slices.Contains(outsideModules, word) && (!isPlain || strings.Count(code, word) > 1):
			return true
		}
	}
	return false
}

// isSystemCall reports whether a node is a call that must stay as it is.
func isSystemCall(code string, n *grammar.Node) bool {
	if !n.Is("CallExpression") {
		return false
	}
	function := n.Children[0]
	if function.Is("MemberExpression") {
		return slices.Contains(systemModules, function.Children[0].Text(code)) ||
			propertyOf(code, function) == "setrecursionlimit"
	}
	return slices.Contains(systemFunctions, function.Text(code))
}

// importsOf returns the statements that import something.
func importsOf(code string, root *grammar.Node) (statements []string) {
	for n := range root.All() {
		if n.Is("ImportStatement") && !n.HasError() && !strings.Contains(n.Text(code), "__future__") {
			statements = append(statements, n.Text(code))
		}
	}
	return statements
}
