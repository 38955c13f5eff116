package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"
)

func TestPNGReadsBackAsTheStandardDecoderSeesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	img := image.NewRGBA(image.Rect(0, 0, 300, 7))
	for i := range 300 * 7 {
		img.Set(i%300, i/300, color.NRGBA{R: uint8(random.Uint32()), G: uint8(random.Uint32()), B: 200, A: uint8(i)})
	}
	back, err := png.Decode(bytes.NewReader(encodePNG(img)))
	if err != nil {
		t.Fatal(err)
	}
	if back.Bounds() != img.Rect {
		t.Fatalf("the picture is %v, want %v", back.Bounds(), img.Rect)
	}
	for i := range 300 * 7 {
		x, y := i%300, i/300
		if got, want := back.At(x, y), color.NRGBAModel.Convert(img.At(x, y)); got != want {
			t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want)
		}
	}
}
