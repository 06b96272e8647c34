package b64_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/urlcodec/urlcodec/codec/b64"
	"github.com/urlcodec/urlcodec/codec/internal/testkit"
)

func TestFaults(t *testing.T) {
	for input, want := range map[string]b64.Error{
		"YW*j":     {Offset: 2, Cause: b64.BadCharacter},
		"a+b-":     {Offset: 3, Cause: b64.OtherAlphabet},
		"YQ=":      {Offset: 2, Cause: b64.BadPadding},
		"YQ==YQ==": {Offset: 2, Cause: b64.BadPadding},
		"YWJjZ \n": {Offset: 4, Cause: b64.CutOff},
	} {
		_, err := b64.AppendDecode(nil, []byte(input), b64.Auto)
		if got, ok := errors.AsType[*b64.Error](err); !ok || *got != want {
			t.Errorf("%q: got %v, want %v", input, err, &want)
		}
	}
}

func TestStreamsRoundTrip(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		s, alphabet := string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")), b64.Alphabet(rapid.IntRange(0, 2).Draw(t, "alphabet"))
		encoded, _ := testkit.Transform(t, b64.NewEncoder(alphabet, rapid.Bool().Draw(t, "padding")), s)
		if got, err := testkit.Transform(t, b64.NewDecoder(b64.Auto), encoded); got != s || err != nil {
			t.Fatalf("%q decodes to %q, %v", encoded, got, err)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add("4KSo\r\nYQ==")
	f.Fuzz(func(t *testing.T, s string) {
		got, err := b64.AppendDecode(nil, []byte(s), b64.Standard)
		bare, encoding := strings.NewReplacer(" ", "", "\t", "", "\f", "", "\r", "", "\n", "").Replace(s), base64.RawStdEncoding
		if len(bare)%4 == 0 {
			encoding = base64.StdEncoding
		}
		if want, wantErr := encoding.DecodeString(bare); (err == nil) != (wantErr == nil) || err == nil && !bytes.Equal(got, want) {
			t.Fatalf("got %q, %v; encoding/base64 gives %q, %v", got, err, want, wantErr)
		}
	})
}

func ExampleAppendDecode() {
	text, _ := b64.AppendDecode(nil, []byte("b2s_ Pj4"), b64.Auto)
	_, err := b64.AppendDecode(nil, []byte("YWJj*ZA"), b64.Auto)
	fmt.Printf("%s\n%v\n", text, err)
	// Output:
	// ok?>>
	// b64: bad character at byte 4
}
