package hosting

import (
	"crypto/sha256"
	"encoding/base64"
	"testing"
)

func TestThePoliciesAllowTheSandboxsScript(t *testing.T) {
	sum := sha256.Sum256([]byte(sandboxScript))
	if want := "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"; sandboxScriptHash != want {
		t.Errorf("its hash is %s", want)
	}
}
