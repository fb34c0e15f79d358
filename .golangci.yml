version: "2"
linters:
  enable: [errorlint, gocritic, misspell, revive, unconvert, unparam]
  settings:
    lll: { line-length: 120, tab-width: 4 }
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [unparam]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
