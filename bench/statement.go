//go:build !js

package main

import (
	"fmt"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
)

// benchStatement pastes one statement, and then another, 2 s after the box has got the focus.
func (b *browser) benchStatement() {
	table("From the paste of a statement to its painted summary", "Statement", "The first paste", "A later one")
	names := []string{"codeforces.html", "atcoder.html"}
	for i, name := range names {
		first, _ := b.pasteStatements(name, names[1-i])
		_, later := b.pasteStatements(names[1-i], name)
		row(name, fmt.Sprintf("%.0f ms", first), fmt.Sprintf("%.0f ms", later))
	}
}

// pasteStatements gives medians, in milliseconds.
func (b *browser) pasteStatements(names ...string) (first, later float64) {
	var visits [][]float64
	for range 5 {
		// A new port is a new origin, of which the browser has nothing.
		front := httptest.NewServer(httputil.NewSingleHostReverseProxy(must(url.Parse(b.site))))
		page := b.open(front.URL + "#p=own")
		var times []float64
		for _, name := range names {
			page.ask("prepareStatement", string(must(os.ReadFile("internal/statement/testdata/"+name))))
			page.pressPaste()
			times = append(times, page.ask("statementRead")[0])
		}
		page.close()
		front.Close()
		visits = append(visits, times)
	}
	return median(column(visits, 0)), median(column(visits, 1))
}
