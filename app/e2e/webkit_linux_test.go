package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

// WebKitGTK is Safari's engine, with another platform's windows, fonts and network.
func TestMainJobsInWebKit(t *testing.T) {
	t.Parallel()
	d := startWebKit(t)
	drawShadows(window{t, d})
	doMainJobs(t, d)
}

// drawShadows has Skia parse its shaders for large and small blurs before any WebAssembly
// is compiled. The compiler signals every thread thousands of times, and WebKitGTK 2.50
// can crash in that parse with a false "integer is too large".
func drawShadows(w window) {
	w.t.Helper()
	w.leave()
	w.eval(`document.body.innerHTML = '<p style="height: 99px; border-radius: 8px; box-shadow: 0 10px 32px #0003, 0 1px 3px #0003, 0 1px 2px #0003">'`)
	w.settle()
}

func startWebKit(t *testing.T) driver {
	t.Helper()
	program, err := browser.Find("PATHPAD_WEBKIT", "WebKitWebDriver")
	noError(t, err)
	home, display, port := t.TempDir(), startDisplay(t), freePort(t)
	cmd := exec.Command(program, "--host=127.0.0.1", fmt.Sprint("--port=", port))
	// With no more of the user's settings, it has no way to their desktop, files or proxy.
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "DISPLAY=" + display, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		// Xvfb has no GPU, and to emulate one takes more time than the page does.
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1",
		// A page here is too short-lived to repay WebAssembly's optimising compiler.
		"JSC_useOMGJIT=false",
	}
	startGroup(t, cmd)

	address := fmt.Sprint("127.0.0.1:", port)
	noError(t, eventually(func() error {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	}))
	server := webDriver("http://" + address)
	session, err := server.send(command{"NewSession", "/session"}, object{"capabilities": object{}})
	noError(t, err)
	return server + webDriver(fmt.Sprint("/session/", session.(object)["sessionId"]))
}

// startDisplay starts an X server that no one sees, and returns its name.
func startDisplay(t *testing.T) string {
	t.Helper()
	program, err := exec.LookPath("Xvfb")
	if err != nil {
		t.Fatalf("%v; `make tools` provides it", err)
	}
	reader, writer, err := os.Pipe()
	noError(t, err)
	defer func() { _ = reader.Close() }()
	// It takes a free display, and writes the number to this file once it is ready.
	cmd := exec.Command(program, "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x1100x24")
	cmd.ExtraFiles = []*os.File{writer}
	startGroup(t, cmd)
	noError(t, writer.Close())
	noError(t, reader.SetReadDeadline(time.Now().Add(driverPatience)))
	var number int
	if _, err := fmt.Fscanln(reader, &number); err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return fmt.Sprint(":", number)
}

func freePort(t *testing.T) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	noError(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

// startGroup starts a program that ends with the test, and its children with it.
// A test that fails shows what they printed.
func startGroup(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	var printed bytes.Buffer
	// Wait waits for this pipe to close, and so for the children too.
	cmd.Stdout, cmd.Stderr = &printed, &printed
	// Pdeathsig is for a test that is interrupted. The browser ends when its display does.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	const grace = 10 * time.Second
	cmd.WaitDelay = 2 * grace
	noError(t, cmd.Start())
	t.Cleanup(func() {
		group := -cmd.Process.Pid
		// SIGTERM comes first, so that Xvfb removes its socket.
		_ = syscall.Kill(group, syscall.SIGTERM)
		force := time.AfterFunc(grace, func() { _ = syscall.Kill(group, syscall.SIGKILL) })
		defer force.Stop()
		_ = cmd.Wait()
		if t.Failed() && printed.Len() > 0 {
			t.Logf("%s printed:\n%.4000s", filepath.Base(cmd.Path), &printed)
		}
	})
}

// webDriver is the address of a WebDriver server, or of a session there.
type webDriver string

func (d webDriver) send(c command, params object) (any, error) {
	client := http.Client{Timeout: driverPatience}
	response, err := client.Post(string(d)+c.path, "application/json", bytes.NewReader(must(json.Marshal(params))))
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value any }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		failure, _ := reply.Value.(object)
		return nil, refusal(c, failure)
	}
	return reply.Value, nil
}
