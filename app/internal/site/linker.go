package site

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"upsolve/internal/hosting"
)

// made is the namespace of the modules that the linker writes.
const made = "made"

// linker tells esbuild what becomes of the imports that aren't bundled. web/build.d.ts has their types.
func (s *site) linker() api.Plugin {
	var lock sync.Mutex // esbuild calls from many goroutines
	return api.Plugin{Name: "site", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			lock.Lock()
			defer lock.Unlock()
			return s.resolve(args)
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: made}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			contents := args.PluginData.(string)
			return api.OnLoadResult{Contents: &contents}, nil
		})
	}}
}

// resolve first publishes a script that is imported dynamically or by its address, to learn its hashed name.
func (s *site) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	built, isBuilt := strings.CutPrefix(args.Path, "build:")
	relative, isAddress := strings.CutSuffix(args.Path, "?url")
	fetched, isFetched := strings.CutSuffix(args.Path, "?pieces")
	switch {
	case args.Path == "build:site":
		return module(args, fmt.Sprintf("export const hasPackages = %t, sandboxDocument = %q", s.hasPackages, hosting.SandboxDocument)), nil
	case args.Path == "idb" && !s.hasPackages:
		return module(args, "export let openDB"), nil // it only stores the runtimes, and this site has none
	case strings.HasSuffix(filepath.Join(args.ResolveDir, args.Path), filepath.Join("judge", "names.js")):
		names, err := Names()
		return module(api.OnResolveArgs{Path: "names.js"}, names), err
	case args.Path == "build:runtimes":
		return module(args, "export default "+s.runtimeManifest()), nil
	case isBuilt && strings.HasSuffix(built, ".js"):
		return s.external(built), nil
	case isBuilt:
		return module(args, "export default "+s.piecesOf(built)), nil
	case isFetched:
		name, err := s.addScript(filepath.Join(args.ResolveDir, fetched))
		return module(args, "export default "+s.piecesOf(name)), err
	case isAddress:
		name, err := s.addScript(filepath.Join(args.ResolveDir, relative))
		return module(args, fmt.Sprintf("export default new URL(%q, import.meta.url)", "./"+s.published(name))), err
	case args.Kind != api.ResolveJSDynamicImport:
		return api.OnResolveResult{}, nil
	case !strings.HasPrefix(args.Path, "."):
		return api.OnResolveResult{}, nil // bundled, and run when it is imported
	case !s.hasPackages && (strings.HasSuffix(args.Path, editorScript) || strings.HasSuffix(args.Path, formulaScript)):
		return s.external(""), nil // never asked for
	default:
		name, err := s.addScript(filepath.Join(args.ResolveDir, args.Path))
		return s.external(name), err
	}
}

func module(args api.OnResolveArgs, contents string) api.OnResolveResult {
	return api.OnResolveResult{Path: args.Path, Namespace: made, PluginData: contents}
}

// Our scripts are all published in one folder, so "./" leads from any of them to any asset.
func (s *site) external(asset string) api.OnResolveResult {
	return api.OnResolveResult{Path: "./" + s.published(asset), External: true}
}
