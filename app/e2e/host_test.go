package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/site"
	"github.com/pathpad/pathpad/solver"
)

// testHost is a static host whose behaviour a test can change.
type testHost struct {
	// URL is the site's address.
	URL     string
	mutex   sync.Mutex
	handler http.Handler
}

// newHost serves handler under path.
func newHost(t *testing.T, path string, handler http.Handler) *testHost {
	t.Helper()
	h := &testHost{handler: handler}
	server := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(path, "/"), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		current := h.handler
		h.mutex.Unlock()
		current.ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	h.URL = server.URL + path
	return h
}

func (h *testHost) serve(handler http.Handler) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.handler = handler
}

// goOffline drops every connection, the service worker's too.
func (h *testHost) goOffline() {
	h.serve(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
}

// except answers paths that end in suffix with odd, and the rest with usual.
func except(usual http.Handler, suffix string, odd http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, suffix) {
			odd(w, r)
		} else {
			usual.ServeHTTP(w, r)
		}
	})
}

// withHeader adds a header to every response.
func withHeader(usual http.Handler, name, value string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(name, value)
		usual.ServeHTTP(w, r)
	}
}

// fixedReply answers with body, whatever was asked.
func fixedReply(contentType string, body []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = w.Write(body)
	}
}

func exportedSite(t *testing.T) site.Site {
	t.Helper()
	s, err := site.Read(os.DirFS(siteDir))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// siteFile returns the file whose path ends in suffix.
func siteFile(t *testing.T, s site.Site, suffix string) []byte {
	t.Helper()
	for name, data := range s {
		if strings.HasSuffix(name, suffix) {
			return data
		}
	}
	t.Fatalf("the site has no %s", suffix)
	return nil
}

// A track, its answer, and its answer with a wall in the top right corner.
const (
	trackText    = "[[0,0,0],[1,0,0],[0,0,0]]"
	trackAnswer  = "900"
	detourAnswer = "1400"
)

// editTrack pastes a board and changes its answer with a click.
func editTrack(p *browser.Page) {
	p.Answer()
	p.Paste(trackText)
	p.WaitFor(browser.Query(browser.Board)+".dataset.rows", "3")
	p.WaitAnswer(trackAnswer)
	p.ClickCell(0, 2)
	p.WaitAnswer(detourAnswer)
}

// linkAnswer solves the board of a link; a bad link gives "".
func linkAnswer(fragment string) string {
	state, err := link.Decode(fragment)
	if err != nil {
		return ""
	}
	answer, _ := solver.Answer(state.Board)
	return answer
}

// waitForLink waits until the address bar holds a board with this answer.
func waitForLink(p *browser.Page, answer string) string {
	for {
		fragment := p.Text("location.hash.slice(1)")
		if linkAnswer(fragment) == answer {
			return fragment
		}
		p.Wait("location.hash.slice(1) !== " + browser.Quote(fragment))
	}
}

// openTrack is the link to a square track with no walls, and its answer.
func openTrack(t *testing.T, side int) (fragment, answer string) {
	t.Helper()
	b, err := solver.NewBoard(solver.Lookup("race"), side, side)
	if err == nil {
		answer, err = solver.Answer(b)
	}
	if err != nil {
		t.Fatal(err)
	}
	return "#" + link.Encode(link.State{Board: b}), answer
}

// solveInWorker opens a board too large for the main thread.
func solveInWorker(t *testing.T, p *browser.Page, address string) {
	t.Helper()
	fragment, answer := openTrack(t, 400)
	p.Go(address + fragment)
	p.WaitAnswer(answer)
	p.Wait(`performance.getEntriesByType("resource").some((e) => e.name.endsWith("worker.wasm.gz"))`)
}
