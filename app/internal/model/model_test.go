package model_test

import (
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/urlcodec/urlcodec/app/internal/model"
	"github.com/urlcodec/urlcodec/app/internal/wire"
	"github.com/urlcodec/urlcodec/app/internal/work"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

// bench is a browser whose worker answers when it is told to, and whose files are strings.
type bench struct {
	*model.Model
	worker work.Worker
	queue  map[wire.Kind]func()
}

func newBench(fragment string) *bench {
	b := &bench{queue: map[wire.Kind]func(){}}
	b.worker.Host, b.Model = files{}, model.New(env{bench: b}, lang.EN)
	b.SetFragment(fragment)
	return b
}

type env struct {
	model.Env // what no test uses
	bench     *bench
}

func (env) Changed()                           {}
func (env) Select(int, int)                    {}
func (env) NewFile(content string) any         { return content }
func (env) After(time.Duration, func()) func() { return func() {} }
func (e env) Cancel(kind wire.Kind)            { delete(e.bench.queue, kind) }
func (e env) Send(t wire.Task, done func(wire.Reply)) {
	e.bench.queue[t.Kind] = func() { done(e.bench.worker.Do(t)) }
}

type files struct{}

func (files) Progress(float64)            {}
func (files) Join(file any, b []byte) any { s, _ := file.(string); return s + string(b) }
func (files) Open(file any) (io.Reader, int64) {
	s, _ := file.(string)
	return strings.NewReader(s), int64(len(s))
}

// settle lets the worker answer until nothing is asked any more.
func (b *bench) settle() *bench {
	for len(b.queue) > 0 {
		kind := slices.Min(slices.Collect(maps.Keys(b.queue)))
		answer := b.queue[kind]
		delete(b.queue, kind)
		answer()
	}
	return b
}

func (b *bench) paste(text string) *bench {
	b.Paste(0, len(b.Input.String()), text)
	return b.settle()
}

func TestSwapUndoesTheLastConversion(t *testing.T) {
	encode, _ := op.Lookup("encode")
	modes, _ := encode.Option("mode")
	settings := []string{"", "op=html-escape", "op=html-escape&style=hex", "op=base64-encode&url_safe=true&padding=false&wrap=8",
		"op=base64-encode&lines=true", "op=base64-encode&charset=utf-16le", "op=encode&charset=gb18030&mode=form", "op=encode&mode=uri&escape=/"}
	for _, mode := range modes.Values {
		settings = append(settings, "op=encode&mode="+mode.Name, "op=encode&wrap=7&mode="+mode.Name, "op=encode&lines=true&mode="+mode.Name)
	}
	characters := []rune("aZ4 %+&=?#/~<;\r\néन😀\uFEFF")
	random := rand.New(rand.NewPCG(1, 1))
	for _, fragment := range settings {
		for range 30 {
			text := "x"
			for range random.IntN(12) {
				text += string(characters[random.IntN(len(characters))])
			}
			if fragment == "" || strings.Contains(fragment, "whatwg") { // these read or leave escapes
				text = strings.ReplaceAll(text, "%", "")
			}
			b := newBench(fragment).paste(text)
			if b.Swap(); b.settle().Output.String() != text {
				t.Fatalf("%s: %q comes back as %q, with %s", fragment, text, b.Output.String(), b.Fragment())
			}
			if b.Swap(); fragment != "" && b.Fragment() != newBench(fragment).Fragment() {
				t.Fatalf("%s: a second Swap gives %s", fragment, b.Fragment())
			}
		}
	}
}

func TestSwapAfterDecodingWritesAsTheInputWasWritten(t *testing.T) {
	for _, c := range [][2]string{
		{"", "a+b%7E"}, {"", "https://a.example/a%20b?c=d"}, {"op=decode", "%e0%a4%a8"}, {"op=decode&charset=auto", "%83e%83X%83g"},
		{"op=decode&charset=bytes", "%FF%00"}, {"op=base64-decode", "b2s_Pj4"}, {"op=html-unescape", "&#xE9;"}, {"op=to-json&brackets=true", "a%5B%5D=1"},
		{"op=encode&from=hex", "FF"},
	} {
		b := newBench(c[0]).paste(c[1])
		if b.Swap(); b.settle().Output.Copied() != c[1] {
			t.Errorf("%s: %s comes back as %q, with %s", c[0], c[1], b.Output.String(), b.Fragment())
		}
	}
}

func TestEveryActionThatReplacesTheInputCanBeUndone(t *testing.T) {
	const text = "https://a.example/?a=1&amp;b=%2520"
	for name, action := range map[string]func(*bench){
		"Clear": (*bench).Clear, "Sample": (*bench).Sample, "Swap": (*bench).Swap, "FixAll": (*bench).FixAll,
		"Fix":    func(b *bench) { list, _ := b.Findings(); b.Fix(list[0].Fix) },
		"Open":   func(b *bench) { b.Open(model.File{Handle: "\x00"}) },
		"Change": func(b *bench) { b.Change("", op.Change{Do: "remove", Key: "a"}) },
	} {
		b := newBench("op=decode&plus=keep").paste(text)
		if action(b); b.settle().Input.String() == text {
			t.Errorf("%s did nothing", name)
		}
		if b.Undo(); b.settle().Input.String() != text || b.File != nil || b.Fragment() != "op=decode&plus=keep" {
			t.Errorf("after %s, Undo gives %q and %s", name, b.Input.String(), b.Fragment())
		}
	}
}

func TestTheFirstResultNeedsNoWorker(t *testing.T) {
	for input, want := range map[string]string{"a%20b": "a b", "a b": "a%20b", "&lt;": "<", "https://href.li/?https://a.example/": "https://a.example/", "%FF%41": "%FFA"} {
		b := newBench("")
		if b.Paste(0, 0, input); b.State == model.Working || b.Output.String() != want {
			t.Errorf("%s: %s, %q", input, b.State, b.Output.String())
		}
	}
}

func TestSettingsMayChangeWhileAFileOpens(t *testing.T) {
	b := newBench("")
	b.Open(model.File{Handle: "YQ=="})
	if b.SetOp("base64-decode"); b.settle().Output.String() != "a" {
		t.Errorf("the output is %q", b.Output.String())
	}
}

func TestAFileThatTurnsOutToBeBinaryFarIn(t *testing.T) {
	content := strings.Repeat("a", 9<<20) + "\xFF\x00"
	b := newBench("op=encode")
	b.Open(model.File{Handle: content, Size: int64(len(content))})
	if out, _ := b.settle().Spilled.Handle.(string); !b.File.Raw || out != content[:9<<20]+"%FF%00" {
		t.Errorf("the file is %+v, and its output has %d bytes", b.File.Raw, len(out))
	}
}

func FuzzFragment(f *testing.F) {
	f.Add("op=encode&safe=%26%3D&wrap=76&lang=hi&embed=1&other=x&100%")
	f.Fuzz(func(t *testing.T, fragment string) {
		first := newBench(fragment).Fragment()
		if again := newBench(first).Fragment(); again != first {
			t.Fatalf("%q gives %q, and that %q", fragment, first, again)
		}
	})
}
