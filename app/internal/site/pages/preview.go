package pages

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"

	"golang.org/x/image/draw"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/raster"
)

// A preview is the picture that chat apps show for a problem. They write the
// page's title beside it, so one with no caption serves both languages.
const (
	previewWidth, previewHeight = 1200, 630
	// The board stays in the middle, which is all that some apps show.
	previewBoardWidth, previewBoardHeight = 760, 580

	logoFile = "web/icon-192.png"
)

var (
	previewPaper = color.RGBA{R: 0xf6, G: 0xf6, B: 0xf9, A: 0xff}
	brandFont    = paint.Font{Color: 0x1c1d2bff, Size: 30, Bold: true, Align: paint.Left}
	logoPlace    = image.Rect(32, 32, 76, 76)
)

// previewer draws previews.
type previewer struct {
	surface *raster.Surface
	// background has all but the board.
	background *image.RGBA
}

func newPreviewer(source fs.FS) (previewer, error) {
	file, err := fs.ReadFile(source, logoFile)
	if err != nil {
		return previewer{}, err
	}
	logo, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return previewer{}, err
	}
	surface := raster.New(raster.NewFonts())
	surface.Begin(previewWidth, previewHeight, 1)
	background := surface.Picture()
	draw.Draw(background, background.Rect, image.NewUniform(previewPaper), image.Point{}, draw.Src)
	draw.CatmullRom.Scale(background, logoPlace, logo, logo.Bounds(), draw.Over, nil)
	surface.Text("Pathpad", float64(logoPlace.Max.X+12), float64(logoPlace.Min.Y+logoPlace.Dy()/2), brandFont)
	return previewer{surface, background}, nil
}

// draw gives a scene's preview as a PNG file.
func (p previewer) draw(scene paint.Scene) ([]byte, error) {
	sheet := paint.NewSheet(scene, paint.Options{Bare: true})
	fit := min(previewBoardWidth/sheet.Width, previewBoardHeight/sheet.Height)
	// In quarters, so that the edges of cells fall on whole pixels.
	p.surface.Begin(sheet.Width, sheet.Height, math.Floor(fit*4)/4)
	sheet.Draw(p.surface)
	board := p.surface.Picture()

	picture := image.NewRGBA(p.background.Rect)
	copy(picture.Pix, p.background.Pix)
	corner := picture.Rect.Size().Sub(board.Rect.Size()).Div(2)
	draw.Draw(picture, board.Rect.Add(corner), board, image.Point{}, draw.Over)
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
