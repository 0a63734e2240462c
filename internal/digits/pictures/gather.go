package pictures

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/job"
	"glassnet/internal/words"
)

// Gathering turns pictures into a table that [digits.Read] takes, which is far quicker to open again than they are.
// A picture's class is the name of its folder. Those under a folder such as "test" are for testing.
type Gathering struct {
	files []labelled
	next  int
	table []byte
	rows  int
	// skipped counts the pictures that are left out, and firstSkip says why the first one was.
	skipped   int
	firstSkip error
}

var _ job.Job = (*Gathering)(nil)

type labelled struct {
	File
	class   string
	heldOut bool
	// place is how far through its class the picture comes, from 0 to 1.
	place float64
}

// Gather begins, unless the folders do not make a set.
func Gather(files []File) (*Gathering, error) {
	if len(files) > data.MaxPoints {
		return nil, words.Errorf("digits.too-many", data.MaxPoints)
	}
	g := &Gathering{table: []byte("label,set" + strings.Repeat(",pixel", data.ImagePixels) + "\n")}
	byClass := map[string][]labelled{}
	for _, file := range files {
		folders := strings.Split(file.Path, "/")
		folders = folders[:len(folders)-1]
		if len(folders) == 0 {
			g.skip(file, words.Errorf("pictures.no-class"))
			continue
		}
		class := folders[len(folders)-1]
		heldOut := slices.ContainsFunc(folders[:len(folders)-1], digits.NamesTestPart)
		byClass[class] = append(byClass[class], labelled{File: file, class: class, heldOut: heldOut})
	}
	if len(byClass) < 2 || len(byClass) > data.MaxClasses {
		return nil, words.Errorf("pictures.classes", data.MaxClasses, len(byClass))
	}
	// The classes take turns, so that the first images, and the last, have some of each.
	for _, class := range byClass {
		for i, file := range class {
			file.place = (float64(i) + 0.5) / float64(len(class))
			g.files = append(g.files, file)
		}
	}
	slices.SortFunc(g.files, func(a, b labelled) int { return cmp.Or(cmp.Compare(a.place, b.place), cmp.Compare(a.Path, b.Path)) })
	return g, nil
}

func (g *Gathering) skip(file File, why error) {
	if g.skipped == 0 {
		g.firstSkip = words.Errorf("files.refused", file.Path, why)
	}
	g.skipped++
}

// Advance reads more pictures, and reports whether that was the last.
func (g *Gathering) Advance(budget time.Duration) (done bool) { return job.Repeat(budget, g.step) }

// Progress returns the share of the pictures that is read.
func (g *Gathering) Progress() float32 { return float32(g.next) / float32(max(len(g.files), 1)) }

// Cancel forgets the pictures.
func (g *Gathering) Cancel() { *g = Gathering{} }

func (g *Gathering) step() (done bool) {
	if g.next == len(g.files) || len(g.table) > data.MaxFileBytes {
		return true
	}
	file := g.files[g.next]
	g.next++
	picture, err := file.Decode()
	if err != nil {
		g.skip(file.File, err)
		return false
	}
	part := "train"
	if file.heldOut {
		part = "test"
	}
	g.table = append(g.table, `"`+strings.Map(plainLetter, file.class)+`",`+part...)
	for _, pixel := range digits.FromSetPicture(picture) {
		g.table = strconv.AppendUint(append(g.table, ','), uint64(pixel), 10)
	}
	g.table = append(g.table, '\n')
	g.rows++
	return false
}

// plainLetter keeps a folder's name within its cell.
func plainLetter(letter rune) rune {
	if letter == '"' || letter < ' ' {
		return '_'
	}
	return letter
}

// Table returns what has been gathered, with a warning if any pictures are left out. It fails where all are.
func (g *Gathering) Table() (table []byte, warnings []error, err error) {
	if g.rows == 0 {
		return nil, nil, g.firstSkip
	}
	if g.skipped > 0 {
		warnings = append(warnings, words.Errorf("pictures.skipped", g.skipped, g.firstSkip))
	}
	return g.table, warnings, nil
}
