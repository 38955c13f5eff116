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

// firefox speaks Marionette, Firefox's own WebDriver protocol, so that no
// driver needs installing. A message is its length, a colon and a JSON array.
type firefox struct {
	t      *testing.T
	conn   net.Conn
	reader *bufio.Reader
}

// Without name look-ups, nothing but the test's own host can be reached.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("intl.accept_languages", "en-US");
`

type object = map[string]any

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	f := &firefox{t: t}
	program, err := browser.Find("PATHPAD_FIREFOX", "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	f.check(err)
	// Ubuntu's Firefox is a snap, which cannot see the system's temporary directory.
	profile, err := os.MkdirTemp(filepath.Join(siteDir, "..", ".."), "firefox-")
	f.check(err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile, "--width", "1280", "--height", "900")
	f.check(cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	f.until("Firefox to start", func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) > 0 {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return f.conn != nil
	})
	t.Cleanup(func() { _ = f.conn.Close() })
	f.reader = bufio.NewReader(f.conn)
	f.receive(new(any))
	f.send("WebDriver:NewSession", object{})
	return f
}

func (f *firefox) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *firefox) until(what string, done func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(browser.Patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (f *firefox) receive(message any) {
	f.t.Helper()
	f.check(f.conn.SetDeadline(time.Now().Add(browser.Patience)))
	var length int
	_, err := fmt.Fscanf(f.reader, "%d:", &length)
	f.check(err)
	data := make([]byte, length)
	_, err = io.ReadFull(f.reader, data)
	f.check(err)
	f.check(json.Unmarshal(data, message))
}

func (f *firefox) send(command string, params object) any {
	f.t.Helper()
	data, err := json.Marshal([]any{0, 1, command, params})
	f.check(err)
	_, err = fmt.Fprintf(f.conn, "%d:%s", len(data), data)
	f.check(err)
	var reply [4]any
	f.receive(&reply)
	if reply[2] != nil {
		f.t.Fatalf("%s: %v", command, reply[2])
	}
	result, _ := reply[3].(object)
	return result["value"]
}

func (f *firefox) visit(address string) {
	f.t.Helper()
	f.send("WebDriver:Navigate", object{"url": address})
}

func (f *firefox) eval(expression string) any {
	f.t.Helper()
	return f.send("WebDriver:ExecuteScript", object{"script": "return " + expression})
}

func (f *firefox) waitFor(expression string, want any) {
	f.t.Helper()
	f.until(fmt.Sprint(expression, " to be ", want), func() bool { return f.eval(expression) == want })
}

func (f *firefox) perform(device string, actions ...object) {
	f.t.Helper()
	f.send("WebDriver:PerformActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}
