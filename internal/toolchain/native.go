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

	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
	"upsolve/internal/process"
)

//go:embed support
var support embed.FS

// Windows needs the extension, and other systems don't mind it.
const plainName, checkedName = "plain.exe", "checked.exe"

// nativeLanguage is C or C++.
type nativeLanguage struct {
	title, id, extension string // id is what the compiler calls it
	compilers            []string
	standards            []string // the last that the compiler knows is used
}

var (
	cLanguage   = nativeLanguage{"C", "c", ".c", []string{"gcc", "clang"}, []string{"-std=gnu11", "-std=gnu17"}}
	cppLanguage = nativeLanguage{"C++", "c++", ".cpp", []string{"g++", "clang++"}, []string{"-std=gnu++17", "-std=gnu++20"}}
)

// compiler builds the source of a workshop.
type compiler struct {
	*workshop
	nativeLanguage
	tool string
}

func (l nativeLanguage) build(w *workshop) error {
	tool, err := findTool(l.title, l.compilers...)
	if err != nil {
		return err
	}
	if err := errors.Join(w.copySource("solution"+l.extension), os.CopyFS(w.session.Dir, support)); err != nil {
		return err
	}
	c := compiler{w, l, tool}
	w.forkServer = &process.ForkServer{}
	var checking errgroup.Group
	if w.options.WithChecks {
		checking.Go(c.buildChecked)
	}
	err = c.buildPlain()
	w.ChecksError = checking.Wait()
	w.HasChecks = w.options.WithChecks && w.ChecksError == nil
	if w.Refusal != nil {
		w.ChecksError = nil
	}
	return errors.Join(err, w.ctx.Err())
}

func (c compiler) buildPlain() error {
	flags := slices.Concat([]string{"-O2", "-o", plainName, "support/unbuffer.c"}, warningFlags, stackFlags(c.options.Limits.Memory), c.quickStartFlags())
	result, err := c.compile(c.session, flags, optionalWarningFlags)
	if err != nil {
		return err
	}
	errorOutput := string(result.Errors)
	switch {
	case result.Verdict == "":
		c.Warnings = c.warnings(errorOutput)
	case matches(`internal compiler error|Killed signal|No space left|cannot execute|cannot find (-l|'ld')|support/\w+\.c:`, errorOutput):
		return brokenTool(c.tool, result)
	default:
		// An error in a template is blamed on the line that used it.
		c.refuse(result, `:(\d+):\d+: +(?:(?:fatal )?error|required from here)`)
	}
	c.plain = c.newBuild(c.explainAbort, nil, c.path(plainName))
	return nil
}

// quickStartFlags link the libraries in, where they have archives: loading them takes longer than a small test.
func (c compiler) quickStartFlags() []string {
	haveArchives := func(archives ...string) bool {
		return !slices.ContainsFunc(archives, func(archive string) bool {
			result, err := c.call(c.session, "-print-file-name="+archive)
			return err != nil || !filepath.IsAbs(string(result.Output))
		})
	}
	switch {
	case runtime.GOOS != "linux" || c.id != cppLanguage.id || !haveArchives("libstdc++.a", "libgcc_eh.a"):
		return nil
	// Before glibc 2.34, threads don't start in a wholly static program.
	case !matches(`thread|async`, c.code) && haveArchives("libc.a", "libm.a"):
		return []string{"-static"}
	default:
		return []string{"-static-libstdc++", "-static-libgcc"}
	}
}

// explainAbort reads what even the plain build prints: a failed assert with its line, or an uncaught exception.
func (w *workshop) explainAbort(r *judge.Result) {
	said := string(r.Errors)
	r.Line = number(find(w.namePattern()+`:(\d+): .*Assertion `, said))
	// The assertions of libstdc++ and of malloc name files of their own. The second wording is that of other C libraries.
	r.FailedAssertion = r.Line > 0 || matches(`Assertion failed: .*`+w.namePattern(), said)
	r.HasTrace = matches(`terminate called after throwing|terminating (due to|with) uncaught exception`, said)
}

func (c compiler) buildChecked() error {
	session, err := process.Open(c.ctx) // to run beside the plain build
	if err != nil {
		return err
	}
	defer session.Close()
	flags := append([]string{"-o", checkedName}, checkedFlags...)
	if !matches(`(?m)^\s*#\s*define\s+_GLIBCXX_DEBUG`, c.code) { // which must come before all of the library
		flags = append(flags, "-include", "support/checks.h")
	}
	result, err := c.compile(session, flags, optionalCheckedFlags)
	if err != nil {
		return err
	}
	if result.Verdict == "" {
		reader := &sanitizerReader{workshop: c.workshop}
		c.checked = c.newBuild(reader.explain, sanitizerOptions, c.path(checkedName))
		probe := process.Command{Args: c.checked.args, Env: append([]string{"UPSOLVE_PROBE=1"}, sanitizerOptions...), Limits: toolLimits}
		outcome, err := session.Run(probe, nil, judge.Checked)
		if err != nil || outcome.Verdict == "" {
			return err
		}
		result = outcome.Result
	}
	said := string(result.Errors)
	return errors.New(cmp.Or(find(`(.*(?:cannot find|error:).*)`, said), find(`(.+)`, said), result.Detail))
}

// compile builds the source with the flags, and with those of the optional ones that the compiler knows.
func (c compiler) compile(session *process.Session, flags, optional []string) (judge.Result, error) {
	folder, err := filepath.Abs(filepath.Dir(c.original))
	if err != nil {
		return judge.Result{}, err
	}
	// A header beside the source is found as <testlib.h> too, but only after the system's.
	args := slices.Concat([]string{"-DONLINE_JUDGE", "-iquote", folder, "-idirafter", folder}, c.known(session, slices.Concat(c.standards, optional)),
		flags, []string{"support/forkserver.c", c.name, "-pthread", "-lm"})
	result, err := c.call(session, args...)
	if err == nil && matches(`relocation (truncated|overflow)|failed to convert GOTPCREL`, string(result.Errors)) {
		// Over 2 GB of global arrays: once it links, its size can be told.
		return c.call(session, append(args, "-mcmodel=medium")...)
	}
	return result, err
}

func (c compiler) known(session *process.Session, flags []string) []string {
	areKnown := func(flags ...string) bool {
		result, err := c.call(session, slices.Concat(flags, []string{"-Werror", "-E", os.DevNull})...)
		return err == nil && result.Verdict == ""
	}
	if areKnown(flags...) {
		return flags
	}
	return slices.DeleteFunc(flags, func(flag string) bool { return !areKnown(flag) })
}

func (c compiler) call(session *process.Session, args ...string) (judge.Result, error) {
	// Its messages are read, so they must be in English. Its temporary files go with the scratch folder.
	env := []string{"LC_ALL=C", "TMPDIR=" + c.session.Dir}
	return c.runTool(session, env, append([]string{c.tool, "-x", c.id}, args...)...)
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
