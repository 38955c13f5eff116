package paint

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	// pngFormat ends the header: 8 bits each of red, green, blue and alpha, deflated, and not interlaced.
	pngFormat = "\x08\x06\x00\x00\x00"
	// unfiltered starts a row. Filters do not help pictures of a few flat colours.
	unfiltered = 0
)

// encodePNG stands in for image/png, which would add 80 kB to the page's download.
func encodePNG(img *image.RGBA) []byte {
	header := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(img.Rect.Dy()))
	file := appendChunk([]byte(pngSignature), "IHDR", append(header, pngFormat...))
	file = appendChunk(file, "IDAT", deflatedRows(img))
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	chunk := append([]byte(kind), data...)
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	file = append(file, chunk...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(chunk))
}

func deflatedRows(img *image.RGBA) []byte {
	var deflated bytes.Buffer
	w := zlib.NewWriter(&deflated)
	var row []byte
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row = append(row[:0], unfiltered)
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			c := notPremultiplied(img.RGBAAt(x, y))
			row = append(row, c.R, c.G, c.B, c.A)
		}
		_, _ = w.Write(row) // Writing to memory cannot fail.
	}
	_ = w.Close()
	return deflated.Bytes()
}

func notPremultiplied(c color.RGBA) color.NRGBA {
	if c.A == 0xff || c == (color.RGBA{}) {
		return color.NRGBA(c)
	}
	plain, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return plain
}
