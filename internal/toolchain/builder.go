// Package toolchain builds a source file with the machine's own tools, and says where and why it fails.
package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"upsolve/internal/filename"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
	"upsolve/internal/process"
	"upsolve/internal/source"
)

// ErrUnknownLanguage is the error for a file whose name doesn't tell its language.
var ErrUnknownLanguage = errors.New("expected a source file: " + language.Extensions("or"))

// Build builds a source file in a scratch folder. Code that doesn't compile is no error, but a missing tool is.
func Build(ctx context.Context, path string, options Options) (*Program, error) {
	if language.OfFile(path) == nil {
		return nil, ErrUnknownLanguage
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return buildText(ctx, path, file, options)
}

func buildText(ctx context.Context, path string, file []byte, options Options) (*Program, error) {
	return buildTwin(ctx, path, file, options, 0)
}

func buildTwin(ctx context.Context, path string, file []byte, options Options, twin judge.TwinKind) (*Program, error) {
	l := language.OfFile(path)
	program, err := newProgram(ctx, options)
	if err != nil {
		return nil, err
	}
	b := &builder{Program: program, session: program.sessions.idle[0], original: filepath.Clean(path), twin: twin}
	b.source = diagnose.Source{Language: l, Name: l.FileName("solution")}
	b.source.Code, b.UnreadableLine = decode(file, l)
	b.FileLines = b.source.FileLines()
	b.files = options.Files.ForLines(b.source.Code, b.FileLines, l.ID == language.Python)
	if err := b.build(); err != nil {
		return nil, errors.Join(err, program.Close())
	}
	if l.ID == language.Python && options.PyPy != NoPyPy && !program.isPyPy {
		program.pypy = newPyPyTwin(ctx, path, file, options)
	}
	return program, nil
}

// decode gives the code as its tool is to have it. If decoding would lose more than comments, the bytes stay as they
// are, and the line is the first that can't be read.
func decode(file []byte, l *language.Language) (code string, unreadableLine int) {
	declared := pattern.Find(`\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([\w.-]+)`, string(file))
	if l.ID == language.Python && declared != "" && !pattern.Matches(`(?i)^utf`, declared) {
		return string(ints.UnixLines(file)), 0
	}
	line := source.UnreadableLine(file, l)
	if line > 0 {
		return string(ints.UnixLines(file)), line
	}
	return string(ints.Decode(file)), 0
}

// EncodingError says that a file isn't UTF-8, and that its language's tools would refuse or garble it.
type EncodingError struct {
	Path string
	Line int
}

func (e *EncodingError) Error() string { return fmt.Sprintf("line %d isn't UTF-8", e.Line) }

var toolLimits = process.Limits{Time: 2 * time.Minute, Memory: 1 << 30}

// Windows needs the extension, and other systems don't mind it.
const plainName, checkedName = "plain.exe", "checked.exe"

// builder is a program while it is built.
type builder struct {
	*Program
	session  *process.Session // whose folder holds what is built
	original string           // the user's path
	source   diagnose.Source  // the copy. Its name is ours, since the user's may mean something to a tool
	tool     string           // the path of the compiler or the interpreter
	toolArgs []string         // what the user's variable has after the tool's name
	places   sync.Map         // in the checked build, by address; shrinking meets the same ones again and again

	standard   string // the flag that C or C++ is compiled with
	usersFlags []string
	twin       judge.TwinKind // 0 for the program itself

	helpers          []string       // the paths in helpersFolder
	unreadableHelper *EncodingError // the first that was left out for that
}

func (b *builder) build() (err error) {
	tools := b.source.Language.Tools
	if b.options.tool != "" {
		tools = []string{b.options.tool}
	}
	if words := wordsOfVariable(b.source.Language.ToolVariable); len(words) > 0 {
		tools, b.toolArgs = words[:1], words[1:]
	}
	b.tool, err = b.findTool(tools...)
	if err != nil {
		return err
	}
	switch b.source.Language.ID {
	case language.Cpp, language.C:
		return b.buildNative()
	case language.Python:
		return b.buildPython()
	case language.Java:
		return b.buildJava()
	case language.Pascal:
		return b.buildPascal()
	default:
		return b.buildFromTable("")
	}
}

// newBuild returns a way to run the program whose failures are told with the user's name for the source.
func (b *builder) newBuild(explain func(*judge.Result), env []string, args ...string) build {
	return build{args: args, env: programEnvironment(env), explain: func(r *judge.Result) {
		explain(r)
		b.restoreName(r)
	}}
}

func (b *builder) path(name string) string { return filepath.Join(b.session.Dir, name) }

func (b *builder) write(name, text string) error {
	return os.WriteFile(b.path(name), []byte(text), 0o600)
}

// copySource refuses a source that isn't UTF-8, unless the tool takes any encoding.
func (b *builder) copySource(takesAnyEncoding bool) error {
	if b.UnreadableLine > 0 && !takesAnyEncoding {
		return &EncodingError{Path: b.original, Line: b.UnreadableLine}
	}
	return b.write(b.source.Name, b.source.Code)
}

// findTool returns the path of the first of the names that is installed.
func (b *builder) findTool(names ...string) (string, error) {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s needs %s, which is not installed, or not on the PATH",
		b.source.Language.Name, strings.Join(names, " or "))
}

// runTool runs the tool in the scratch folder. If that refuses, the verdict is Crash.
func (b *builder) runTool(session *process.Session, env []string, args ...string) (judge.Result, error) {
	args = slices.Concat([]string{b.tool}, b.toolArgs, args)
	command := process.Command{Args: args, Dir: b.session.Dir, Limits: toolLimits,
		Env: toolEnvironment(env), HasOwnEnv: true}
	outcome, err := session.Run(command, nil, judge.Timed)
	isRefusal := outcome.Verdict == judge.Crash && outcome.ExitStatus > 0
	if err == nil && outcome.Verdict != "" && !isRefusal {
		err = fmt.Errorf("%s didn't finish: %s %s", filepath.Base(b.tool), outcome.Verdict, outcome.Detail)
	}
	return outcome.Result, err
}

// refuse makes a compile error of the tool's failure, unless a judge's tool may take the code.
func (b *builder) refuse(result judge.Result) {
	b.Refusal = &judge.Result{Verdict: judge.CompileError, Errors: result.Errors, ErrorsCut: result.ErrorsCut}
	b.source.Refusal(b.Refusal)
	b.restoreName(b.Refusal)
}

// restoreName puts the user's name for the source in place of ours.
func (b *builder) restoreName(r *judge.Result) {
	if r.ErrorsCut > 0 {
		return // the place of the cut is known by its offset
	}
	ours, theirs := b.source.Name, filename.Shown(filepath.Base(b.original))
	separator := string(filepath.Separator)
	names := strings.NewReplacer(b.path(ours), theirs, ours, theirs,
		b.path(helpersFolder)+separator, "", helpersFolder+separator, "")
	r.Errors = []byte(names.Replace(string(r.Errors)))
}

// brokenTool is the error for a tool that fails through no fault of the source.
func (b *builder) brokenTool(result judge.Result) error {
	return fmt.Errorf("%s doesn't work: %s", b.tool, strings.TrimSpace(result.Detail+"\n"+string(result.Errors)))
}
