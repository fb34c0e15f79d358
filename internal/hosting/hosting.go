// Package hosting holds the headers that the site is best served with. The page, the built-in
// server and netlify.toml (through a test) all take them from here.
package hosting

import "strings"

// PagePolicy is the content security policy as far as a meta element can state it.
const PagePolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob: " + sandboxScriptHash + "; " +
	"style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self' blob:; base-uri 'none'; form-action 'none'"

// SecurityHeaders returns the headers for every file.
func SecurityHeaders() map[string]string {
	return map[string]string{
		"Content-Security-Policy":    PagePolicy + "; frame-ancestors 'none'",
		"Cross-Origin-Opener-Policy": "same-origin",
		"Referrer-Policy":            "no-referrer",
		"X-Content-Type-Options":     "nosniff",
	}
}

// HashedFolder holds the files whose paths contain a hash of their content.
const HashedFolder = "assets/"

// CacheControl says how long the file at a path within the site may be kept.
func CacheControl(path string) string {
	if strings.HasPrefix(path, HashedFolder) {
		return "public, max-age=31536000, immutable"
	}
	return "public, max-age=0, must-revalidate"
}
