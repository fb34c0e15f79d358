package folder

import (
	"context"
	"errors"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/toolchain"
)

// program is one of the problem's own.
type program struct {
	build          func()
	isRarelyNeeded bool

	once  sync.Once
	built *toolchain.Program
	err   error
}

func (f *Folder) add(path string, options toolchain.Options) *program {
	p := &program{}
	p.build = func() {
		p.built, p.err = toolchain.Build(f.ctx, path, options)
		if unreadable, isUnreadable := errors.AsType[*toolchain.EncodingError](p.err); isUnreadable {
			p.err = errors.New(f.lang.NotUTF8(path, unreadable.Line))
		}
		if p.err == nil && p.built.Refusal != nil {
			p.err = errors.New(f.lang.Say("{0} doesn't compile:\n{1}", "{0} не компилируется:\n{1}", path, f.lang.ErrorOutput(p.built.Refusal)))
		}
	}
	f.programs = append(f.programs, p)
	return p
}

func (p *program) run(call judge.Call) (judge.Result, error) {
	if p.once.Do(p.build); p.err != nil {
		return judge.Result{}, p.err
	}
	return p.built.Run(call)
}

// Start lets the programs run, until the context ends.
func (f *Folder) Start(ctx context.Context) { f.ctx = ctx }

// Build builds the programs now, and not at their first run.
func (f *Folder) Build() error {
	for _, p := range f.programs {
		if p.isRarelyNeeded {
			continue
		}
		if p.once.Do(p.build); p.err != nil {
			return p.err
		}
	}
	return nil
}

// Close removes what was built.
func (f *Folder) Close() (err error) {
	for _, p := range f.programs {
		if p.once.Do(func() {}); p.built != nil {
			err = errors.Join(err, p.built.Close())
		}
	}
	return err
}
