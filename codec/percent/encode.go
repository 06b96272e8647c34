package percent

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"github.com/urlcodec/urlcodec/codec/internal/chunked"
)

// AppendEncode appends the encoding of src to dst and returns the extended buffer.
func (e *Encoding) AppendEncode(dst, src []byte) []byte {
	for e.keepEscapes {
		i := IndexEscape(src)
		if i < 0 {
			break
		}
		dst = append(e.appendText(dst, src[:i]), src[i:i+3]...)
		src = src[i+3:]
	}
	return e.appendText(dst, src)
}

// EncodeString returns the encoding of s.
func (e *Encoding) EncodeString(s string) string {
	return string(e.AppendEncode(nil, []byte(s)))
}

// NewEncoder returns a transformer that encodes a stream.
func (e *Encoding) NewEncoder() transform.Transformer {
	return chunked.New(func() chunked.Func {
		return func(dst, src []byte, _ int, atEOF bool) ([]byte, int, error) {
			if !atEOF {
				src = src[:e.whole(src)]
			}
			return e.AppendEncode(dst, src), len(src), nil
		}
	})
}

// whole returns the length of src without a last escape or character that may go on.
func (e *Encoding) whole(src []byte) int {
	for i := len(src) - 1; i >= max(0, len(src)-3); i-- {
		if e.keepEscapes && src[i] == '%' && len(src)-i < 3 || e.utf16 && !utf8.FullRune(src[i:]) {
			return i
		}
	}
	return len(src)
}

func (e *Encoding) appendText(dst, src []byte) []byte {
	if e.utf16 {
		return e.appendCodeUnits(dst, src)
	}
	dst, src = e.appendBlocks(dst, src)
	for len(src) > 0 {
		if uint(cap(dst)-len(dst)) < e.table[src[0]].length() {
			dst, src = e.appendBlocks(slices.Grow(dst, 2*len(src)+blockRoom), src)
			continue
		}
		dst, src = e.appendByte(dst, src[0]), src[1:]
	}
	return dst
}

func (e *Encoding) appendByte(dst []byte, c byte) []byte {
	s := e.table[c]
	if s.length() == 1 {
		return append(dst, byte(s))
	}
	return append(dst, byte(s), byte(s>>8), byte(s>>16))
}

// blockRoom is the most that encoding eight bytes touches.
const blockRoom = 32

// appendBlocks encodes eight bytes at a time while dst has room, and returns what is left
// of src. Each store spills up to three bytes, so three bytes of src are always left to
// overwrite them: nothing past the final length is disturbed.
func (e *Encoding) appendBlocks(dst, src []byte) (out, rest []byte) {
	t, le := &e.table, binary.LittleEndian
	i, j := 0, len(dst)
	dst = dst[:cap(dst)]
	for i+8+3 <= len(src) && j+blockRoom <= len(dst) {
		in, to := (*[8]byte)(src[i:i+8]), (*[blockRoom]byte)(dst[j:j+blockRoom])
		i += 8
		a, b, c, d, f, g, h, k := t[in[0]], t[in[1]], t[in[2]], t[in[3]], t[in[4]], t[in[5]], t[in[6]], t[in[7]]
		if (a|b|c|d|f|g|h|k)&changed == 0 {
			le.PutUint64(to[:], le.Uint64(in[:]))
			j += 8
			continue
		}
		le.PutUint32(to[:], uint32(a))
		n := put(to, a.length(), b)
		n = put(to, n, c)
		n = put(to, n, d)
		n = put(to, n, f)
		n = put(to, n, g)
		n = put(to, n, h)
		j += int(put(to, n, k))
	}
	return dst[:j], src[i:]
}

func put(to *[blockRoom]byte, at uint, s spelling) uint {
	binary.LittleEndian.PutUint32(to[at:at+4], uint32(s))
	return at + s.length()
}

// appendCodeUnits is ECMAScript's escape (§B.2.1.1). A byte that is not UTF-8 is escaped as it is.
func (e *Encoding) appendCodeUnits(dst, src []byte) []byte {
	for len(src) > 0 {
		r, size := utf8.DecodeRune(src)
		switch {
		case size == 1:
			dst = e.appendByte(dst, src[0])
		case r <= 0xFF:
			dst = e.appendByte(dst, byte(r))
		default:
			var pair [2]uint16
			for _, u := range utf16.AppendRune(pair[:0], r) {
				dst = append(dst, '%', 'u', e.digits[u>>12], e.digits[u>>8&15], e.digits[u>>4&15], e.digits[u&15])
			}
		}
		src = src[size:]
	}
	return dst
}

// IndexEscape returns the index of the first valid %XX in b, or -1.
func IndexEscape(b []byte) int {
	for at := 0; ; at++ {
		i := bytes.IndexByte(b[at:], '%')
		if i < 0 {
			return -1
		}
		at += i
		if _, ok := Unescape(b[at:]); ok {
			return at
		}
	}
}
