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

// addServiceWorker writes sw.js, and gives it and the page their version: a hash of both. The page
// names the assets by their hashes, so the version covers those too.
func (s *site) addServiceWorker(web string) error {
	script, err := os.ReadFile(filepath.Join(web, "sw.js"))
	if err != nil {
		return err
	}
	assets := map[string]string{}
	for _, name := range s.hashed {
		if strings.HasPrefix(name, runtimeFolder) {
			continue
		}
		sum := sha256.Sum256(s.files[hosting.HashedFolder+name])
		assets[hosting.HashedFolder+name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	version := hash(slices.Concat(s.files["index.html"], script, []byte(fmt.Sprint(hosting.SecurityHeaders()))))
	s.files["index.html"] = bytes.Replace(s.files["index.html"], []byte("SITE-VERSION"), []byte(version), 1)

	manifest, err := json.Marshal(map[string]any{"version": version, "assets": assets})
	s.files["sw.js"] = fmt.Appendf(nil, "const site = %s;\n%s", manifest, script)
	return err
}
