//go:build js

// Command codec gives BenchmarkCodec the bare conversions, on buffers that JavaScript reads and writes in place.
package main

import (
	"syscall/js"
	"unsafe"

	"github.com/urlcodec/urlcodec/codec/entity"
	"github.com/urlcodec/urlcodec/codec/percent"
)

var in, out = make([]byte, 6<<20), make([]byte, 0, 18<<20)

func address(b []byte) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(b))) }

func main() {
	js.Global().Set("codecInput", address(in))
	js.Global().Set("codec", js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch src := in[:args[1].Int()]; args[0].String() {
		case "encode":
			out = percent.Component.AppendEncode(out[:0], src)
		case "decode":
			out, _ = percent.AppendDecode(out[:0], src) // the benchmark compares the results
		default:
			out = entity.AppendUnescape(out[:0], src, entity.Auto)
		}
		return []any{address(out), len(out)}
	}))
	select {}
}
