package why

import (
	"context"
	"fmt"

	"upsolve/internal/language"
	"upsolve/internal/why/cpp"
	"upsolve/internal/why/mutant"
	"upsolve/internal/why/python"
)

type mutator = func(context.Context, mutant.Program) (mutant.Set, error)

var mutators = map[language.ID]mutator{
	language.Python: python.New,
	language.Cpp:    cpp.New,
	language.C:      cpp.New,
}

// mutatorOf returns nil for a language that can't be edited.
func (q *Inquiry) mutatorOf(id language.ID) mutator {
	mutate := q.Mutate
	if mutate == nil {
		mutate = mutators[id]
	}
	if mutate == nil {
		return nil
	}
	return func(ctx context.Context, program mutant.Program) (_ mutant.Set, err error) {
		defer catchPanic(&err)
		return mutate(ctx, program)
	}
}

func widenings(program mutant.Program, line int) (_ []mutant.Edit, err error) {
	defer catchPanic(&err)
	return cpp.Widenings(program, line)
}

// catchPanic makes an error of one. A grammar's tree of code that it misreads may lack any part, and that must not end
// the program, or the page's searcher.
func catchPanic(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("the code's tree can't be edited: %v", cause)
	}
}
