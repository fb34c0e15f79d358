package toolchain

import (
	"context"
	"errors"
	"sync"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
)

// Variants builds other code as a source file was built. It must be closed.
type Variants struct {
	IsOnWindows bool // the judge is known to be

	ctx     context.Context
	path    string
	options Options

	mutex    sync.Mutex
	building sync.WaitGroup
	built    []*Program
	isClosed bool
}

// VariantsOf takes the arguments that Build had.
func VariantsOf(ctx context.Context, path string, options Options) *Variants {
	return &Variants{ctx: ctx, path: path, options: options}
}

// Build is a judge.Builder, and may be called from many goroutines at once.
func (v *Variants) Build(variant judge.Variant) (judge.Built, error) {
	err := v.begin()
	if err != nil {
		return judge.Built{}, err
	}
	defer v.building.Done()
	options := v.options
	options.WithChecks = options.WithChecks && variant.IsForJudging
	options.isUnoptimised, options.hasNarrowLong = !variant.IsForJudging, v.IsOnWindows
	if !variant.IsForJudging { // its time says nothing of the solution's, so PyPy isn't asked about that
		options.JudgesTime = time.Hour
	}
	program, err := v.build(variant, options)
	if err == nil && program.Refusal != nil && v.IsOnWindows && program.code != "" { // see WithNarrowLong
		options.hasNarrowLong = false
		program, err = v.build(variant, options)
	}
	if err != nil {
		return judge.Built{}, err
	}
	built := judge.Built{Run: program.Run, HasChecks: program.HasChecks, Refusal: program.Refusal}
	if variant.IsForJudging && !options.IsOnLinux && !v.IsOnWindows {
		narrow, err := program.WithNarrowLong()
		if narrow == nil {
			return built, err
		}
		v.keep(narrow)
		built.OnWindows = narrow.Run
	}
	return built, nil
}

func (v *Variants) begin() error {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	switch {
	case language.OfFile(v.path) == nil:
		return ErrUnknownLanguage
	case v.isClosed:
		return context.Canceled
	}
	v.building.Add(1)
	return nil
}

func (v *Variants) build(variant judge.Variant, options Options) (*Program, error) {
	path := v.path
	if variant.IsCpp && language.OfFile(path).ID == language.C {
		path, options.wasC = path+"pp", true
	}
	program, err := buildText(v.ctx, path, []byte(variant.Code), options)
	if err == nil {
		v.keep(program)
	}
	return program, err
}

func (v *Variants) keep(program *Program) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.built = append(v.built, program)
}

// Close waits for the builds that are under way.
func (v *Variants) Close() (err error) {
	v.mutex.Lock()
	v.isClosed = true
	v.mutex.Unlock()
	v.building.Wait()
	for _, program := range v.built {
		err = errors.Join(err, program.Close())
	}
	v.built = nil
	return err
}
