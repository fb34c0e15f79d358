//go:build browsers

package engines

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"
)

type object = map[string]any

// session is a browser with a new profile, driven over W3C WebDriver.
type session struct {
	address string
	group   int // of its processes
}

// startSession runs a driver, which is told its port as a last argument. The end of the test ends it and its browser.
func startSession(t *testing.T, command []string, capabilities object) session {
	port := freePort(t)
	driver := exec.Command(command[0], append(command[1:], "--port="+port)...)
	var said bytes.Buffer
	driver.Stdout, driver.Stderr, driver.WaitDelay = &said, &said, time.Second
	driver.Env = append(driver.Environ(), "HOME="+t.TempDir(), "TMPDIR="+t.TempDir(), "LANG=C.UTF-8")
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-driver.Process.Pid, syscall.SIGTERM)
		_ = driver.Wait()
		if t.Failed() {
			t.Logf("the driver's last words:\n%s", said.Bytes()[max(said.Len()-2000, 0):])
		}
	})

	s := session{"http://127.0.0.1:" + port, driver.Process.Pid}
	deadline := time.Now().Add(*waitLimit)
	for s.call("GET", "/status", nil, nil) != nil && time.Now().Before(deadline) {
		time.Sleep(50 * time.Millisecond)
	}
	var started struct{ SessionID string }
	if err := s.call("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &started); err != nil {
		t.Fatal(err)
	}
	s.address += "/session/" + started.SessionID
	t.Cleanup(func() { _ = s.call("DELETE", "", nil, nil) })
	return s
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func (s session) call(method, path string, parameters object, result any) error {
	var body []byte
	if parameters != nil {
		body, _ = json.Marshal(parameters)
	}
	request, _ := http.NewRequest(method, s.address+path, bytes.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: *waitLimit}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %.400s (%w)", method, path, reply, err)
	}
	return json.Unmarshal(reply, &struct{ Value any }{result})
}
