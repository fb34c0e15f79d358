//go:build js && worker

package translations

import "embed"

// files are only those that the searcher needs.
//
//go:embed ru/common.po ru/format.po ru/statement.po ru/why.po
var files embed.FS
