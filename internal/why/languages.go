package why

import (
	"context"

	"upsolve/internal/language"
	"upsolve/internal/why/cpp"
	"upsolve/internal/why/mutant"
	"upsolve/internal/why/python"
)

var mutators = map[language.ID]func(context.Context, mutant.Program) (mutant.Set, error){
	language.Python: python.New,
	language.Cpp:    cpp.New,
	language.C:      cpp.New,
}
