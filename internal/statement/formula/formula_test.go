package formula

import (
	"math/rand/v2"
	"strings"
	"testing"

	"upsolve/internal/format/syntax"
)

func TestList(t *testing.T) {
	for tex, want := range map[string]string{
		`a_1, a_2, \ldots, a_n`:           "a_1 a_2 … a_n",
		`S_{1,1}S_{1,2}\dots S_{1,W}`:     "S_1,1 +S_1,2 +… +S_1,W",
		`C[i][j]`:                         "C_i,j",
		`\mathrm{query}_1`:                "query_1",
		`{\rm case}_{T}`:                  "case_T",
		`1\ x\ \ y'`:                      "1 x y'",
		`A_{i, K_{i}} ... A_{N - 1}`:      "A_i,K_i … A_N-1",
		`(P_1,\cdots,P_{2N})`:             "P_1 … P_2N",
		`s_is_j`:                          "s_i +s_j",
		`n - 1`:                           "",
		`2n`:                              "",
		`1 \le n`:                         "",
		`\text{sx} \hspace{5pt} \text{y}`: "sx y",
	} {
		var got []string
		for _, s := range List(tex) {
			got = append(got, map[bool]string{true: "+"}[s.IsJoined]+s.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", tex, got, want)
		}
	}
}

func letters(s Symbol) syntax.Expr {
	if len(s.Base) > 1 {
		return nil
	}
	return syntax.Ident(s.Name())
}

func TestChains(t *testing.T) {
	for tex, want := range map[string]string{
		`1 \le n, m \leq 200\,000`:                       "1 <= n, m <= 200000",
		`1≦HW≦1,000,000`:                                 "1 <= H*W <= 1000000",
		`1 \le a_i, b_i \le n, a_i \ne b_i`:              "1 <= ai, bi <= n; ai != bi",
		`1 \le n \le 10^18, 0 \le m < 2^{30}`:            "1 <= n <= 10^18; 0 <= m < 2^30",
		`\left|x\right| \le 2 \cdot 10^5\ (1\le i\le n)`: "|x| <= 2*10^5; 1 <= i <= n",
		`k \le \min(nm^2, \frac{n(n-1)}2)`:               "k <= min(n*m^2, n*(n-1)/2)",
		`k \le \lceil \frac{n}{3} \rceil`:                "k <= (n+3-1)/3",
		`\sum_{i=1}^{n} |s_i| \le 1\,000\,000\,000.`:     "sum(|si|) <= 1000000000",
		`n \le 1.5 \times 10^5`:                          "n <= 1.5e5",
		`n + 1`:                                          "",
		`1 \le (n`:                                       "",
	} {
		bound := &syntax.Bound{Chains: Chains(tex)}
		for _, c := range bound.Chains {
			for _, group := range c.Groups {
				for i, term := range group {
					group[i] = Resolve(term, letters)
				}
			}
		}
		if got := bound.String(); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s: got %q, want %q", tex, got, want)
		}
	}
}

func TestBrokenFormulasLeaveNoHoles(t *testing.T) {
	parts := strings.Fields(`a n 1 _ ^ { } ( ) [ ] | , - \le = \frac \sum \dots \min \lceil \rceil \{ \} ٣ ' \`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		tex := ""
		for range random.IntN(9) {
			tex += parts[random.IntN(len(parts))] + " "[:random.IntN(2)]
		}
		List(tex)
		Resolve(Expr(tex), letters)
		if bound := (&syntax.Bound{Chains: Chains(tex)}); len(bound.Chains) > 0 && bound.String() == "" {
			t.Errorf("%s has an empty chain", tex)
		}
	}
}
