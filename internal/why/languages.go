package why

import (
	"context"

	"upsolve/internal/language"
	"upsolve/internal/why/mutant"
)

var mutators = map[language.ID]func(context.Context, mutant.Program) (mutant.Set, error){}
