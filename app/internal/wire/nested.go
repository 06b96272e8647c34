package wire

import (
	"github.com/urlcodec/urlcodec/codec/op"
	"github.com/urlcodec/urlcodec/codec/weburl"
)

// Nested follows steps into a URL. It returns "" if one leads nowhere.
func Nested(text string, steps []op.Step) string {
	for _, step := range steps {
		u := weburl.Split(text)
		query := u.Query
		if text = ""; step.In == "fragment" {
			query = u.FragmentQuery()
		}
		for p := range query.Params() {
			if p.Name() == step.Key {
				if step.Index--; step.Index == -1 {
					text = p.Text()
				}
			}
		}
	}
	return text
}
