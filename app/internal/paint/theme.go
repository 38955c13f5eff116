package paint

import "fmt"

// Color is 0xRRGGBBAA.
type Color uint32

// String gives the colour as CSS does.
func (c Color) String() string { return fmt.Sprintf("#%08x", uint32(c)) }

func (c Color) alpha(a uint8) Color { return c&^0xff | Color(a) }

// mix moves c towards o by share/256, and is opaque.
func (c Color) mix(o Color, share uint32) Color {
	a, b := uint32(c)>>8, uint32(o)>>8
	redBlue := ((a&0xff00ff)*(256-share) + (b&0xff00ff)*share) >> 8 & 0xff00ff
	green := ((a&0xff00)*(256-share) + (b&0xff00)*share) >> 8 & 0xff00
	return Color((redBlue|green)<<8 | 0xff)
}

// scale is a run of evenly spaced colours.
type scale []Color

// at returns the colour a share of the way along, from 0 to 1.
func (s scale) at(share float64) Color {
	pos := min(max(share, 0), 1) * float64(len(s)-1)
	i := min(int(pos), len(s)-2)
	return s[i].mix(s[i+1], uint32((pos-float64(i))*256))
}

// theme matches the custom properties in web/style.css. Every scale stays soft
// enough for ink to be read on it.
type theme struct {
	paper, cell, grid, rim, wall Color
	ink, muted                   Color
	accent, onAccent             Color
	danger, bend, queued         Color
	top, bottom                  Color
	numbers, terrain, heat       scale
	// keys colours each key and its door, and item the lever and the sword.
	keys [6]Color
	item Color
}

var light = theme{
	paper: 0xf6f6f9ff, cell: 0xffffffff, grid: 0x1c1d3320, rim: 0x1c1d3348, wall: 0x363a52ff,
	ink: 0x1c1d2bff, muted: 0x62667cff,
	accent: 0x4f46e5ff, onAccent: 0xffffffff,
	danger: 0xcf2b3aff, bend: 0xffc53dff, queued: 0xffe7a3ff,
	top: 0xcfe5fbff, bottom: 0xe1e1e8ff,
	numbers: scale{0xffffffff, 0xfdf0d5ff, 0xf9d29dff, 0xf0a878ff},
	terrain: scale{0xf1f8ecff, 0xcde7b8ff, 0xecdf9fff, 0xdcb684ff, 0xbf9577ff},
	heat:    scale{0xf2fbf9ff, 0xc3ece4ff, 0x93cfe6ff, 0x93a9eeff},
	keys:    [...]Color{0xb45309ff, 0x0f766eff, 0xbe185dff, 0x1d6fb8ff, 0x4d7c0fff, 0x8b3fb5ff}, item: 0xb4400bff,
}

var dark = theme{
	paper: 0x14151cff, cell: 0x20222dff, grid: 0xffffff1a, rim: 0xffffff40, wall: 0x676d88ff,
	ink: 0xecedf4ff, muted: 0xa0a4b8ff,
	accent: 0xa29dffff, onAccent: 0x15132eff,
	danger: 0xff7b86ff, bend: 0xffd166ff, queued: 0x66521cff,
	top: 0x1f3d5eff, bottom: 0x393b48ff,
	numbers: scale{0x20222dff, 0x39322fff, 0x5d4330ff, 0x8a5234ff},
	terrain: scale{0x1b2521ff, 0x2a4430ff, 0x555430ff, 0x73583aff, 0x86624fff},
	heat:    scale{0x1a2a2dff, 0x1b4849ff, 0x225578ff, 0x414c9cff},
	keys:    [...]Color{0xf5b14cff, 0x4fd1c0ff, 0xf78fbcff, 0x78bdf7ff, 0xa9d65cff, 0xd7a2f5ff}, item: 0xffa36bff,
}

func (o Options) theme() *theme {
	if o.Dark {
		return &dark
	}
	return &light
}
