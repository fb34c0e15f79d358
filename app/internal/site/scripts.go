package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// editorScript needs npm's packages, and is left out of the service worker's install.
const editorScript = "editor/editor.js"

// formulaScript needs them too, and is of no use without the searcher, which reads a statement.
const formulaScript = "mathml.js"

func (s *site) addStyles() error {
	styles, err := joinFiles(filepath.Join(s.Web, "styles", "*.css"))
	result := api.Transform(string(styles), api.TransformOptions{Loader: api.LoaderCSS, MinifyWhitespace: true})
	s.addAsset("", "style.css", result.Code)
	return errors.Join(err, errorOf(result.Errors))
}

// minified reads a script that is not bundled.
func minified(source string) ([]byte, error) {
	script, err := os.ReadFile(source)
	result := api.Transform(string(script), api.TransformOptions{
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Target: api.ES2022,
	})
	return result.Code, errors.Join(err, errorOf(result.Errors))
}

// addScript publishes a script with all that it imports statically, unless that is done already.
// It returns the script's name as an asset.
func (s *site) addScript(source string) (string, error) {
	name := filepath.Base(source)
	if s.published(name) != "" {
		return name, nil
	}
	script, err := s.bundle(source)
	s.addAsset("", name, script)
	return name, err
}

// bundle makes a script one file. Scripts share no chunks, so that none fails to load for want of another.
func (s *site) bundle(source string) ([]byte, error) {
	modules, err := filepath.Abs(s.Modules)
	if err != nil {
		return nil, err
	}
	options := api.BuildOptions{
		EntryPoints: []string{source}, NodePaths: []string{modules}, Plugins: []api.Plugin{s.linker()},
		Bundle: true, Format: api.FormatESModule, Target: api.ES2022, Charset: api.CharsetUTF8, Metafile: true,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Loader: map[string]api.Loader{
			".py": api.LoaderText, ".cpp": api.LoaderText, ".h": api.LoaderText, ".css": api.LoaderText,
		},
	}
	if !s.hasPackages {
		options.External = []string{"@lezer/*"} // only code that is run needs the grammars, and such a site runs none
	}
	if strings.HasSuffix(filepath.ToSlash(source), editorScript) {
		// Chromium then compiles it in the background, and not function by function while the page waits.
		options.Banner = map[string]string{"js": "//# allFunctionsCalledOnLoad"}
	}
	result := api.Build(options)
	if err := errorOf(result.Errors); err != nil {
		return nil, err
	}
	return result.OutputFiles[0].Contents, s.notePackages(result.Metafile)
}

func (s *site) notePackages(metafile string) error {
	var built struct {
		Outputs map[string]struct{ Inputs map[string]struct{} }
	}
	err := json.Unmarshal([]byte(metafile), &built)
	for _, output := range built.Outputs {
		for input := range output.Inputs {
			if match := packagePath.FindStringSubmatch(input); match != nil {
				s.bundled[match[1]] = true
			}
		}
	}
	return err
}

func errorOf(messages []api.Message) error {
	if len(messages) == 0 {
		return nil
	}
	return fmt.Errorf("esbuild: %s", strings.Join(api.FormatMessages(messages, api.FormatMessagesOptions{}), ""))
}
