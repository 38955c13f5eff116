package install

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/site"
)

// The script runs on a pretend machine, whose PATH holds only these stand-ins.
func TestToolsInstallsOrNamesTheCommand(t *testing.T) {
	root, err := site.Root()
	check(t, err)
	const absent = "absent"
	const aptGet = `case "$*" in install*chromium*) echo '#!/bin/sh' >"$PATH/chromium"; /bin/chmod +x "$PATH/chromium";; esac`
	for name, c := range map[string]struct {
		programs map[string]string
		setting  string
		ok       bool
		says     string
	}{
		"all there":      {map[string]string{"google-chrome": ""}, "", true, ""},
		"by a setting":   {map[string]string{"mine": ""}, "PATHPAD_CHROME=mine", true, ""},
		"a bad setting":  {map[string]string{"chromium": ""}, "PATHPAD_CHROME=mine", false, "PATHPAD_CHROME"},
		"root on Debian": {map[string]string{"apt-get": aptGet, "id": "echo 0"}, "", true, "will now be installed, as root, with apt-get: chromium\n"},
		"told not to":    {map[string]string{"apt-get": aptGet, "id": "echo 0"}, "PATHPAD_INSTALL=no", false, "apt-get install -y chromium'"},
		"apt fails":      {map[string]string{"apt-get": "exit 100", "id": "echo 0"}, "", false, "apt-get install -y chromium'"},
		"not root":       {map[string]string{"apt-get": aptGet, "id": "echo 1000"}, "", false, "apt-get install -y chromium'"},
		"Fedora":         {map[string]string{"dnf": ""}, "", false, "sudo dnf install chromium\n"},
		"no WebKit":      {map[string]string{"chromium": "", "apt-get": "exit 100", "WebKitWebDriver": absent, "Xvfb": absent}, "", false, "install -y webkit2gtk-driver xvfb'"},
		"macOS":          {map[string]string{"chromium": "", "uname": "echo Darwin", "WebKitWebDriver": absent, "Xvfb": absent}, "", true, "WebKit will not be tested"},
	} {
		t.Run(name, func(t *testing.T) {
			bin := t.TempDir()
			programs := map[string]string{"uname": "echo Linux", "fc-list": "echo a font", "env": `shift; exec "$@"`}
			for _, present := range []string{"firefox", "WebKitWebDriver", "Xvfb", "python3", "node", "npm", "g++", "rustc", "java", "javac"} {
				programs[present] = ""
			}
			maps.Copy(programs, c.programs)
			maps.DeleteFunc(programs, func(_, script string) bool { return script == absent })
			for program, script := range programs {
				check(t, os.WriteFile(filepath.Join(bin, program), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
			}
			script, err := os.ReadFile(filepath.Join(root, ".ci", "tools"))
			check(t, err)
			hidden := strings.ReplaceAll(string(script), "/Applications/", bin+"/")
			env := append([]string{"PATH=" + bin, "PATHPAD_CHROME=", "PATHPAD_FIREFOX=", "PATHPAD_WEBKIT=", "PATHPAD_INSTALL="}, strings.Fields(c.setting)...)
			out, err := command(root, env, "/bin/sh", "-c", hidden).CombinedOutput()
			if (err == nil) != c.ok || !strings.Contains(string(out), c.says) {
				t.Errorf("got %v, %q; want success %v and %q", err, out, c.ok, c.says)
			}
		})
	}
}
