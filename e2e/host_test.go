//go:build e2e

package e2e

import (
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
)

// host is a plain static host that serves a folder under a sub-path, and misbehaves on request.
type host struct {
	*httptest.Server
	address string

	lock      sync.Mutex
	folder    string
	intercept func(w http.ResponseWriter, name string) (handled bool)
	requests  []string
}

func newHost(t *testing.T, folder string) *host {
	const subPath = "/club/upsolve/"
	h := &host{folder: folder}
	routes := http.NewServeMux()
	routes.Handle(subPath, http.StripPrefix(subPath, h))
	routes.Handle(strings.TrimSuffix(subPath, "/"), http.RedirectHandler(subPath, http.StatusMovedPermanently))
	h.Server = httptest.NewServer(routes)
	h.address = h.URL + subPath
	t.Cleanup(h.goOffline)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.lock.Lock()
	folder, intercept := h.folder, h.intercept
	h.requests = append(h.requests, r.URL.Path)
	h.lock.Unlock()
	if intercept != nil && intercept(w, path.Base(r.URL.Path)) {
		return
	}
	w.Header().Set("Cache-Control", "max-age=600") // as GitHub Pages sends for every file
	r.Header.Del("If-Modified-Since")              // two deploys may be built within one second
	http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
}

func (h *host) deploy(folder string) {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.folder = folder
}

// frontPage is the pattern for the site's own address.
const frontPage = "."

// on runs action for the files whose names match a pattern; the empty pattern matches none.
func (h *host) on(pattern string, action func(http.ResponseWriter) (handled bool)) {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.intercept = func(w http.ResponseWriter, name string) bool {
		matches, _ := path.Match(pattern, name)
		return matches && action(w)
	}
}

func (h *host) fail(pattern string) {
	h.on(pattern, func(w http.ResponseWriter) bool {
		w.WriteHeader(http.StatusServiceUnavailable)
		return true
	})
}

// standIn sends a page in place of the matching files, as a host's catch-all rule or a school's proxy does.
func (h *host) standIn(pattern string) {
	h.on(pattern, func(w http.ResponseWriter) bool {
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = w.Write([]byte("<!doctype html><h1>Sign in to use the network</h1>"))
		return true
	})
}

// holdBack delays the matching files until release is called.
func (h *host) holdBack(t *testing.T, pattern string) (release func()) {
	released := make(chan struct{})
	h.on(pattern, func(http.ResponseWriter) bool {
		<-released
		return false
	})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return release
}

func (h *host) goOffline() {
	h.CloseClientConnections()
	h.Close()
}

func (h *host) requestsFor(part string) (count int) {
	h.lock.Lock()
	defer h.lock.Unlock()
	for _, request := range h.requests {
		if strings.Contains(request, part) {
			count++
		}
	}
	return count
}
