PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8000
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

GOLANGCI_VERSION := v2.15.0
ACTIONLINT_VERSION := v1.7.12
RUFF_VERSION := 0.16.9
MYPY_VERSION := 2.3.0
GOLANGCI := build/tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
ACTIONLINT := build/tools/actionlint-$(ACTIONLINT_VERSION)/actionlint
PYTHON_TOOLS := build/tools/ruff-$(RUFF_VERSION)-mypy-$(MYPY_VERSION)
RUFF := $(PYTHON_TOOLS)/bin/ruff
MYPY := $(PYTHON_TOOLS)/bin/mypy

SOURCES := app bench cmd e2e examples internal solver translations web
# The programs in testdata have faults on purpose, and harness.py is older than these checks.
LINTED_PYTHON = $(filter-out web/judge/harness.py,$(shell find $(SOURCES) -name '*.py' -not -path '*/testdata/*'))
SCRIPT_TESTS = $(shell find web bench -name '*.test.js')
# The limit on a line's width holds for the lines written since this commit.
WIDTH_SINCE := 741c5fe
NEW_LINES := --enable-only lll --new-from-rev $(WIDTH_SINCE)

GRAMMARS := internal/grammar/machine/built/trees.js

NPM := $(shell command -v npm)
WASM := GOOS=js GOARCH=wasm
# Without paths and commit stamps, the same source gives the same hashed names.
GO_BUILD := go build -trimpath -buildvcs=false
# The page does no heavy work, and is smaller without inlining; maps and zlib keep theirs. go-app links net/http.
PAGE_FLAGS := -tags nethttpomithttp2 -gcflags=all=-l -gcflags=internal/...= -gcflags=compress/...= -gcflags=math/bits=
# The property tests make much garbage. Vetting is left to check-go.
GO_TEST := GOGC=400 go test -vet=off
PLATFORM = $(shell go env GOOS)-$(shell go env GOARCH)

.PHONY: help run names grammars site build check check-go check-scripts test test-browsers bench lint install package clean

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

run: build ## build everything and serve the site at ADDR
	bin/upsolve serve --addr $(ADDR)

names: ## write web/judge/names.js, the constants that the scripts share with Go
	go run ./app -names > web/judge/names.js

grammars: node_modules/.package-lock.json ## bundle the editor's grammars, for the command line
	go run github.com/evanw/esbuild/cmd/esbuild web/grammar/trees.js --bundle --minify --global-name=trees --log-level=warning --outfile=$(GRAMMARS)

site: $(if $(NPM),node_modules/.package-lock.json) ## write the site to web/dist
	@test -d node_modules/pyodide || echo "npm was not found, so the site is built without the editor, and without C++ and Python in the browser."
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" wasm_exec.js
	$(WASM) $(GO_BUILD) -ldflags='-s -w' $(PAGE_FLAGS) -o build/app.wasm ./app
	$(WASM) $(GO_BUILD) -ldflags='-s -w' -tags worker -o build/worker.wasm ./app/worker
	$(WASM) $(GO_BUILD) -ldflags='-s -w' -tags worker -o build/searcher.wasm ./app/searcher
	go run ./app $(SITE_FLAGS)

build: site $(if $(NPM),grammars) ## build web/dist, and bin/upsolve with the site inside
	CGO_ENABLED=0 $(GO_BUILD) -ldflags='-s -w -X main.version=$(VERSION)' -o bin/upsolve ./cmd/upsolve

check: grammars ## run the quick checks and tests, as before each commit
	@$(MAKE) --no-print-directory -j2 check-scripts check-go
	node --test --test-reporter=dot $(SCRIPT_TESTS)
	$(GO_TEST) -short ./...

check-go:
	@unformatted=$$(gofmt -l $(SOURCES)); test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet -tags e2e,browsers ./...
	$(WASM) go vet ./app/...

check-scripts: names node_modules/.package-lock.json
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc --checkJs -p web/tsconfig.json
	node_modules/.bin/tsc --checkJs -p web/tsconfig.workers.json

# The browser tests come last and by themselves, since some of them need a quiet machine.
test: names node_modules/.package-lock.json ## run all tests, those in Chromium too
	$(MAKE) --no-print-directory build SITE_FLAGS=-quick
	node --test --test-reporter=dot $(SCRIPT_TESTS)
	$(GO_TEST) -timeout 30m ./...
	browser=$$(sh e2e/find-browser.sh) && CHROME_BIN=$$browser go test -count=1 -vet=off -tags e2e -timeout 60m ./e2e

test-browsers: build ## take the main paths in Firefox and WebKit
	browsers=$$(sh e2e/engines/find-browsers.sh "$(CURDIR)/build/tools/geckodriver") && eval "export $$browsers" && go test -count=1 -tags browsers -timeout 40m ./e2e/engines

bench: build ## measure speed, memory and size against the baselines in bench/
	$(CXX) -O2 -o build/baseline bench/baselines/baseline.cpp
	$(CXX) -O2 -o build/stopwatch bench/baselines/stopwatch.cpp
	browser=$$(sh e2e/find-browser.sh) && CHROME_BIN=$$browser go run ./bench $(BENCH_FLAGS)

lint: check-go check-scripts $(GOLANGCI) $(ACTIONLINT) $(MYPY) ## check the Go, JavaScript, CSS, Python and workflows
	$(WASM) go vet ./...
	$(WASM) go vet -tags worker ./app/worker ./app/searcher
	GOOS=windows go vet ./cmd/...
	GOOS=darwin go vet ./cmd/...
	$(GOLANGCI) run --build-tags e2e,browsers
	$(WASM) $(GOLANGCI) run
	@git cat-file -e $(WIDTH_SINCE) || { echo "make lint needs the history: run git fetch --unshallow"; exit 1; }
	$(GOLANGCI) run $(NEW_LINES) --build-tags e2e,browsers
	$(WASM) $(GOLANGCI) run $(NEW_LINES)
	$(RUFF) check $(LINTED_PYTHON)
	$(RUFF) format --diff $(LINTED_PYTHON)
	@# One at a time, since mypy refuses two modules of one name.
	for file in $(LINTED_PYTHON); do $(MYPY) --strict --no-error-summary --cache-dir build/mypy $$file || exit 1; done
	$(ACTIONLINT)

install: build ## copy the binary to PREFIX/bin
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/upsolve "$(DESTDIR)$(PREFIX)/bin/upsolve"

package: build ## pack the binary and the site into build/package
	rm -rf build/package && mkdir -p build/package
	tar -czf build/package/upsolve-$(VERSION)-$(PLATFORM).tar.gz -C "$(CURDIR)/bin" upsolve -C "$(CURDIR)/web/dist" licences.txt
	go run ./app -zip build/package/upsolve-$(VERSION)-site.zip

clean: ## remove all that was built
	rm -rf bin build node_modules wasm_exec.js web/judge/names.js $(GRAMMARS) web/dist/*

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

# This installs ruff too.
$(MYPY):
ifneq ($(shell command -v micromamba),)
	micromamba create -q -y -p "$(CURDIR)/$(PYTHON_TOOLS)" -c conda-forge ruff=$(RUFF_VERSION) mypy=$(MYPY_VERSION)
else
	python3 -m venv $(PYTHON_TOOLS)
	$(PYTHON_TOOLS)/bin/pip install -q ruff==$(RUFF_VERSION) mypy==$(MYPY_VERSION)
endif
