package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly binary format.
const (
	wasmHeader       = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	opI32Const       = 0x41
	opEnd            = 0x0b
)

var errUnknownLayout = errors.New("the WebAssembly program has a layout that is not known here")

// joinSegments rewrites a program's initial memory as one data segment. To skip
// runs of zeros, Go's linker writes up to 100,000 of them, and their addresses
// compress far worse than the zeros would: some 170 kB worse for the page.
// Memory starts as zeros, so the program sees the same bytes, but for what edit changes.
func joinSegments(program []byte, edit func(memory []byte) []byte) ([]byte, error) {
	in := &wasmReader{rest: program}
	out := slices.Clone(in.take(uint64(len(wasmHeader))))
	for len(in.rest) > 0 && !in.failed {
		id := in.number()
		body := in.take(in.number())
		if id == dataCountSection {
			return nil, errUnknownLayout // The code refers to segments by their numbers.
		}
		if id == dataSection {
			start, memory, err := initialMemory(body)
			if err != nil {
				return nil, err
			}
			memory = edit(memory)
			body = appendAddress([]byte{1, 0, opI32Const}, start)
			body = append(binary.AppendUvarint(append(body, opEnd), uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	if in.failed {
		return nil, errUnknownLayout
	}
	return out, nil
}

// initialMemory plays a data section, and returns memory from its lowest address on.
func initialMemory(section []byte) (start uint64, memory []byte, err error) {
	in := &wasmReader{rest: section}
	for i := range in.number() {
		in.expect(0) // Copied to memory 0 at the start.
		in.expect(opI32Const)
		address := in.number()
		in.expect(opEnd)
		data := in.take(in.number())
		if in.failed {
			return 0, nil, errUnknownLayout
		}
		if i == 0 || address < start {
			start = address
		}
		if missing := int(address) + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return start, memory[start:], nil
}

// appendAddress writes signed LEB128, in which the last byte's bit 6 is the sign.
func appendAddress(out []byte, address uint64) []byte {
	for ; address >= 0x40; address >>= 7 {
		out = append(out, byte(address)|0x80)
	}
	return append(out, byte(address))
}

type wasmReader struct {
	rest   []byte
	failed bool
}

// number reads LEB128. Addresses are signed, but never negative, and so read the same.
func (r *wasmReader) number() uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *wasmReader) expect(value uint64) {
	if r.number() != value {
		r.failed = true
	}
}

func (r *wasmReader) take(size uint64) []byte {
	if size > uint64(len(r.rest)) {
		r.failed = true
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}
