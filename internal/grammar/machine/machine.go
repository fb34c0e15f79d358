// Package machine runs the editor's grammars where there is no browser.
package machine

import (
	"embed"
	"errors"
	"sync"

	"github.com/dop251/goja"

	"upsolve/internal/grammar"
	"upsolve/internal/language"
)

// built has web/grammar/trees.js with its imports, after `make grammars`.
//
//go:embed all:built
var built embed.FS

// ErrNotBuilt comes from a binary that was built without npm.
var ErrNotBuilt = errors.New("this build has no grammars: install npm, and run make again")

// Parser returns one that goroutines may call at once.
var Parser = sync.OnceValues(func() (grammar.Parser, error) {
	script, err := built.ReadFile("built/trees.js")
	if err != nil {
		return nil, ErrNotBuilt
	}
	interpreter := goja.New()
	function, err := interpreter.RunString(string(script) + ";trees.treeOf")
	if err != nil {
		return nil, err
	}
	var treeOf func(language, code string) (string, error)
	var mutex sync.Mutex
	return func(id language.ID, code string) (string, error) {
		mutex.Lock()
		defer mutex.Unlock()
		return treeOf(string(id), code)
	}, interpreter.ExportTo(function, &treeOf)
})
