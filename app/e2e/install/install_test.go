// Package install tests each way to install Pathpad, from a copy of the source.
package install

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/site"
)

const (
	module   = "github.com/pathpad/pathpad"
	building = "no page inside"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, dir string) site.Site {
	t.Helper()
	files, err := site.Read(os.DirFS(dir))
	check(t, err)
	return files
}

// clone copies the source, with nothing built, to a path with a space in it.
func clone(t *testing.T) string {
	t.Helper()
	root, err := site.Root()
	check(t, err)
	dir := filepath.Join(t.TempDir(), "a clone")
	for _, name := range []string{"app", "solver", "web"} {
		check(t, os.CopyFS(filepath.Join(dir, name), os.DirFS(filepath.Join(root, name))))
	}
	for _, name := range []string{"go.mod", "go.sum", "Makefile", "README.md"} {
		data, err := os.ReadFile(filepath.Join(root, name))
		check(t, err, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return dir
}

func command(dir string, env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), "LC_ALL=C"), env...) // the tests read English
	return cmd
}

func run(t *testing.T, dir string, env []string, args ...string) string {
	t.Helper()
	out, err := command(dir, env, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", args, err, out)
	}
	return string(out)
}

func goEnv(t *testing.T, name string) string {
	t.Helper()
	return strings.TrimSpace(run(t, ".", nil, "go", "env", name))
}

// newUser gives an empty cache and GOBIN, but leaves Go its own settings and caches.
func newUser(t *testing.T) (env []string, binary string) {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		env = append(env, name+"="+goEnv(t, name))
	}
	// macOS has no setting for the cache but HOME.
	if runtime.GOOS == "darwin" {
		env = append(env, "HOME="+home)
	}
	return append(env, "XDG_CACHE_HOME="+filepath.Join(home, "cache"), "GOBIN="+home), filepath.Join(home, "pathpad")
}

// serves checks that the binary serves, byte for byte, the site that the
// browser tests try. It returns what the binary said on standard error.
func serves(t *testing.T, binary string, env []string) string {
	t.Helper()
	tested, err := browser.Export(t.Context())
	check(t, err)
	cmd := command(t.TempDir(), env, binary, "serve", "--addr", "127.0.0.1:0")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	check(t, err, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	address := regexp.MustCompile(`http://\S+`).FindString(line)
	if address == "" {
		t.Fatalf("printed %q and ended with %v: %s", line, cmd.Wait(), &stderr)
	}
	for name, want := range read(t, tested) {
		response, err := http.Get(address + name)
		check(t, err)
		got, err := io.ReadAll(response.Body)
		check(t, err, response.Body.Close())
		if !slices.Equal(got, want) {
			t.Errorf("%s: %s, and not the content that was tested", name, response.Status)
		}
	}
	check(t, cmd.Process.Signal(os.Interrupt), cmd.Wait())
	return stderr.String()
}

func TestMakeInstallOutlivesTheClone(t *testing.T) {
	dir, prefix := clone(t), filepath.Join(t.TempDir(), "my programs")
	source := read(t, dir).Version()
	run(t, dir, nil, "make", "install", "site", "PREFIX="+prefix, "VERSION=v1.2.3")
	made := read(t, filepath.Join(dir, "dist", "site")).Version()
	check(t, os.RemoveAll(filepath.Join(dir, "bin")), os.RemoveAll(filepath.Join(dir, "dist")))
	if read(t, dir).Version() != source {
		t.Error("the build wrote outside bin and dist")
	}
	check(t, os.RemoveAll(dir))

	binary, noGo := filepath.Join(prefix, "bin", "pathpad"), []string{"PATH="}
	if said := serves(t, binary, noGo); said != "" {
		t.Errorf("serve said %q", said)
	}
	if got := run(t, prefix, noGo, binary, "--version"); got != "pathpad version v1.2.3\n" {
		t.Errorf("--version printed %q", got)
	}
	run(t, prefix, noGo, binary, "export", "public")
	if read(t, filepath.Join(prefix, "public")).Version() != made {
		t.Error("pathpad export and make site differ")
	}
}

func TestGoInstallFromAClone(t *testing.T) {
	dir := clone(t)
	env, binary := newUser(t)
	run(t, dir, env, "go", "install", "./app/cmd/pathpad")

	fails := func(env []string, cause string) {
		t.Helper()
		if out, err := command(t.TempDir(), env, binary, "export", "out").CombinedOutput(); err == nil || !strings.Contains(string(out), cause) {
			t.Errorf("got %v, %q; want a failure that says %q", err, out, cause)
		}
	}
	fails(append([]string{"PATH="}, env...), "not on PATH")
	check(t, os.Rename(dir, dir+" moved"))
	fails(env, "inside a clone")
	check(t, os.Rename(dir+" moved", dir))

	if said := serves(t, binary, env); !strings.Contains(said, building) {
		t.Errorf("the first serve said %q", said)
	}
	check(t, os.RemoveAll(dir))
	if said := serves(t, binary, env); said != "" {
		t.Errorf("the second serve said %q", said)
	}
}

// The module comes from a proxy made of files, and what it needs from this
// machine's module cache, which has the same layout.
func TestGoInstallOfAVersion(t *testing.T) {
	const version = "v0.9.1"
	dir, proxy := clone(t), t.TempDir()
	run(t, dir, nil, "go", "mod", "download")
	source, prefixed := read(t, dir), site.Site{}
	for name, data := range source {
		prefixed[module+"@"+version+"/"+name] = data
	}
	var archive strings.Builder
	check(t, prefixed.Zip(&archive), os.RemoveAll(dir), site.Site{
		"list":            []byte(version + "\n"),
		version + ".info": []byte(`{"Version":"` + version + `"}`),
		version + ".mod":  source["go.mod"],
		version + ".zip":  []byte(archive.String()),
	}.Export(filepath.Join(proxy, module, "@v")))

	// This user has Go alone, and so no npm.
	env, binary := newUser(t)
	env = append(env, "GOPROXY=file://"+proxy+",file://"+goEnv(t, "GOMODCACHE")+"/cache/download",
		"GOMODCACHE="+t.TempDir(), "GOFLAGS=-modcacherw", "GOSUMDB=off", "PATH="+filepath.Join(goEnv(t, "GOROOT"), "bin"))
	run(t, proxy, env, "go", "install", "-trimpath", module+"/app/cmd/pathpad@"+version)
	if got := run(t, proxy, env, binary, "--version"); !strings.Contains(got, version) {
		t.Errorf("--version printed %q", got)
	}
	said := run(t, proxy, env, binary, "export", "public")
	if !strings.Contains(said, building) || !strings.Contains(said, site.LeftOut) {
		t.Errorf("the first export said %q", said)
	}
	tested, err := browser.Export(t.Context())
	check(t, err)
	exported := read(t, filepath.Join(proxy, "public"))
	if exported.HasExtras() || !slices.Equal(program(t, exported), program(t, read(t, tested))) {
		t.Errorf("want the program that was tested, and no extras, in %q", exported.Names())
	}
}

func program(t *testing.T, s site.Site) []byte {
	t.Helper()
	for name, data := range s {
		if strings.HasSuffix(name, "/app.wasm.gz") {
			// With npm it is compressed by another tool.
			inflating, err := gzip.NewReader(bytes.NewReader(data))
			check(t, err)
			content, err := io.ReadAll(inflating)
			check(t, err)
			return content
		}
	}
	t.Fatal("the site has no program")
	return nil
}

func TestWhatIsPublishedNeedsNPM(t *testing.T) {
	dir := clone(t)
	goAlone := []string{"PATH=" + filepath.Join(goEnv(t, "GOROOT"), "bin")}
	for _, target := range []string{"site", "package"} {
		out, err := command(dir, goAlone, "go", "run", "-trimpath", "./app/cmd/mksite", target).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "npm is not on PATH") {
			t.Errorf("%s: got %v, %q", target, err, out)
		}
	}
}

func TestMakePackage(t *testing.T) {
	dir := clone(t)
	run(t, dir, nil, "make", "package", "VERSION=v1.2.3", "PLATFORMS=windows/amd64 "+runtime.GOOS+"/"+runtime.GOARCH)
	dist := read(t, filepath.Join(dir, "dist"))
	native := "pathpad-v1.2.3-" + runtime.GOOS + "-" + runtime.GOARCH + ".tar.gz"
	for archive, holds := range map[string]struct{ file, notice string }{
		"pathpad-v1.2.3-site.zip":          {"index.html", "go-app"},
		"pathpad-v1.2.3-windows-amd64.zip": {"pathpad.exe", "mousetrap"},
		native:                             {"pathpad", "cobra"},
	} {
		if !strings.Contains(string(dist["SHA256SUMS"]), fmt.Sprintf("%x  %s\n", sha256.Sum256(dist[archive]), archive)) {
			t.Errorf("SHA256SUMS lacks %s", archive)
		}
		out := t.TempDir()
		if archive == native {
			run(t, out, nil, "tar", "xzf", filepath.Join(dir, "dist", archive))
			serves(t, filepath.Join(out, "pathpad"), []string{"PATH="})
		} else {
			run(t, out, nil, "python3", "-m", "zipfile", "-e", filepath.Join(dir, "dist", archive), ".")
		}
		_, err := fs.Stat(os.DirFS(out), holds.file)
		check(t, err)
		for _, want := range []string{"The Go Authors", "go-app", "pyodide", "@codemirror/view", holds.notice} {
			if !strings.Contains(string(read(t, out)[site.NoticesFile]), want) {
				t.Errorf("the notices of %s lack %s", archive, want)
			}
		}
	}
}
