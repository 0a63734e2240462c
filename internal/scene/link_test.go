package scene

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"glassnet/internal/scene/fragment"
	"glassnet/internal/scene/weights"
)

const page = "https://example.org/net/"

func linkTo(t testing.TB, s *Scene) string {
	t.Helper()
	link, err := s.Link(page + "#old")
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestSettingsAloneMakeAShortLink(t *testing.T) {
	s := build(t, "data", "curve", "layers", "", "speed", "max")
	link := linkTo(t, s)
	if want := page + "#v=1&n=0&data=curve&layers=&activation=tanh&rate=0.1&batch=10&speed=max"; link != want {
		t.Errorf("got %s, want %s", link, want)
	}
	wantSame(t, open(t, link), s)
}

func TestLinksSurviveBeingPassedAround(t *testing.T) {
	for _, s := range []*Scene{open(t, sample(t)), build(t, "layers", "8,8"), build(t).WithNewWeights()} {
		link := linkTo(t, s)
		_, afterMark, _ := strings.Cut(link, "#")
		for _, spelling := range []string{
			link, afterMark, "#" + afterMark, " <" + link + ">.\n", "[this](" + link + "),", link + "。",
			strings.ReplaceAll(link, "&", "&amp;"), strings.ReplaceAll(link, ",", "%2C"),
		} {
			wantSame(t, open(t, spelling), s)
		}
	}
}

func TestEveryCutOfAPackedLinkIsNoticed(t *testing.T) {
	link := linkTo(t, open(t, sample(t)))
	for end := len(page + "#v"); end < len(link); end++ {
		_, _, err := ParseLink(link[:end])
		wantRefusal(t, err, "cut short")
	}
	_, _, err := ParseLink(link[:len(link)-30] + "AAAA" + link[len(link)-26:])
	wantRefusal(t, err, "damaged")
}

func TestHandEditsWin(t *testing.T) {
	s := open(t, sample(t))
	link := linkTo(t, s)
	edited := open(t, strings.NewReplacer("rate=0.003", "rate=0.5", "&theme=dark", "").Replace(link)+"&batch=3")
	wantSettings(t, edited, "rate", "0.5", "theme", "auto", "batch", "3")
	if !weights.Same(edited.Network, s.Network) || edited.Progress.Epoch != 12 {
		t.Error("weights that fit should stay")
	}
	edited = open(t, strings.Replace(link, "layers=2", "layers=5", 1))
	if edited.Network[0].Neurons() != 5 || edited.Progress.Begun() || edited.Data.Len() != 4 {
		t.Error("another shape should reset the weights, and keep the points")
	}
	wantSettings(t, open(t, strings.Replace(link, "data=points", "data=pinwheel", 1)), "data", "pinwheel", "output", "softmax")

	if _, warnings, err := ParseLink("#data=xor&utm_source=mail"); err != nil || len(warnings) != 1 {
		t.Errorf("an unknown key gave %v, %v", warnings, err)
	}
}

func TestLimitsOfALink(t *testing.T) {
	_, err := with(t, build(t).WithNewWeights(), "layers", "64,64,64,64,64,64,64,64").Link(page)
	wantRefusal(t, err, "64 KB", "file")
	_, _, err = ParseLink("#hide=" + strings.Repeat("a", MaxLinkBytes))
	wantRefusal(t, err, "64 KB")
	_, _, err = ParseLink("#pack=" + fragment.Pack(make([]byte, MaxUnpackedBytes+1)))
	wantRefusal(t, err, "4 MB")
	_, _, err = ParseLink("#v=2&n=0")
	wantRefusal(t, err, "version")
}

func TestPlaygroundLinks(t *testing.T) {
	wantSettings(t, open(t, "#dataset=gauss"), "data", "blobs", "output", "tanh", "layers", "4,2", "rate", "0.03", "test", "50",
		"noise", "0", "samples", "500", "scale", "none", "init", "uniform", "features", "x,y", "test-points", "false")
	s := open(t, "http://playground.tensorflow.org/#problem=regression&amp;regDataset=reg-gauss&amp;networkShape=&amp;"+
		"regularization=L1&regularizationRate=0.003&percTrainData=70&x=false&sinY=true&xTimesY=true&seed=0.5&initZero=true&"+
		"cosX=true&goalTrainLossFirst=1&noise=15&dataset_hide=true&noise_hide=false&playButton_hide=true&theme=dark&discretize=true;")
	wantSettings(t, s, "data", "bumps", "output", "linear", "samples", "1200", "layers", "", "penalty", "l1", "penalty-rate", "0.003",
		"test", "30", "features", "y,xy,siny", "init", "zero", "noise", "15", "hide", "data,play", "theme", "dark", "hard-regions", "true")
	if s.Settings.Seed == open(t, "#x=true&seed=0.6").Settings.Seed {
		t.Error("two seeds hash alike")
	}
	for _, field := range []string{
		"networkShape=abc", "networkShape=1000,1000", "batchSize=0", "learningRate=abc", "percTrainData=0",
		"dataset=moons", "problem=ranking", "sinX=perhaps", "y=false&x=false",
	} {
		key, _, _ := strings.Cut(field, "=")
		_, _, err := ParseLink(page + "#" + field)
		wantRefusal(t, err, key)
	}
}

func FuzzLink(f *testing.F) {
	f.Add(linkTo(f, open(f, sample(f))))
	f.Add("#data=spiral&layers=8,8&preset=classic&window=0,1,2")
	f.Add("#dataset=xor&networkShape=4,2&noise_hide=true&seed=0.1&percTrainData=30")
	f.Fuzz(func(t *testing.T, link string) { checkOpened(t, "#"+link) })
}

func TestAVersion1LinkOpensAsItsFile(t *testing.T) {
	link, _ := os.ReadFile("testdata/version1.link")
	file, _ := os.ReadFile("testdata/version1.glassnet.json")
	fromLink, _, err := Parse(link)
	fromFile, _, unread := Parse(file)
	if err != nil || unread != nil || !bytes.Equal(fromLink.Encode(), fromFile.Encode()) {
		t.Errorf("they differ: %v, %v", err, unread)
	}
}

func TestAWorkbookWithAnAddressInsideIsNoLink(t *testing.T) {
	const uncompressed = "PK\x03\x04\x14\x00\x00\x00<Types xmlns=\"http://schemas.openxmlformats.org/\"/>"
	if Is([]byte(uncompressed)) {
		t.Error("the workbook is taken for a link")
	}
}
