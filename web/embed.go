// Package web carries the built site. Only the command line imports it.
package web

import "embed"

// Files holds the site under "dist", or no index.html if it was not built first.
//
//go:embed all:dist
var Files embed.FS
