module github.com/urlcodec/urlcodec

go 1.26.8

require (
	golang.org/x/net v0.65.0
	golang.org/x/term v0.49.0
	golang.org/x/text v0.45.0
)

require golang.org/x/sys v0.51.0 // indirect
