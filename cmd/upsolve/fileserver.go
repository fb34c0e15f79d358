package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"upsolve/internal/hosting"
)

const indexFile = "index.html"

// fileServer serves the files of a site, choosing among the compressed copies made at build time.
type fileServer struct {
	site  fs.FS
	etags sync.Map // by fileVersion
}

type fileVersion struct {
	name           string
	size, modified int64
}

func (s *fileServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range hosting.SecurityHeaders() {
		w.Header().Set(name, value)
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD are allowed", http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexFile)
	if strings.Contains("/"+name, "/.") || !s.isFile(name) {
		s.notFound(w)
		return
	}
	if err := s.send(w, r, name); err != nil {
		http.Error(w, "the file can't be read", http.StatusInternalServerError)
	}
}

func (s *fileServer) isFile(name string) bool {
	info, err := fs.Stat(s.site, name)
	return err == nil && info.Mode().IsRegular()
}

func (s *fileServer) notFound(w http.ResponseWriter) {
	page, err := fs.ReadFile(s.site, "404.html")
	if err != nil {
		page = []byte("Not found\n")
	}
	w.Header().Set("Content-Type", contentTypes[".html"])
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write(page) // nobody is left to tell if this fails
}

func (s *fileServer) send(w http.ResponseWriter, r *http.Request, name string) error {
	stored, encoding := s.smallestCopy(name, r.Header.Get("Accept-Encoding"))
	file, err := s.site.Open(stored)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	content, canSeek := file.(io.ReadSeeker)
	if err != nil || !canSeek {
		return errors.Join(err, fs.ErrInvalid)
	}
	etag, err := s.etag(fileVersion{stored, info.Size(), info.ModTime().UnixNano()}, content)
	if err != nil {
		return err
	}

	header := w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("Cache-Control", hosting.CacheControl(name))
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", etag)
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	http.ServeContent(w, r, "", time.Time{}, content)
	return nil
}

func (s *fileServer) smallestCopy(name, acceptEncoding string) (stored, encoding string) {
	for _, coding := range []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}} {
		if accepts(acceptEncoding, coding.name) && s.isFile(name+coding.suffix) {
			return name + coding.suffix, coding.name
		}
	}
	return name, ""
}

func accepts(acceptEncoding, coding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(acceptEncoding, " ", "")), ",") {
		if name, quality, weighted := strings.Cut(offer, ";q="); name == coding {
			weight, _ := strconv.ParseFloat(quality, 64)
			return !weighted || weight > 0
		}
	}
	return false
}

// etag hashes the content, because files inside the binary have no dates.
func (s *fileServer) etag(version fileVersion, content io.ReadSeeker) (string, error) {
	if known, found := s.etags.Load(version); found {
		return known.(string), nil
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return "", err
	}
	etag := fmt.Sprintf(`"%x"`, hash.Sum(nil)[:12])
	s.etags.Store(version, etag)
	_, err := content.Seek(0, io.SeekStart)
	return etag, err
}

// contentTypes stands in for the mime package, whose answers depend on the machine's own tables.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".mjs":  "text/javascript; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}
