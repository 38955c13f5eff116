package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

func TestMainJobsInFirefox(t *testing.T) {
	t.Parallel()
	doMainJobs(t, startFirefox(t))
}

// Without name look-ups, nothing but the test's own host can be reached.
// A page here is too short-lived to repay spare processes, or the optimising compiler.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("intl.accept_languages", "en-US");
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("javascript.options.wasm_optimizingjit", false);
`

func startFirefox(t *testing.T) driver {
	t.Helper()
	program, err := browser.Find("PATHPAD_FIREFOX", "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	noError(t, err)
	// Ubuntu's Firefox is a snap, which cannot see the system's temporary directory.
	profile, err := os.MkdirTemp(filepath.Join(siteDir, "..", ".."), "firefox-")
	noError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	noError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	noError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})

	m := &marionette{}
	noError(t, eventually(func() error { return m.connect(profile) }))
	t.Cleanup(func() { _ = m.conn.Close() })
	var greeting any
	noError(t, m.receive(&greeting))
	_, err = m.send(command{name: "NewSession"}, object{})
	noError(t, err)
	return m
}

// marionette speaks Firefox's own form of WebDriver, so that no driver needs
// installing. A message is its length, a colon and a JSON array.
type marionette struct {
	conn   net.Conn
	reader *bufio.Reader
}

func (m *marionette) connect(profile string) error {
	port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
	if err != nil {
		return err
	}
	m.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	m.reader = bufio.NewReader(m.conn)
	return err
}

func (m *marionette) receive(message any) error {
	if err := m.conn.SetReadDeadline(time.Now().Add(driverPatience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(m.reader, data); err != nil {
		return err
	}
	return json.Unmarshal(data, message)
}

func (m *marionette) send(c command, params object) (any, error) {
	data := must(json.Marshal([]any{0, 1, "WebDriver:" + c.name, params}))
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(data), data); err != nil {
		return nil, err
	}
	var reply [4]any
	if err := m.receive(&reply); err != nil {
		return nil, err
	}
	if failure, failed := reply[2].(object); failed {
		return nil, refusal(c, failure)
	}
	result, _ := reply[3].(object)
	return result["value"], nil
}
