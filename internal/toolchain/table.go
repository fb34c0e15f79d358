package toolchain

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// recipe is a language's row, with what its placeholders stand for.
type recipe struct {
	*builder
	runner, mainClass string
	dialect           int // the index of the one that took the code
}

// buildFromTable does what the language's row says, and no more.
func (b *builder) buildFromTable(mainClass string) error {
	_, err := b.followRecipe(mainClass, false)
	return err
}

func (b *builder) followRecipe(mainClass string, takesAnyEncoding bool) (r *recipe, err error) {
	l := b.source.Language
	r = &recipe{builder: b, mainClass: mainClass}
	if l.Runner != "" {
		r.runner, err = b.findTool(l.Runner)
	}
	if err != nil {
		return nil, err
	}
	err = b.copySource(takesAnyEncoding)
	for name, text := range l.Files {
		if err == nil {
			err = b.write(name, r.filled(plainName, text)[0])
		}
	}
	if err != nil {
		return nil, err
	}
	b.plain = r.buildOf(plainName, b.explainCrash, nil)
	flags, err := r.compileInAnyDialect()
	if err != nil || b.Refusal != nil || !b.options.WithChecks || !l.HasChecks() {
		return r, err
	}
	result, err := r.compile(checkedName, slices.Concat(flags, l.CheckedFlags))
	b.checked, b.HasChecks = r.buildOf(checkedName, b.explainCheck, l.CheckedEnv), result.Verdict == ""
	if !b.HasChecks {
		b.restoreName(&result)
		b.ChecksError = errors.New(pattern.Find(`(.+)`, string(result.Errors)))
	}
	return r, err
}

// compileInAnyDialect returns the flags of the first that takes the code. If none does, the refusal is that of
// the one that read the furthest, which is likely to be the author's.
func (r *recipe) compileInAnyDialect() ([]string, error) {
	dialects := r.source.Language.Dialects
	if dialects == nil {
		dialects = []language.Dialect{{}}
	}
	var kept judge.Result
	for i, dialect := range dialects {
		if dialect.After != "" && !pattern.Matches(dialect.After, string(kept.Errors)) {
			continue
		}
		result, err := r.compile(plainName, dialect.Flags)
		if err != nil || result.Verdict == "" {
			r.dialect = i
			return dialect.Flags, err
		}
		result.Line = r.source.ErrorLine(string(result.Errors))
		if i == 0 || result.Line > kept.Line || dialect.After != "" && result.Line > 0 {
			kept = result
		}
	}
	const cannotLink = `Error while linking|Can't call the linker|linking with .* failed`
	said := string(kept.Errors)
	if !r.source.IsBlamed(said) && !strings.Contains(said, helpersFolder) || pattern.Matches(cannotLink, said) {
		return nil, r.brokenTool(kept)
	}
	r.refuse(kept)
	return nil, nil
}

func (r *recipe) compile(executable string, flags []string) (judge.Result, error) {
	l := r.source.Language
	args := slices.Concat(l.Build, flags)
	if r.options.WithAssertions {
		args = append(args, l.AssertFlags...)
	}
	result, err := r.runTool(r.session, l.Env, r.filled(executable, args...)...)
	if len(result.Errors) == 0 { // Free Pascal has only one stream
		const farewell = `(?m)^(.*Fatal: (Compilation aborted|There were \d+ errors)|Error: \S+ returned an error).*\n`
		result.Errors = pattern.Compiled(farewell).ReplaceAll(result.Output, nil)
	}
	return result, err
}

func (r *recipe) buildOf(executable string, explain func(*judge.Result), env []string) build {
	l := r.source.Language
	args := r.filled(executable, l.Run...)
	if r.options.WithAssertions && l.Runner == "java" {
		args = slices.Insert(args, 1, "-ea")
	}
	return r.newBuild(explain, slices.Concat(l.Env, env), args...)
}

func (r *recipe) filled(executable string, texts ...string) (result []string) {
	memory := r.options.Limits.Memory
	home, _ := filepath.Abs(filepath.Dir(r.original))
	placeholders := strings.NewReplacer(
		language.Source, r.source.Name, language.Folder, r.session.Dir, language.Executable, r.path(executable),
		language.Runner, r.runner, language.Main, r.mainClass, language.Helpers, helpersFolder, language.Home, home,
		language.Memory, strconv.FormatInt(memory, 10), language.MostMemory, strconv.FormatInt(memory/8*7, 10))
	for _, text := range texts {
		result = append(result, placeholders.Replace(text))
	}
	return result
}

// explainCheck is for a checked build that stops as it would at any crash.
func (b *builder) explainCheck(r *judge.Result) {
	b.explainCrash(r)
	b.source.Check(r)
}
