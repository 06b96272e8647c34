package convert

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlcodec/urlcodec/codec/finding"
	"github.com/urlcodec/urlcodec/codec/internal/chunked"
	"github.com/urlcodec/urlcodec/codec/internal/coder"
	"github.com/urlcodec/urlcodec/codec/internal/escaped"
	"github.com/urlcodec/urlcodec/codec/internal/job"
	"github.com/urlcodec/urlcodec/codec/internal/note"
	"github.com/urlcodec/urlcodec/codec/internal/pipe"
	"github.com/urlcodec/urlcodec/codec/internal/swar"
	"github.com/urlcodec/urlcodec/codec/lang"
	"github.com/urlcodec/urlcodec/codec/op"
)

var (
	guessed = note.Kind{Code: finding.LegacyCharset, Severity: finding.Info, Text: lang.Text{
		EN: "These bytes are not UTF-8 text. They were read as {1}, which fits best.",
		HI: "ये बाइट UTF-8 टेक्स्ट नहीं हैं। इन्हें {1} में पढ़ा गया, जो सबसे ठीक बैठता है।"}}
	closeCall = note.Kind{Code: finding.LegacyCharset, Severity: finding.Info, Text: lang.Text{
		EN: "These bytes were read as {1}, but it is a close call: {2} gives “{3}”.",
		HI: "इन बाइट को {1} में पढ़ा गया, पर यह पक्का नहीं है: {2} में “{3}” बनता है।"}}
	reallyUTF8 = note.Kind{Code: finding.Mojibake, Severity: finding.Warning, Text: lang.Text{
		EN: "These bytes look like UTF-8, so reading them as {1} probably garbles them.",
		HI: "ये बाइट UTF-8 लगते हैं, इसलिए {1} में पढ़ने से टेक्स्ट शायद बिगड़ रहा है।"}}

	keepBroken = lang.Text{EN: "Keep the broken parts as typed", HI: "टूटे हिस्से वैसे ही रहने दें"}
	showBytes  = lang.Text{EN: "Show the bytes", HI: "बाइट दिखाएँ"}
)

// charsetChoice is the charset that a job reads: the one asked for, or the one guessed.
type charsetChoice struct {
	job      *job.Job
	name     string // "auto" until it is decided
	readings []coder.Reading
}

func newCharsetChoice(j *job.Job) *charsetChoice {
	j.Partial, j.Binary = true, j.String("charset") == "bytes"
	return &charsetChoice{job: j, name: j.String("charset")}
}

func (c *charsetChoice) current() string {
	if c.name == "auto" { // only ASCII passes the gate before then
		return "utf-8"
	}
	return c.name
}

// sampler shows the gate the bytes behind its source.
type sampler struct {
	// first returns where the first byte that could tell charsets apart is spelled, or -1.
	first func(b []byte) int
	bytes func(b []byte) []byte
}

// telling reports whether plain ASCII text would not have c.
func telling(c byte) bool { return c >= utf8.RuneSelf || c < ' ' && c != '\n' && c != '\r' }

var plainSample = sampler{
	first: func(b []byte) int {
		for i, c := range b {
			if telling(c) {
				return i
			}
		}
		return -1
	},
	bytes: func(b []byte) []byte { return b },
}

func escapedSample(j *job.Job) sampler {
	return sampler{
		first: func(b []byte) int {
			for i, c := range b {
				if c == '%' && i+2 < len(b) {
					v := escaped.Read(string(b[i:i+3]), false).Text[0]
					if telling(v) || j.Int("repeat") != 1 && string(b[i+1:i+3]) == "25" {
						return i
					}
				} else if c == 0x1B || j.Raw && telling(c) {
					return i
				}
			}
			return -1
		},
		bytes: func(b []byte) []byte { return unescapeSample(j, string(b)) },
	}
}

// unescapeSample returns the bytes that the rounds of a job will read in its charset.
func unescapeSample(j *job.Job, s string) []byte {
	if !j.Raw && !swar.ASCII(s) { // literal text is not in the charset
		s = strings.Map(func(r rune) rune {
			if r >= utf8.RuneSelf {
				return ' '
			}
			return r
		}, s)
	}
	if j.Bool("join") {
		s = strings.NewReplacer("\r", "", "\n", "").Replace(s)
	}
	s = escaped.Read(s, false).Text
	for round := 1; (round < j.Int("repeat") || j.String("repeat") == "auto" && round < mostRounds) && escaped.Has(s); round++ {
		s = escaped.Read(s, false).Text
	}
	return []byte(s)
}

// gate returns the stage that holds text back until "auto" is decided, or nil if nothing is to decide.
func (c *charsetChoice) gate(sample sampler) pipe.Stage {
	if c.name != "auto" {
		return nil
	}
	passed := 0
	return pipe.Func(func(dst *pipe.Buffer, src pipe.Buffer, atEOF bool) int {
		n := len(src.B)
		if c.name == "auto" {
			n = c.decide(sample, src.B, passed, atEOF)
		}
		dst.Copy(&src, 0, n)
		passed += n
		return n
	})
}

// decide looks at the Window from the first telling byte, and returns how much of b may pass.
// The ASCII before that byte belongs to the sample if the text starts with it, as in UTF-16.
func (c *charsetChoice) decide(sample sampler, b []byte, passed int, atEOF bool) int {
	if !atEOF && passed+len(b) < 2*pipe.Window {
		return 0
	}
	first := sample.first(b)
	switch {
	case first < 0:
		return settled(b, atEOF)
	case !atEOF && len(b)-first <= pipe.Window:
		return 0
	}
	from, to := first, min(first+pipe.Window, len(b))
	if passed+first < pipe.Window {
		from = 0
	}
	complete := to == len(b)
	bytes := sample.bytes(b[from : from+settled(b[from:to], complete)])
	c.name, c.readings = "utf-8", c.job.Library.Rank(bytes, complete)
	switch best := c.readings[0].Charset; {
	case best == "utf-8" && !utf8.Valid(bytes), !DamagedUTF8(bytes):
		c.name = best
	default:
		c.readings = nil
	}
	return len(b)
}

// DamagedUTF8 reports whether b is not valid but plainly meant as UTF-8, so that no other charset will help.
func DamagedUTF8(b []byte) bool {
	if whole := b[:chunked.WholeRunes(b)]; len(whole) < len(b) && utf8.Valid(whole) && len(whole)-utf8.RuneCount(whole) >= 2 {
		return true // only cut off
	}
	good, bad := 0, 0
	for len(b) > 0 {
		r, size := utf8.DecodeRune(b)
		if good, b = good+size-1, b[size:]; r == utf8.RuneError && size == 1 {
			bad++
		}
	}
	return bad > 0 && good >= 4*bad
}

// finish lists the readings, and gives invalid bytes their fix. sample returns the first bytes of the input.
func (c *charsetChoice) finish(convert func(*job.Job) job.Conversion, sample func() []byte) {
	j := c.job
	if j.String("charset") == "auto" {
		c.announce(convert)
	}
	if !slices.ContainsFunc(j.Notes.Notes(), Unexplained) {
		if name := c.current(); name != "utf-8" && name != "bytes" && !strings.HasPrefix(name, "utf-16") {
			if b := sample(); utf8.Valid(b) && len(b)-utf8.RuneCount(b) >= 4 {
				j.Add(reallyUTF8.Whole(name).Option(useUTF8, "charset", "utf-8"))
			}
		}
		return
	}
	if fix := c.mend(convert, sample()); fix != nil {
		for _, n := range j.Notes.Notes() {
			if n.Code == finding.InvalidBytes && (n.Fix == nil || fix.Options["charset"] != nil) {
				n.Fix = new(*fix)
			}
		}
	}
}

// Unexplained reports whether a note is about invalid bytes that are not simply a cut-off character.
func Unexplained(n *note.Note) bool { return n.Code == finding.InvalidBytes && n.Fix == nil }

func (c *charsetChoice) announce(convert func(*job.Job) job.Conversion) {
	j := c.job
	if c.readings == nil {
		c.readings = []coder.Reading{{Charset: "utf-8", Confidence: 1}}
	}
	j.Data.Charsets = previews(j, convert, c.readings)
	switch list := j.Data.Charsets; {
	case c.current() == "utf-8":
	case op.CloseCall(list):
		n := closeCall.Whole(c.name, list[1].Name, note.Quote(list[1].Preview))
		j.Add(n.Option(readAs.With(list[1].Name), "charset", list[1].Name))
	default:
		j.Add(guessed.Whole(c.name))
	}
}

// mend returns the fix for bytes that the charset cannot read.
func (c *charsetChoice) mend(convert func(*job.Job) job.Conversion, sample []byte) *note.Fix {
	j, name := c.job, c.current()
	option := func(label lang.Text, option string, value any) *note.Fix {
		return &note.Fix{Label: label, Options: map[string]any{option: value}}
	}
	scrap := j.String("mode") == "" && len(sample) < 4 // Base64 of so few bytes is hardly text
	if j.Library != nil && !DamagedUTF8(sample) && !scrap {
		readings := j.Library.Rank(sample, j.Complete && len(j.Input) <= 4*pipe.Window)
		if best := readings[0]; best.Charset != name && !Binary(best.Text) {
			j.Data.Charsets = previews(j, convert, readings)
			return option(readAs.With(best.Charset), "charset", best.Charset)
		}
	}
	if j.String("mode") == "" || Binary(string(sample)) {
		return option(showBytes, "charset", "bytes")
	}
	if j.Bool("lenient") {
		return nil
	}
	return option(keepBroken, "lenient", true)
}

// Binary reports whether s has control characters that no text has.
func Binary(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r < '\t' || '\r' < r && r < ' ' && r != 0x1B })
}

// previews runs the start of the job again in each of the likeliest charsets.
func previews(j *job.Job, convert func(*job.Job) job.Conversion, readings []coder.Reading) (list []op.Reading) {
	const most, enough, characters = 8, 4 << 10, 100
	for _, r := range readings[:min(len(readings), most)] {
		trial := &job.Job{Raw: j.Raw, Options: maps.Clone(j.Options), Library: j.Library}
		trial.Options["charset"] = r.Charset
		text := pipe.Run(convert(trial).Stage, note.Clip(j.Input, enough))
		list = append(list, op.Reading{Name: r.Charset, Preview: note.Head(text, characters), Confidence: r.Confidence})
	}
	return list
}
