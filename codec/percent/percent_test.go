package percent_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/transform"
	"pgregory.net/rapid"

	"github.com/urlcodec/urlcodec/codec/internal/testkit"
	"github.com/urlcodec/urlcodec/codec/percent"
)

func TestModes(t *testing.T) {
	const text = "a !*'(~/+:@&%é"
	for want, e := range map[string]*percent.Encoding{
		"a%20!*'(~%2F%2B%3A%40%26%25%C3%A9":         percent.Component,
		"a%20!*'(~/+:@&%25%C3%A9":                   percent.URI,
		"a+%21*%27%28%7E%2F%2B%3A%40%26%25%C3%A9":   percent.Form,
		"a%20%21%2a%27%28~/%2b%3a%40%26%25%c3%a9":   percent.Path.Lower(),
		"a%20%21*%27%28%7E/+%3A@%26%25%E9":          percent.JSEscape,
		"a%20!*'(~%2F+%3A%40&%%C3%A9":               percent.WHATWGUserinfo,
		"%61 %21%2A%27%28~%2F%2B%3A%40%26%25%C3%A9": percent.RFC3986.Keep(" é").Escape("a"),
	} {
		if got := e.EncodeString(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAgreesWithNetURL(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		s := strings.Repeat(testkit.Text.Draw(t, "text"), 3)
		if got := percent.QuotePlus.EncodeString(s); got != url.QueryEscape(s) {
			t.Fatalf("QuotePlus gives %q", got)
		}
		if got := percent.Segment.EncodeString(s); got != url.PathEscape(s) {
			t.Fatalf("Segment gives %q", got)
		}
	})
}

func TestStreamsCutAnywhere(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		s := testkit.Encoded.Draw(t, "text")
		for _, e := range []*percent.Encoding{percent.Form, percent.URI.KeepEscapes(), percent.JSEscape.KeepEscapes()} {
			if got, err := testkit.Transform(t, e.NewEncoder(), s); got != e.EncodeString(s) || err != nil {
				t.Fatalf("encoded as %q, %v", got, err)
			}
		}
		want, wantErr := percent.AppendDecodeForm(nil, []byte(s))
		if got, err := testkit.Transform(t, percent.NewFormDecoder(), s); got != string(want) || !errors.Is(err, wantErr) {
			t.Fatalf("decoded as %q, %v; want %q, %v", got, err, want, wantErr)
		}
	})
}

func TestAppendNeedsOnlyTheRoomThatItUses(t *testing.T) {
	for name, text := range samples {
		plain := []byte(strings.Repeat(text, 9))
		encoded := percent.Component.AppendEncode(nil, plain)
		for _, step := range []struct {
			want   []byte
			append func([]byte) []byte
		}{
			{encoded, func(b []byte) []byte { return percent.Component.AppendEncode(b, plain) }},
			{plain, func(b []byte) []byte { b, _ = percent.AppendDecode(b, encoded); return b }},
		} {
			exact := make([]byte, 0, len(step.want))
			if n := testing.AllocsPerRun(5, func() { step.append(exact) }); n != 0 {
				t.Errorf("%s: %v allocations", name, n)
			}
			roomy := bytes.Repeat([]byte{0xFF}, len(step.want)+64)
			if step.append(roomy[:0]); !bytes.Equal(bytes.TrimRight(roomy, "\xFF"), step.want) {
				t.Errorf("%s: the buffer is %q", name, roomy)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(strings.Repeat("%E0%A4%A8 plain text+", 4)+"%E0%A4%A", 0)
	f.Fuzz(func(t *testing.T, s string, room int) {
		want, wantErr := url.QueryUnescape(s)
		got, err := percent.AppendDecodeForm(make([]byte, 0, uint(room)%200), []byte(s))
		if at, broken := errors.AsType[percent.EscapeError](err); broken != (wantErr != nil) || broken && s[at] != '%' || !broken && string(got) != want {
			t.Fatalf("got %q, %v; net/url gives %q, %v", got, err, want, wantErr)
		}
	})
}

var samples = map[string]string{
	"Hindi": "भारत एक विशाल देश है, जहाँ कई भाषाएँ बोली जाती हैं। ",
	"URLs":  "https://shop.example.com/search/results?q=green tea&page=2&sort=price_asc&ref=home#top ",
	"ASCII": "The_quick-brown.fox_jumps-over.the_lazy-dog.0123456789",
}

// BenchmarkBesideNetURL gives both the same megabyte. net/url allocates its result, and
// returns text that needs no change without copying it; the Append functions always copy.
func BenchmarkBesideNetURL(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		plain := strings.Repeat(samples[name], 1<<20/len(samples[name]))
		encoded := percent.RFC3986.EncodeString(plain)
		plainBytes, encodedBytes, buf := []byte(plain), []byte(encoded), make([]byte, 0, len(encoded))
		race := func(what string, ours, theirs func()) {
			b.Run(name+"/"+what, func(b *testing.B) {
				var times [2][]float64
				for b.Loop() { // in turn, so that a busy machine slows both alike
					for i, f := range []func(){ours, theirs} {
						start := time.Now()
						f()
						times[i] = append(times[i], 1000*time.Since(start).Seconds())
					}
				}
				median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2] }
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(median(0), "ours-ms")
				b.ReportMetric(median(1), "theirs-ms")
				b.ReportMetric(median(1)/median(0), "times-as-fast")
			})
		}
		race("encode", func() { buf = percent.QuotePlus.AppendEncode(buf[:0], plainBytes) }, func() { _ = url.QueryEscape(plain) })
		race("decode", func() { buf, _ = percent.AppendDecode(buf[:0], encodedBytes) }, func() { _, _ = url.PathUnescape(encoded) })
	}
}

func Example() {
	fmt.Println(percent.Component.EncodeString("दाल & rice"))
	fmt.Println(percent.DecodeString("50% off"))
	// Output:
	// %E0%A4%A6%E0%A4%BE%E0%A4%B2%20%26%20rice
	// 50 percent: % without two hex digits at byte 2
}

func ExampleEncoding_NewEncoder() {
	r := transform.NewReader(strings.NewReader("a b/c"), percent.Form.Keep("/").NewEncoder())
	if _, err := io.Copy(os.Stdout, r); err != nil {
		log.Fatal(err)
	}
	// Output: a+b/c
}
