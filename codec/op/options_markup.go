package op

import "github.com/urlcodec/urlcodec/codec/lang"

// The options of the HTML and Base64 operations.
var (
	style = Option{
		Name: "style", Default: "named", Common: true,
		Title: lang.Text{EN: "Style", HI: "शैली"},
		Help: lang.Text{
			EN: "How characters beyond ASCII are written.",
			HI: "ASCII से बाहर के वर्ण कैसे लिखे जाएँ।"},
		Values: []Value{
			{"named", lang.Text{EN: "Names (&eacute;)", HI: "नाम (&eacute;)"}},
			{"decimal", lang.Text{EN: "Decimal (&#233;)", HI: "दशमलव (&#233;)"}},
			{"hex", lang.Text{EN: "Hex (&#xE9;)", HI: "हेक्स (&#xE9;)"}},
		},
	}
	nonASCII = Option{
		Name: "non_ascii", Type: Bool, Default: true, Common: true,
		Title: lang.Text{EN: "Escape beyond ASCII", HI: "ASCII से बाहर के वर्ण भी"},
		Help: lang.Text{
			EN: "false escapes the five markup characters only, so Hindi stays readable.",
			HI: "false होने पर सिर्फ़ पाँच मार्कअप वर्ण एस्केप होते हैं और हिन्दी पढ़ने लायक रहती है।"},
	}
	context = Option{
		Name: "context", Default: "auto", Common: true,
		Title: lang.Text{EN: "Found in", HI: "कहाँ से लिया"},
		Help: lang.Text{
			EN: "In an attribute &copy=2 is no reference. auto uses that rule inside URLs.",
			HI: "एट्रिब्यूट में &copy=2 कोई संदर्भ नहीं है। auto यह नियम URL के भीतर लगाता है।"},
		Values: []Value{
			{"auto", lang.Text{EN: "Anywhere", HI: "कहीं से भी"}},
			{"text", lang.Text{EN: "Text", HI: "टेक्स्ट"}},
			{"attribute", lang.Text{EN: "An attribute", HI: "एट्रिब्यूट"}},
		},
	}
	urlSafe = Option{
		Name: "url_safe", Type: Bool, Default: false, Common: true,
		Title: lang.Text{EN: "URL-safe", HI: "URL के लिए सुरक्षित"},
		Help: lang.Text{
			EN: "Write - and _ in place of + and /.",
			HI: "+ और / की जगह - और _ लिखें।"},
	}
	padding = Option{
		Name: "padding", Type: Bool, Default: true,
		Title: lang.Text{EN: "Pad with =", HI: "= से भरें"},
		Help: lang.Text{
			EN: "Fill the last group of four with =.",
			HI: "चार वर्णों के आख़िरी समूह को = से भरें।"},
	}
	alphabet = Option{
		Name: "alphabet", Default: "auto",
		Title: lang.Text{EN: "Alphabet", HI: "वर्णमाला"},
		Help: lang.Text{
			EN: "auto reads either alphabet, but not a mixture.",
			HI: "auto दोनों में से कोई भी वर्णमाला पढ़ता है, पर मिली-जुली नहीं।"},
		Values: []Value{
			{"auto", lang.Text{EN: "Either", HI: "कोई भी"}},
			{"standard", lang.Text{EN: "Standard (+ /)", HI: "मानक (+ /)"}},
			{"url", lang.Text{EN: "URL-safe (- _)", HI: "URL वाली (- _)"}},
		},
	}
)
