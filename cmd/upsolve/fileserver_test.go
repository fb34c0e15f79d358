package main

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"upsolve/internal/hosting"
)

var testSite = fstest.MapFS{
	"index.html":           {Data: []byte("page")},
	"404.html":             {Data: []byte("missing")},
	".secret":              {Data: []byte("secret")},
	"assets/app.1.wasm":    {Data: []byte("plain")},
	"assets/app.1.wasm.br": {Data: []byte("brotli")},
	"assets/app.1.wasm.gz": {Data: []byte("gzip")},
}

func request(handler http.Handler, method, path string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	handler.ServeHTTP(w, r)
	return w
}

func TestStatusAndBody(t *testing.T) {
	for _, c := range []struct {
		method, path string
		status       int
		body         string
	}{
		{"GET", "/?from=chat", 200, "page"},
		{"HEAD", "/", 200, ""},
		{"POST", "/", 405, "only GET and HEAD are allowed\n"},
		{"GET", "/assets", 404, "missing"},
		{"GET", "/assets/", 404, "missing"},
		{"GET", "/.secret", 404, "missing"},
		{"GET", "/assets/%2e%2e/index.html", 404, "missing"},
		{"GET", "/robots.txt", 404, "missing"},
	} {
		w := request(&fileServer{site: testSite}, c.method, c.path)
		if w.Code != c.status || w.Body.String() != c.body {
			t.Errorf("%s %s: %d %q", c.method, c.path, w.Code, w.Body)
		}
		for name, value := range hosting.SecurityHeaders() {
			if w.Header().Get(name) != value {
				t.Errorf("%s %s lacks %s", c.method, c.path, name)
			}
		}
	}
}

func TestEncodingsAndCaching(t *testing.T) {
	server, etags := &fileServer{site: testSite}, map[string]bool{}
	for accept, want := range map[string]string{"": "plain", "gzip, br;q=0.5": "brotli", "br;q=0, GZIP": "gzip"} {
		w := request(server, "GET", "/assets/app.1.wasm", "Accept-Encoding", accept)
		header := w.Header()
		if w.Body.String() != want || header.Get("Content-Encoding") != map[string]string{"brotli": "br", "gzip": "gzip"}[want] ||
			header.Get("Content-Type") != "application/wasm" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("%q: %q, %v", accept, w.Body, header)
		}
		etags[header.Get("ETag")] = true
		if again := request(server, "GET", "/assets/app.1.wasm", "Accept-Encoding", accept, "If-None-Match", header.Get("ETag")); again.Code != 304 {
			t.Errorf("%q revalidated as %d", accept, again.Code)
		}
	}
	if len(etags) != 3 {
		t.Errorf("ETags: %v", etags)
	}
}

func TestLinkOutOfTheFolderIsNotFollowed(t *testing.T) {
	folder := t.TempDir()
	outside, _ := filepath.Abs("main.go")
	if os.WriteFile(filepath.Join(folder, indexFile), nil, 0o600) != nil || os.Symlink(outside, filepath.Join(folder, "out.txt")) != nil {
		t.Fatal("can't set up the folder")
	}
	site, err := openSite([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	if w := request(&fileServer{site: site}, "GET", "/out.txt"); w.Code != 404 {
		t.Error(w.Code)
	}
}

func TestPortInUse(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	if err := serve(context.Background(), taken.Addr().String(), testSite); !strings.Contains(err.Error(), "pick another port with --addr") {
		t.Error(err)
	}
}

func TestBinaryWithoutTheSite(t *testing.T) {
	if _, err := builtInSite(fstest.MapFS{"dist/.gitkeep": {}}); err == nil || !strings.Contains(err.Error(), "make build") {
		t.Error(err)
	}
}
