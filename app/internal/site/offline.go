package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/hosting"
)

// partOfAsset names the parts that the service worker stores only for those who have used them.
var partOfAsset = map[string]string{filepath.Base(editorScript): "editor", "searcher.wasm": "searcher"}

// addServiceWorker writes sw.js, and gives it and the page their version: a hash of both. The page
// names the assets by their hashes, so the version covers those too.
func (s *site) addServiceWorker() error {
	script, err := os.ReadFile(filepath.Join(s.Web, "sw.js"))
	if err != nil {
		return err
	}
	assets, parts := map[string]string{}, map[string][2]string{}
	for name, hashed := range s.hashed {
		sum := sha256.Sum256(s.files[hosting.HashedFolder+hashed])
		integrity := "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		switch {
		case partOfAsset[name] != "":
			parts[partOfAsset[name]] = [2]string{hosting.HashedFolder + hashed, integrity}
		case !strings.HasPrefix(hashed, runtimeFolder):
			assets[hosting.HashedFolder+hashed] = integrity
		}
	}
	version := hash(slices.Concat(s.files["index.html"], script, []byte(fmt.Sprint(hosting.SecurityHeaders()))))
	s.files["index.html"] = bytes.Replace(s.files["index.html"], []byte("SITE-VERSION"), []byte(version), 1)

	manifest, err := json.Marshal(map[string]any{"version": version, "assets": assets, "parts": parts})
	s.files["sw.js"] = fmt.Appendf(nil, "const site = %s;\n%s", manifest, script)
	return err
}
