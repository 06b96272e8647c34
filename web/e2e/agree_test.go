//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/urlcodec/urlcodec/codec"
	"github.com/urlcodec/urlcodec/codec/charset/label"
	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/op"
	"github.com/urlcodec/urlcodec/codec/percent"
)

func TestModesAgreeWithTheBrowsersFunctions(t *testing.T) {
	b, random := newTab(t), rand.New(rand.NewPCG(1, 2))
	texts := make([]string, 500)
	for i := range texts {
		for range random.IntN(30) {
			texts[i] += string(rune(random.IntN([]int{0x80, 0x80, 0xA00, 0x110000}[random.IntN(4)])))
		}
	}
	theirs := eval[[]map[string]string](b, `JSON.parse(%q).map(s => ({component: encodeURIComponent(s), uri: encodeURI(s), "js-escape": escape(s),
		form: new URLSearchParams([["", s]]).toString().slice(1), decodeURI: decodeURI(encodeURIComponent(s))}))`, string(must(json.Marshal(texts))))
	for i, text := range texts {
		for mode, want := range theirs[i] {
			req := op.Request{Op: "encode", Input: text, Options: op.Options{"mode": mode}}
			if mode == "decodeURI" {
				req = op.Request{Op: "decode", Input: theirs[i]["component"], Options: op.Options{"mode": "uri"}}
			}
			equal(t, mode, codec.Run(req).Output, want)
		}
	}
}

// TestDecodingAgreesWithTextDecoder compares random bytes, most of them invalid: the same
// characters must come out, and a fault wherever the browser writes U+FFFD.
func TestDecodingAgreesWithTextDecoder(t *testing.T) {
	b, random := newTab(t), rand.New(rand.NewPCG(3, 4))
	pieces := []string{"\x1B$B", "\x1B(B", "\x1B(J", "\x1B(I", "\x1B", "\x8E", "\x8F", "\x81\x30", "\xD8", "\xDC", "0", "a"}
	for _, c := range label.All() {
		if c.Name == "us-ascii" || c.Name == "iso-8859-1" || c.Name == "replacement" { // the browser means others by these, or has none
			continue
		}
		samples := make([][]byte, 1500)
		for i := range samples {
			for range 1 + random.IntN(6) {
				if samples[i] = append(samples[i], byte(random.IntN(256))); random.IntN(3) == 0 {
					samples[i] = append(samples[i], pieces[random.IntN(len(pieces))]...)
				}
			}
		}
		theirs := eval[[]string](b, "JSON.parse(%q).map(s => new TextDecoder(%q, {ignoreBOM: true}).decode(Uint8Array.from(atob(s), c => c.charCodeAt(0))))",
			string(must(json.Marshal(samples))), c.Name)
		faults := regexp.MustCompile("\uFFFD+") // neighbouring faults are one finding
		for i, sample := range samples {
			if departs := departures[c.Name]; departs != nil && departs.MatchString(fmt.Sprintf("% X", sample)) {
				continue
			}
			if got, want := faults.ReplaceAllString(replacing(c.Name, sample), "\uFFFD"), faults.ReplaceAllString(theirs[i], "\uFFFD"); got != want {
				t.Errorf("%s % X: got %+q, the browser gives %+q", c.Name, sample, got, want)
			}
		}
	}
}

// departures matches the bytes on which Chromium 156 departs from the standard, which we follow.
var departures = map[string]*regexp.Regexp{
	// After a broken JIS X 0212 character, it reads the next character in that table too.
	"euc-jp": regexp.MustCompile(`8F (A[^0]|[B-E].|F[^F]) ([0-9].|A0|FF)`),
	// It forgets the error of an invalid byte that ends a broken escape sequence.
	"iso-2022-jp": regexp.MustCompile(`1B 2[48] ([89A-F].|0[EF])`),
}

// replacing decodes bytes, and puts U+FFFD in the place of each finding.
func replacing(charset string, b []byte) string {
	input := percent.All.EncodeString(string(b))
	r := codec.Run(op.Request{Op: "decode", Input: input, Options: op.Options{"charset": charset, "lenient": true}})
	done, rest := "", r.Output
	for _, f := range r.Findings {
		if f.Code == finding.InvalidBytes {
			before, after, _ := strings.Cut(rest, input[f.Start:f.End])
			done, rest = done+before+"\uFFFD", after
		}
	}
	return done + rest
}
