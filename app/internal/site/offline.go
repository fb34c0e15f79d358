package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/hosting"
)

// partOfAsset names the parts that the service worker stores only for those who have used them.
var partOfAsset = map[string]string{
	filepath.Base(editorScript): "editor", "searcher.wasm": "searcher", "compiler.js": "searcher",
	formulaScript: "searcher", "search-worker.js": "searcher", "executor.js": "searcher", "interpreter.js": "searcher",
	"runner.js": "searcher", "pacer.js": "searcher", "trees.js": "searcher", "panel.js": "searcher",
}

// addServiceWorker writes sw.js, and gives it and the page their version: a hash of both and of the licences.
// The page names the assets by their hashes, so the version covers those too.
func (s *site) addServiceWorker() error {
	script, err := minified(filepath.Join(s.Web, "sw.js"))
	if err != nil {
		return err
	}
	assets, parts := map[string]string{}, map[string]map[string]string{"editor": {}, "searcher": {}}
	for name, pieces := range s.pieces {
		stored := assets
		if part := partOfAsset[name]; part != "" {
			stored = parts[part]
		}
		for _, piece := range pieces {
			if !strings.HasPrefix(piece, runtimeFolder) {
				stored[hosting.HashedFolder+piece] = integrity(s.files[hosting.HashedFolder+piece])
			}
		}
	}
	assets["licences.txt"] = integrity(s.files["licences.txt"])
	version := hash(slices.Concat(s.files["index.html"], s.files["licences.txt"], script, []byte(fmt.Sprint(hosting.SecurityHeaders()))))
	s.files["index.html"] = bytes.Replace(s.files["index.html"], []byte("SITE-VERSION"), []byte(version), 1)

	manifest, err := json.Marshal(map[string]any{"version": version, "assets": assets, "parts": parts})
	s.files["sw.js"] = fmt.Appendf(nil, "const site = %s;\n%s", manifest, script)
	return err
}

func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
