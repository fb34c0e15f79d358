package hosting

import (
	"maps"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestNetlifySendsTheSameHeaders(t *testing.T) {
	var config struct {
		Headers []struct {
			For    string
			Values map[string]string
		}
	}
	if _, err := toml.DecodeFile("../../netlify.toml", &config); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"", "index.html", "sw.js", HashedFolder + "app.0123.wasm"} {
		got := map[string]string{}
		for _, rule := range config.Headers {
			if prefix, isPattern := strings.CutSuffix(rule.For, "*"); rule.For == "/"+path || isPattern && strings.HasPrefix("/"+path, prefix) {
				for name, value := range rule.Values {
					got[name] += value // so that two rules for one header show
				}
			}
		}
		want := SecurityHeaders()
		want["Cache-Control"] = CacheControl(path)
		if !maps.Equal(got, want) {
			t.Errorf("/%s:\n got %v\nwant %v", path, got, want)
		}
	}
}
