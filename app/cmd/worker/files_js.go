package main

import (
	"image"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/animation"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/canvas"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var errNoCanvas = text.Fail(text.T("this browser cannot draw in the background; update it, or save the picture as SVG",
	"이 브라우저는 백그라운드에서 그림을 그리지 못합니다. 브라우저를 업데이트하거나 SVG로 저장하세요"))

// fileMakers each return a Blob.
var fileMakers = map[wire.Job]func(link.State, paint.Options) (js.Value, error){
	wire.SVG: makeSVG, wire.PNG: makePNG, wire.GIF: makeGIF, wire.TableText: makeTableText,
}

// postFile sends the page a Blob, which costs its thread nothing however large it is.
func postFile(request *wire.Request) error {
	blob, err := fileMakers[request.Job](*request.State, request.Looks)
	if err == nil {
		js.Global().Call("postMessage", blob)
	}
	return err
}

// postText sends the page a board's text as a Blob, and returns more of its start than a preview shows.
func postText(form solver.Form, content link.State) *editor.Written {
	const startBytes = 16_000
	written := editor.Write(form, content)
	js.Global().Call("postMessage", blobOf(written.Content, "text/plain"))
	written.Content = written.Content[:min(len(written.Content), startBytes)]
	return &written
}

// blobOf takes a string or a Uint8Array.
func blobOf(content any, mediaType string) js.Value {
	return js.Global().Get("Blob").New([]any{content}, map[string]any{"type": mediaType})
}

func makeSVG(st link.State, o paint.Options) (js.Value, error) {
	scene, err := editor.SceneOf(st)
	if err != nil {
		return js.Undefined(), err
	}
	return blobOf(paint.SVG(scene, o), "image/svg+xml"), nil
}

func makeTableText(st link.State, o paint.Options) (js.Value, error) {
	table, err := solver.Explain(st.Board, nil)
	if err != nil {
		return js.Undefined(), err
	}
	table.Advance(0)
	return blobOf(editor.TableText(st.Board, table, st.Layer, o.Korean), "text/plain"), nil
}

func makePNG(st link.State, o paint.Options) (js.Value, error) {
	screen, err := newScreen()
	if err != nil {
		return js.Undefined(), err
	}
	scene, err := editor.SceneOf(st)
	if err != nil {
		return js.Undefined(), err
	}
	screen.DrawSheet(paint.NewSheet(scene, o))
	encoded := make(chan js.Value, 1)
	eventloop.Await(func() js.Value { return screen.element.Call("convertToBlob") }, func(blob js.Value, _ string) { encoded <- blob })
	blob := <-encoded
	if !blob.Truthy() {
		return blob, canvas.ErrTooLarge
	}
	return blob, nil
}

func makeGIF(st link.State, o paint.Options) (js.Value, error) {
	screen, err := newScreen()
	if err != nil {
		return js.Undefined(), err
	}
	report := progressReporter()
	file, err := animation.GIF(st, o, screen, func(fraction float64) { report(hunt.Progress{Fraction: fraction}) })
	if err != nil {
		return js.Undefined(), err
	}
	array := js.Global().Get("Uint8Array").New(len(file))
	js.CopyBytesToJS(array, file)
	return blobOf(array, "image/gif"), nil
}

// screen is an OffscreenCanvas, which has the browser's own fonts.
type screen struct {
	*canvas.Surface
	element, context js.Value
	picture          *image.RGBA
}

func newScreen() (*screen, error) {
	class := js.Global().Get("OffscreenCanvas")
	if !class.Truthy() || !js.Global().Get("Path2D").Truthy() {
		return nil, errNoCanvas
	}
	element := class.New(1, 1)
	// The first call sets the context's options, here to keep its pixels off the GPU.
	context := element.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	return &screen{Surface: canvas.New(element, class.New(1, 1)), element: element, context: context}, nil
}

func (s *screen) Picture() *image.RGBA {
	width, height := s.element.Get("width").Int(), s.element.Get("height").Int()
	if bounds := image.Rect(0, 0, width, height); s.picture == nil || s.picture.Rect != bounds {
		s.picture = image.NewRGBA(bounds)
	}
	js.CopyBytesToGo(s.picture.Pix, s.context.Call("getImageData", 0, 0, width, height).Get("data"))
	return s.picture
}
