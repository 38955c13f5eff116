//go:build !js

package corpus

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/pathpad/pathpad/app/internal/python"
)

//go:embed node.mjs
var nodeScript []byte

// node does jobs in JavaScript, under the page's own watcher. The zero node starts when first needed.
// It keeps no time limit, since no program in JavaScript is a slow one.
type node struct {
	folder   string
	cmd      *exec.Cmd
	jobs     io.Writer
	outcomes *json.Decoder
}

func (n *node) do(ctx context.Context, job python.Job) (outcome python.Outcome, err error) {
	if n.cmd == nil {
		err = n.start(ctx)
	}
	if err == nil {
		err = json.NewEncoder(n.jobs).Encode(job.Fields())
	}
	if err == nil {
		err = n.outcomes.Decode(&outcome)
	}
	if err != nil {
		n.close()
		return outcome, fmt.Errorf("running JavaScript, which needs Node and npm: %w", err)
	}
	return outcome, nil
}

func (n *node) start(ctx context.Context) (err error) {
	n.folder, err = os.MkdirTemp("", "pathpad-node")
	if err != nil {
		return err
	}
	err = installWatcher(ctx, n.folder)
	if err != nil {
		return err
	}
	cmd := exec.Command("node", "node.mjs")
	cmd.Dir, cmd.Stderr = n.folder, os.Stderr
	n.jobs, err = cmd.StdinPipe()
	if err != nil {
		return err
	}
	outcomes, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	err = cmd.Start()
	if err != nil {
		return err
	}
	n.cmd, n.outcomes = cmd, json.NewDecoder(outcomes)
	return nil
}

func (n *node) close() {
	if n.cmd != nil {
		_ = n.cmd.Process.Kill()
		_ = n.cmd.Wait()
	}
	_ = os.RemoveAll(n.folder)
	*n = node{}
}

// installWatcher fills a folder with node.mjs, the watcher, and the parser that the page pins.
func installWatcher(ctx context.Context, folder string) error {
	const parser = "@lezer/javascript"
	module, err := exec.CommandContext(ctx, "go", "env", "GOMOD").Output()
	if err != nil {
		return err
	}
	web := filepath.Join(filepath.Dir(strings.TrimSpace(string(module))), "web")
	contents := map[string][]byte{"node.mjs": nodeScript}
	for _, name := range []string{"watch.js", "watch-trace.js", "package.json"} {
		contents[name], err = os.ReadFile(filepath.Join(web, name))
		if err != nil {
			return err
		}
	}
	var manifest struct{ Dependencies map[string]string }
	err = json.Unmarshal(contents["package.json"], &manifest)
	contents["package.json"] = []byte(`{"type": "module"}`)
	for name, content := range contents {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), content, 0o600))
	}
	if err != nil {
		return err
	}
	install := exec.CommandContext(ctx, "npm", "install", "--prefer-offline", "--no-audit", "--ignore-scripts", parser+"@"+manifest.Dependencies[parser])
	install.Dir, install.Stderr = folder, os.Stderr
	return install.Run()
}
