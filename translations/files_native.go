//go:build !js

package translations

import "embed"

// files are all of them, outside a browser.
//
//go:embed ru/*.po
var files embed.FS
