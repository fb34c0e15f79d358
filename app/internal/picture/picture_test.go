package picture

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/speed"
	"upsolve/internal/outline"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

var svgPattern = regexp.MustCompile(`(?s)<svg.*?</svg>`)

// markupOf returns the SVG of a picture, which must be well-formed, small and free of impossible numbers.
func markupOf(t *testing.T, picture app.UI) string {
	t.Helper()
	markup := strings.Join(svgPattern.FindAllString(app.HTMLString(picture), -1), "")
	if markup == "" || strings.Count(markup, "</") > 500 || regexp.MustCompile(`NaN|Inf|(width|height|r)="-`).MatchString(markup) {
		t.Fatalf("a bad picture: %.2000s", markup)
	}
	for decoder := xml.NewDecoder(strings.NewReader(markup)); ; {
		_, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return markup
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryShapeIsDrawnAtEverySize(t *testing.T) {
	for _, p := range catalog.All() {
		for _, shape := range p.Shapes {
			for _, n := range []int{1, 7, 41, 5000} {
				in := p.Generate(solver.Recipe{Shape: shape.Name, N: min(n, shape.Largest()), Seed: 1})
				steps := p.Explain(&in)
				for _, number := range []int{0, steps.Last / 2, steps.Last} {
					scene := string(protocol.Marshal(steps.Step(number, 0).Scene))
					if markup := markupOf(t, &Step{Lang: wording.Russian, Problem: p.ID, Scene: scene}); strings.Contains(markup, "≠") {
						t.Errorf("%s, %s: a difference is marked where there is none", p.ID, shape.Name)
					}
				}
			}
		}
	}
}

func TestTheLastStepMarksTheDifference(t *testing.T) {
	for _, p := range catalog.All() {
		in := p.TestInput(p.FixedTests()[0])
		steps := p.Explain(&in)
		scene := string(protocol.Marshal(steps.Step(steps.Last, 1).Scene))
		if !strings.Contains(markupOf(t, &Step{Lang: wording.English, Problem: p.ID, Scene: scene, Differs: 1}), "≠") {
			t.Errorf("%s marks nothing", p.ID)
		}
	}
}

func TestTheChartKeepsNamesAsTextAndCrossesOutADroppedMethod(t *testing.T) {
	markup := markupOf(t, Chart(wording.English, []int{10, 100}, []speed.Series{
		{Name: "<b>", Times: []time.Duration{1, time.Second}},
		{Name: "naive", IsDropped: true, Limit: time.Second},
	}, time.Second))
	if !strings.Contains(markup, "&lt;b&gt;") || strings.Count(markup, `class="dropped"`) != 1 {
		t.Error(markup)
	}
}

func TestAnArrowPointsAtTheEndOfItsEdge(t *testing.T) {
	// The first vertex hangs above the second, so the tip is under the one or over the other.
	for edge, tip := range map[outline.Edge]string{{From: 0, To: 1}: "L162.0 61.0L", {From: 1, To: 0}: "L162.0 35.0L"} {
		for _, isDirected := range []bool{true, false} {
			graph := &outline.Graph{IsDirected: isDirected, Vertices: []string{"1", "2"}, Edges: []outline.Edge{edge}}
			markup := markupOf(t, drawGraph(wording.English, "u v", graph))
			if strings.Contains(markup, tip) != isDirected {
				t.Errorf("%+v: %s", graph, markup)
			}
		}
	}
}
