package mutant

import "testing"

func TestRespelling(t *testing.T) {
	for text, want := range map[string]string{
		"YES": "Yes", "Yes": "", "N": "No", "Takahasi": "Takahashi", "Tkaahashi": "Takahashi", "Aoki": "", "": "",
		"abcdefghijklmnopqrstuvwxzy": LowerCase, UpperCase[1:]: UpperCase, UpperCase: "",
		"о×": "ox", "ёж": "",
	} {
		if got := Respelling(text, []string{"Yes", "No", "Takahashi"}); got != want {
			t.Errorf("%q gives %q, not %q", text, got, want)
		}
	}
}
