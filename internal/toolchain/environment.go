package toolchain

import (
	"os"
	"slices"

	"upsolve/internal/pattern"
)

// judgesEnvironment is what every program gets, whatever the user's own settings.
var judgesEnvironment = []string{"ONLINE_JUDGE=1", "LC_ALL=C.UTF-8"}

const (
	// Of the user's variables, a program gets only those that say where things are installed.
	forPrograms = `(?i)^(PATH|PATHEXT|HOME|TMPDIR|TE?MP|(DY)?LD_\w*LIBRARY_PATH|SYSTEMROOT|COMSPEC|\w*APPDATA` +
		`|USERPROFILE|JAVA_HOME|PYTHON(HOME|USERBASE))=`
	// A tool may need any, so it loses only those that would change its words or its work.
	notForTools = `^(LANG|LC_|CLASSPATH|PYTHON|GCC_COLORS|\w*JAVA\w*_OPTIONS)`
)

func programEnvironment(added []string) []string {
	kept := slices.DeleteFunc(os.Environ(), func(v string) bool { return !pattern.Matches(forPrograms, v) })
	return slices.Concat(kept, judgesEnvironment, added)
}

func toolEnvironment(added []string) []string {
	kept := slices.DeleteFunc(os.Environ(), func(v string) bool { return pattern.Matches(notForTools, v) })
	return slices.Concat(kept, programEnvironment(added))
}
