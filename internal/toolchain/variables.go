package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// wordsOfVariable splits a variable such as CXXFLAGS at the spaces that are outside quotation marks.
// Its paths become absolute, since tools run in the scratch folder.
func wordsOfVariable(name string) []string {
	words := pattern.Compiled(`(?:"[^"]*"|'[^']*'|\S)+`).FindAllString(os.Getenv(name), -1)
	const takesPath = `^(-I|-L|-isystem|-iquote|-idirafter|-include)`
	for i, word := range words {
		word = pattern.Compiled(`"([^"]*)"|'([^']*)'`).ReplaceAllString(word, "$1$2")
		flag := pattern.Find(takesPath, word)
		path := word[len(flag):]
		isPath := flag != "" || i > 0 && pattern.Matches(takesPath+"$", words[i-1]) || strings.Contains(path, "/")
		if _, err := os.Stat(path); err == nil && isPath {
			path, _ = filepath.Abs(path)
		}
		words[i] = flag + path
	}
	return words
}

// takeUsersFlags tries them on an empty program, so that a bad one isn't taken for the source's mistake.
func (b *builder) takeUsersFlags() error {
	l := b.source.Language
	b.usersFlags = slices.DeleteFunc(wordsOfVariable(l.FlagsVariable), func(flag string) bool {
		return strings.HasPrefix(flag, "-Werror") // no judge refuses code for a warning
	})
	if len(b.usersFlags) == 0 && os.Getenv(l.ToolVariable) == "" {
		return nil
	}
	if b.options.WithAssertions { // a reference refuses inputs by them
		b.usersFlags = append(b.usersFlags, "-UNDEBUG")
	}
	const empty = "support/empty.c"
	if err := b.write(empty, "int main(void) { return 0; }\n"); err != nil {
		return err
	}
	args := slices.Concat([]string{empty, "support/unbuffer.c", "-o", plainName}, b.usersFlags)
	result, err := b.call(b.session, args...)
	if err == nil && result.Verdict != "" {
		return fmt.Errorf("check %s and %s: %w", l.ToolVariable, l.FlagsVariable, b.brokenTool(result))
	}
	return err
}
