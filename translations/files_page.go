//go:build js && !worker

package translations

import "embed"

// files are only those that the page needs, since a first visit downloads them.
//
//go:embed ru/common.po ru/page.po
var files embed.FS
