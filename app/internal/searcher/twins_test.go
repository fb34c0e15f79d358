package searcher

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// fakeCompiler refuses code with "error" in it. A run prints which build it is of.
type fakeCompiler struct {
	fakeSandboxes
	requests []RebuildRequest
}

func (f *fakeCompiler) Rebuild(request RebuildRequest) (Rebuilt, error) {
	if strings.Contains(request.Code, "error") {
		return Rebuilt{Refusal: &judge.Result{Verdict: judge.CompileError, Errors: []byte("1:1: error")}}, nil
	}
	f.requests = append(f.requests, request)
	return Rebuilt{Handle: -len(f.requests), HasChecks: request.WantsChecks}, nil
}

func (*fakeCompiler) Run(call Call) (judge.Result, error) {
	return judge.Result{Output: fmt.Append(nil, call.Role, " ", call.Program)}, nil
}

func TestAVariantIsBuiltAndRunAsTheSolutionIs(t *testing.T) {
	compiler := &fakeCompiler{}
	p := &programs{pace: &pace{}, queue: newQueue(compiler), job: searching.Job{
		HasChecks: true,
		Programs:  []searching.Program{{Role: sheet.Solution, Handle: 4}, {Role: searching.OnWindows, Handle: 5}},
	}}
	defer p.queue.stop()
	quick, _, _ := p.withVariant(judge.Variant{Code: "long a;"})
	full, _, _ := p.withVariant(judge.Variant{Code: "long b;", IsForJudging: true})

	want := []RebuildRequest{
		{Handle: 4, Twin: judge.Twin{Code: "long a;"}, WithWideLong: "long long a;", IsUnoptimised: true},
		{Handle: 4, Twin: judge.Twin{Code: "long b;"}, WithWideLong: "long long b;", WantsChecks: true},
		{Handle: 5, Twin: judge.Twin{Code: "long b;"}, WithWideLong: "long long b;", WantsChecks: true},
	}
	if !reflect.DeepEqual(compiler.requests, want) {
		t.Errorf("got the requests %+v", compiler.requests)
	}
	if quick.job.HasChecks || quick.job.HandleOf(searching.OnWindows) != 0 || !full.job.HasChecks {
		t.Errorf("only a variant for judging has more builds than one; got %+v and %+v", quick.job, full.job)
	}
	// The role keeps Python out of the sandbox of the problem's programs.
	for want, run := range map[string]judge.Runner{
		"solution 4": p.runner(sheet.Solution), "solution -1": quick.runner(sheet.Solution),
		"solution -2": full.runner(sheet.Solution), "solution-on-windows -3": full.runner(searching.OnWindows),
	} {
		if result, _ := run(judge.Call{}); string(result.Output) != want {
			t.Errorf("ran %q in place of %q", result.Output, want)
		}
	}
	none, refusal, err := p.withVariant(judge.Variant{Code: "error"})
	if none != nil || err != nil || string(refusal.Errors) != "1:1: error" {
		t.Errorf("code that doesn't compile gave %v, %v, %v", none, refusal, err)
	}
}
