package toolchain

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/process"
	"upsolve/internal/source"
)

//go:embed support
var support embed.FS

const notTheSourcesFault = `internal compiler error|Killed signal|No space left|cannot execute` +
	`|cannot find (-l|'ld')|support/\w+\.c:`

// buildNative builds C or C++.
func (b *builder) buildNative() error {
	b.file, b.code = b.original, b.source.Code
	if b.options.hasNarrowLong {
		b.source.Code = source.WithNarrowLong(b.code)
	}
	if !b.options.IsOnLinux {
		b.source.Code = source.WithStandardFormats(b.source.Code)
	}
	b.forkServer, b.source.HasHeader = &process.ForkServer{}, b.hasHeader
	if err := os.CopyFS(b.session.Dir, support); err != nil {
		return err
	}
	if err := b.takeUsersFlags(); err != nil {
		return err
	}
	err := b.buildInNewestStandard()
	if err != nil || b.Refusal == nil || b.options.IsOnLinux || b.source.Language.ID != language.Cpp {
		return err
	}
	return b.retryWithWindowsInt64()
}

// retryWithWindowsInt64 keeps the first refusal if there is a second, since that one quotes the user's own code.
func (b *builder) retryWithWindowsInt64() error {
	refusal, code := b.Refusal, source.WithWindowsInt64(b.source.Code)
	if code == b.source.Code {
		return nil
	}
	b.Refusal, b.source.Code = nil, code
	err := b.buildInNewestStandard()
	if b.Refusal == nil {
		b.RefusalOnLinux = refusal
	} else {
		b.Refusal = refusal
	}
	return err
}

// buildInNewestStandard goes back to the standard that most judges have, if only that takes the code.
func (b *builder) buildInNewestStandard() error {
	const usual = "-std=gnu++20"
	standards := b.source.Language.Standards
	newest := len(standards) - 1
	for newest > 0 && !b.knows(b.session, standards[newest]) {
		newest--
	}
	b.standard = standards[newest]
	err := b.buildBoth()
	if err != nil || b.Refusal == nil || b.Refusal.LacksLibrary() || !slices.Contains(standards[:newest], usual) {
		return err
	}
	b.standard = usual
	result, err := b.compile(b.session, []string{"-fsyntax-only"}, nil)
	if err != nil || result.Verdict != "" {
		return err
	}
	refusal := b.Refusal
	b.Refusal = nil
	err = b.buildBoth()
	if b.Refusal != nil {
		b.Refusal = refusal
	}
	return err
}

// buildBoth makes the plain build, and the checked one if that is asked for.
func (b *builder) buildBoth() error {
	if err := b.copySource(true); err != nil {
		return err
	}
	var checking errgroup.Group
	if b.options.WithChecks {
		checking.Go(b.buildChecked)
	}
	err := b.buildPlain()
	b.ChecksError = checking.Wait()
	b.HasChecks = b.options.WithChecks && b.ChecksError == nil
	if b.Refusal != nil {
		b.ChecksError = nil
	}
	return errors.Join(err, b.sessions.ctx.Err())
}

// WithNarrowLong builds the program once more as on Windows, where long has 32 bits. It returns nil if that would
// change nothing, or can't be done: a function for int and another for long then clash, for one.
func (p *Program) WithNarrowLong() (*Program, error) {
	if p.Refusal != nil || source.WithNarrowLong(p.code) == p.code {
		return nil, nil
	}
	options := p.options
	options.hasNarrowLong = true
	narrow, err := buildText(p.sessions.ctx, p.file, []byte(p.code), options)
	if err == nil && narrow.Refusal != nil {
		return nil, narrow.Close()
	}
	return narrow, err
}

func (b *builder) buildPlain() error {
	optimisation := "-O2"
	if b.options.isUnoptimised {
		optimisation = "-O0"
	}
	flags := slices.Concat([]string{optimisation, "-o", plainName, "support/unbuffer.c"},
		stackFlags(b.options.Limits.Memory), b.quickStartFlags())
	if b.twin == judge.WideTwin {
		flags = append(flags, trapFlags...)
	}
	if b.options.wasC {
		flags = append(flags, "-fpermissive", "-Wno-narrowing")
	}
	result, err := b.compile(b.session, flags, append([]string{"-Wno-maybe-uninitialized"}, language.WarningFlags...))
	if err != nil {
		return err
	}
	errorOutput := string(result.Errors)
	switch {
	case result.Verdict == "":
		b.Warnings = b.source.Warnings(errorOutput)
	case pattern.Matches(notTheSourcesFault, errorOutput):
		return b.brokenTool(result)
	default:
		b.refuse(result)
	}
	b.plain = b.newBuild(b.source.Abort, nil, b.path(plainName))
	return nil
}

// quickStartFlags link the libraries in, where they have archives: loading them takes longer than a small test.
func (b *builder) quickStartFlags() []string {
	haveArchives := func(archives ...string) bool {
		return !slices.ContainsFunc(archives, func(archive string) bool {
			result, err := b.call(b.session, "-print-file-name="+archive)
			return err != nil || !filepath.IsAbs(string(result.Output))
		})
	}
	addsLibrary := func(flag string) bool { return pattern.Matches(`^-(l|fsan|fopenmp)`, flag) }
	switch {
	case slices.ContainsFunc(b.usersFlags, addsLibrary):
		return nil // those may have no archives
	case runtime.GOOS != "linux" || b.source.Language.ID != language.Cpp || !haveArchives("libstdc++.a", "libgcc_eh.a"):
		return nil
	// Before glibc 2.34, threads don't start in a wholly static program.
	case !pattern.Matches(`thread|async`, b.source.Code) && haveArchives("libc.a", "libm.a"):
		return []string{"-static"}
	default:
		return []string{"-static-libstdc++", "-static-libgcc"}
	}
}

func (b *builder) buildChecked() error {
	session, err := process.Open(b.sessions.ctx) // to run beside the plain build
	if err != nil {
		return err
	}
	defer session.Close()
	flags := slices.Concat(b.source.Language.CheckedFlags, []string{"-o", checkedName, "support/checks.c"})
	// That macro must come before all of the library, of which our header includes a part.
	if !pattern.Matches(`(?m)^\s*#\s*define\s+_GLIBCXX_DEBUG`, b.source.Code) {
		flags = append(flags, "-include", "support/checks.h")
	}
	fillFlag, fillOption := b.fill()
	result, err := b.compile(session, flags, append([]string{fillFlag}, optionalCheckedFlags...))
	if err != nil {
		return err
	}
	if result.Verdict == "" {
		options := slices.Clone(sanitizerOptions)
		options[0] += fillOption
		b.checked = b.newBuild(b.explainChecked, options, b.path(checkedName))
		env := append([]string{"UPSOLVE_PROBE=1"}, options...)
		probe := process.Command{Args: b.checked.args, Env: env, Limits: toolLimits}
		outcome, err := session.Run(probe, nil, judge.Checked)
		if err != nil || outcome.Verdict == "" {
			return err
		}
		result = outcome.Result
	}
	said := string(result.Errors)
	reason := pattern.Find(`(.*(?:cannot find|error:).*)`, said)
	return errors.New(cmp.Or(reason, pattern.Find(`(.+)`, said), result.Detail))
}

// compile builds the source with the flags, and with those of the optional ones that the compiler knows.
func (b *builder) compile(session *process.Session, flags, optional []string) (judge.Result, error) {
	folder, err := filepath.Abs(filepath.Dir(b.original))
	if err != nil {
		return judge.Result{}, err
	}
	// A header beside the source is found as <testlib.h> too, but only after the system's.
	args := slices.Concat([]string{"-DONLINE_JUDGE", "-iquote", folder, "-idirafter", folder, b.standard},
		b.known(session, optional), flags,
		[]string{"support/forkserver.c", b.source.Name, "-pthread", "-lm"}, b.usersFlags)
	result, err := b.call(session, args...)
	const tooLargeToLink = `relocation (truncated|overflow)|failed to convert GOTPCREL`
	if err == nil && pattern.Matches(tooLargeToLink, string(result.Errors)) {
		// Over 2 GB of global arrays: once it links, its size can be told.
		return b.call(session, append(args, "-mcmodel=medium")...)
	}
	return result, err
}

func (b *builder) hasHeader(name string) bool {
	folder, _ := filepath.Abs(filepath.Dir(b.original))
	args := []string{b.standard, "-idirafter", folder, "-M", "-include", name, os.DevNull}
	result, err := b.call(b.session, append(args, b.usersFlags...)...)
	return err == nil && result.Verdict == ""
}

func (b *builder) known(session *process.Session, flags []string) []string {
	if b.knows(session, flags...) {
		return flags
	}
	return slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return !b.knows(session, flag) })
}

// probes has each compiler's answers, by the command that asked: a class's work takes many builds.
var probes sync.Map

func (b *builder) knows(session *process.Session, flags ...string) bool {
	command := fmt.Sprintf("%q %q %q %q", b.tool, b.toolArgs, b.source.Language.Build, flags)
	if answer, isAsked := probes.Load(command); isAsked {
		return answer == true
	}
	result, err := b.call(session, slices.Concat(flags, []string{"-Werror", "-E", os.DevNull})...)
	if err != nil || result.Verdict == judge.TimeOut { // a busy moment says nothing of the compiler
		return false
	}
	probes.Store(command, result.Verdict == "")
	return result.Verdict == ""
}

func (b *builder) call(session *process.Session, args ...string) (judge.Result, error) {
	// Its messages are read, so they must be in English. Its temporary files go with the scratch folder.
	env := []string{"LC_ALL=C", "TMPDIR=" + b.session.Dir}
	return b.runTool(session, env, slices.Concat(b.source.Language.Build, args)...)
}

// stackFlags are for the systems on which the executable says how large its stack is.
func stackFlags(size int64) []string {
	switch runtime.GOOS {
	case "windows":
		return []string{fmt.Sprintf("-Wl,--stack,%d", size)}
	case "darwin":
		const largest, page = 512 << 20, 16 << 10
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", min(size, largest)/page*page)}
	default:
		return nil
	}
}
