package toolchain

import (
	"errors"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/language"
)

// Twins builds a program in C or C++ again, in other ways. It must be closed.
type Twins struct {
	Of *Program

	mutex    sync.Mutex
	built    []*Program
	isClosed bool
}

// Build is a judge.Rebuilder.
func (t *Twins) Build(twin judge.Twin) (judge.Runner, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	isForCpp := twin.Kind == judge.WideTwin || twin.Kind == judge.WatchedTwin
	if t.isClosed || t.Of.code == "" || isForCpp && language.OfFile(t.Of.file).ID != language.Cpp {
		return nil, nil
	}
	options := t.Of.options
	options.WithChecks = twin.Kind == judge.ZeroedTwin
	options.Limits.Memory *= 2
	program, err := buildTwin(t.Of.sessions.ctx, t.Of.file, []byte(twin.Code), options, twin.Kind)
	if err != nil { // the judging can do without a twin
		return nil, t.Of.sessions.ctx.Err()
	}
	t.built = append(t.built, program)
	if program.Refusal != nil || program.HasChecks != options.WithChecks {
		return nil, nil
	}
	return program.Run, nil
}

// Close waits for a build that is under way.
func (t *Twins) Close() (err error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.isClosed = true
	for _, program := range t.built {
		err = errors.Join(err, program.Close())
	}
	return err
}

// trapFlags need no library.
var trapFlags = []string{"-fsanitize=signed-integer-overflow", "-fsanitize-undefined-trap-on-error"}

// fill says what the checked build has in variables that were given no value: as a flag, and for the heap as its
// sanitizer's option.
func (b *builder) fill() (flag, option string) {
	if b.twin == judge.ZeroedTwin {
		return "-ftrivial-auto-var-init=zero", ":malloc_fill_byte=0"
	}
	return "-ftrivial-auto-var-init=pattern", ""
}
