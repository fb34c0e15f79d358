package site

import (
	"fmt"
	"path"
	"strings"

	"upsolve/internal/hosting"
)

// Netlify may fail to deploy a larger file.
const maxFileBytes = 10_000_000

// addAsset publishes a file under a name that holds its hash, so that versions never mix. One that
// is too large for a host goes in pieces, which web/fetching.js joins.
func (s *site) addAsset(folder, name string, content []byte) {
	extension := path.Ext(name)
	count := 1 + max(len(content)-1, 0)/maxFileBytes
	s.pieces[name] = nil
	for i := range count {
		piece := content[len(content)*i/count : len(content)*(i+1)/count]
		published := folder + strings.TrimSuffix(name, extension) + "." + hash(piece) + extension
		s.pieces[name] = append(s.pieces[name], published)
		s.files[hosting.HashedFolder+published] = piece
	}
}

// published gives the name, within the hashed folder, of an asset that is in one piece; or "" if it isn't there yet.
func (s *site) published(asset string) string { return strings.Join(s.pieces[asset], "") }

// piecesOf gives the expression for an asset's pieces, in a script of the hashed folder.
func (s *site) piecesOf(asset string) string {
	var pieces []string
	for _, name := range s.pieces[asset] {
		pieces = append(pieces, fmt.Sprintf("{url: new URL(%q, import.meta.url).href, size: %d}", "./"+name, len(s.files[hosting.HashedFolder+name])))
	}
	return "[" + strings.Join(pieces, ",") + "]"
}
