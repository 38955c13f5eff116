package link

import (
	"encoding/base64"
	"encoding/binary"
	"math/bits"
)

const (
	digits      = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	bitsPerChar = 6
	notDigit    = 0xFF
	// widthOrder is the Golomb order of a number's width. It suits both flags
	// and sides, and keeps a 25×25 board with moved markers within 130 characters.
	widthOrder = 1
)

var digitValue = func() (values [256]byte) {
	for i := range values {
		values[i] = notDigit
	}
	for i := range len(digits) {
		values[digits[i]] = byte(i)
	}
	return values
}()

// writer gathers bits, the most significant first.
type writer struct {
	full    []byte
	pending uint64
	count   uint // of the bits in pending; under 32 between calls
}

// bits writes v in n bits, 32 at most.
func (w *writer) bits(v uint64, n uint) {
	w.pending = w.pending<<(n&63) | v
	w.count += n
	if w.count >= 32 {
		w.count -= 32
		w.full = binary.BigEndian.AppendUint32(w.full, uint32(w.pending>>(w.count&63)))
	}
}

func (w *writer) flag(set bool) {
	if set {
		w.bits(1, 1)
	} else {
		w.bits(0, 1)
	}
}

// golomb writes a small v in the exponential Golomb code of the given order.
func (w *writer) golomb(v int, order uint) {
	shifted := uint64(v) + 1<<order
	width := uint(bits.Len64(shifted))
	w.bits(0, width-1-order)
	w.bits(shifted, width)
}

func golombSize(v int, order uint) int { return 2*bits.Len(uint(v)+1<<order) - 1 - int(order) }

// wide writes any v as its width, then its bits after the leading 1.
func (w *writer) wide(v uint64) {
	width := bits.Len64(v)
	w.golomb(width, widthOrder)
	for i := width - 2; i >= 0; i-- {
		w.bits(v>>i&1, 1)
	}
}

func (w *writer) number(v int) { w.wide(uint64(v)) }

func numberSize(v int) int {
	width := bits.Len(uint(v))
	return golombSize(width, widthOrder) + max(width-1, 0)
}

// choice writes one of n options.
func (w *writer) choice(v, n int) { w.bits(choiceCode(v, n)) }

// choiceCode gives the truncated binary code of v among n options: the lowest
// take one bit fewer, so 100 options cost 6.7 bits and every code has a meaning.
func choiceCode(v, n int) (code uint64, size uint) {
	size = choiceWidth(n)
	short := 1<<size - n
	if v < short {
		return uint64(v), size - 1
	}
	return uint64(v + short), size
}

// choiceWidth is the size of the longest code among n options.
func choiceWidth(n int) uint { return uint(bits.Len(uint(max(n, 1) - 1))) }

// appendTo ends the writing, and appends a character for every six bits.
func (w *writer) appendTo(text []byte) []byte {
	end := len(text) + (len(w.full)*8+int(w.count)+bitsPerChar-1)/bitsPerChar
	w.bits(0, 32-w.count)
	return base64.RawURLEncoding.AppendEncode(text, w.full)[:end]
}

// reader takes bits from characters of the alphabet. After its first fault it
// gives only zeros, so callers check err once, and in any long loop.
type reader struct {
	text    string
	pending uint64
	count   uint
	err     error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		*r = reader{err: err}
	}
}

func (r *reader) left() int { return len(r.text)*bitsPerChar + int(r.count) }

// bits reads n bits, 32 at most.
func (r *reader) bits(n uint) uint64 {
	for r.count < n {
		if r.text == "" {
			r.fail(errMalformed)
			return 0
		}
		r.pending = r.pending<<bitsPerChar | uint64(digitValue[r.text[0]])
		r.text, r.count = r.text[1:], r.count+bitsPerChar
	}
	r.count -= n
	return r.pending >> r.count & (1<<n - 1)
}

func (r *reader) flag() bool { return r.bits(1) == 1 }

// golomb reads a value from 0 to most.
func (r *reader) golomb(order uint, most int) int {
	width := order
	for !r.flag() {
		width++
		if width > 30 {
			r.fail(errMalformed)
			return 0
		}
	}
	return r.atMost(1<<width+r.bits(width)-1<<order, most)
}

func (r *reader) wide() uint64 {
	width := r.golomb(widthOrder, 64)
	v := uint64(min(width, 1))
	for range width - 1 {
		v = v<<1 | r.bits(1)
	}
	return v
}

// number reads a value from 0 to most.
func (r *reader) number(most int) int { return r.atMost(r.wide(), most) }

func (r *reader) atMost(v uint64, most int) int {
	if most < 0 || v > uint64(most) {
		r.fail(errMalformed)
	}
	if r.err != nil {
		return 0
	}
	return int(v)
}

// choice reads one of n options.
func (r *reader) choice(n int) int {
	if n <= 1 {
		return 0
	}
	size := choiceWidth(n)
	short := 1<<size - n
	v := int(r.bits(size - 1))
	if v < short {
		return v
	}
	return v<<1 + int(r.bits(1)) - short
}

// padding reads the rest of the last character, which must be all there is.
func (r *reader) padding() {
	if r.text != "" || r.bits(r.count) != 0 {
		r.fail(errMalformed)
	}
}
