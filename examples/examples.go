// Package examples has the example folders, for the page to start from.
package examples

import "embed"

// Folders has each with its wrong solution.
//
//go:embed */*.* */solutions/wrong.*
var Folders embed.FS
