package cli

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glassnet/internal/data"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

func writeFile(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scene.json")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplayProvesARunThatWasTrainedInParts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.json")
	first := parse[lab.Status](t, exitOK, "train", "#data=moons&autoplay=false", "--epochs=6", "--out", path)
	last := parse[lab.Status](t, exitOK, "train", path, "--rate=0,01", "--optimizer=adam", "--epochs=4", "--out", path)
	if got := parse[lab.Status](t, exitOK, "replay", path); got.WeightsSHA256 != last.WeightsSHA256 || got.Epoch != 10 {
		t.Errorf("the whole replay gave %+v", got)
	}
	if got := parse[lab.Status](t, exitOK, "replay", path, "--epoch=6"); got.WeightsSHA256 != first.WeightsSHA256 {
		t.Errorf("the replay of the first part gave %+v", got)
	}
	if _, messages := run(t, "", exitBadInput, "replay", path, "--epoch=11"); !strings.Contains(messages, "epoch 10") {
		t.Errorf("an epoch beyond the end gave %s", messages)
	}
	run(t, "", exitUsage, "replay", path, "--epoch=-1")
	saved, _ := os.ReadFile(path)
	if !bytes.Contains(saved, []byte(`"autoplay": false`)) {
		t.Error("the source's autoplay was lost")
	}

	s, _, _ := scene.Decode(saved)
	if _, messages := run(t, string(s.WithoutJournal().Encode()), exitOK, "replay", "-"); !strings.Contains(messages, "no training") {
		t.Errorf("a scene without a journal gave %q", messages)
	}
	byHand := bytes.Replace(saved, []byte(`"bias": [`), []byte(`"bias": [1,2,3,4,5,6], "was": [`), 1)
	out, messages := run(t, string(byHand), exitBadInput, "replay", "-")
	if !strings.Contains(out, "Epoch 10") || !strings.Contains(messages, "by hand") {
		t.Errorf("a file that was changed by hand gave %s%s", out, messages)
	}
}

func TestASceneOfOwnImagesNamesThem(t *testing.T) {
	s, _, _ := scene.ParseLink("#data=digits&layers=")
	pixels := make([]byte, 2*data.ImagePixels)
	l := lab.New(s.WithImages(data.NewImageSet(data.Images{Name: "mine.csv", Train: pixels}, []byte{3, 7})))
	if err := l.Apply(lab.TrainFor{Epochs: 1}); err != nil {
		t.Fatal(err)
	}
	train(t.Context(), l, 1, Streams{})
	path := writeFile(t, l.Scene().Encode())
	if out, messages := run(t, "", exitBadInput, "replay", path); out != "" || !strings.Contains(messages, "mine.csv") {
		t.Errorf("replay gave %s%s", out, messages)
	}
	if _, messages := run(t, "", exitOK, "inspect", path); !strings.Contains(messages, "mine.csv") {
		t.Errorf("MNIST came unannounced: %s", messages)
	}
	_, messages := run(t, "", exitOK, "sweep", path, "--vary=rate=0.1", "--repeats=1", "--epochs=0")
	if !strings.Contains(messages, "mine.csv") {
		t.Errorf("MNIST came unannounced into a sweep: %s", messages)
	}
}

func TestAnUnwritableDestinationIsRefusedBeforeTraining(t *testing.T) {
	underAFile := filepath.Join(writeFile(t, nil), "scene.json")
	paths := []string{underAFile, t.TempDir()}
	readOnly := filepath.Join(t.TempDir(), "read-only")
	if err := os.Mkdir(readOnly, 0o500); err != nil {
		t.Fatal(err)
	}
	if os.Geteuid() > 0 { // Neither root nor Windows heeds a folder's permissions.
		paths = append(paths, filepath.Join(readOnly, "scene.json"))
	}
	for _, path := range paths {
		// So many epochs would never end.
		if _, messages := run(t, "", exitBadInput, "train", "--epochs=1000000000", "--out", path); !strings.Contains(messages, path) {
			t.Errorf("%s gave %s", path, messages)
		}
	}
}

func TestThePictureOfAPinnedSceneIsTheComparison(t *testing.T) {
	s, _, _ := scene.ParseLink("#data=blobs")
	l := lab.New(s)
	for _, command := range []lab.Command{lab.Pin{}, lab.SetTo("rate", "0.01"), lab.TrainFor{Epochs: 10}} {
		if err := l.Apply(command); err != nil {
			t.Fatal(err)
		}
	}
	train(t.Context(), l, 10, Streams{})
	out, _ := run(t, string(l.Scene().Encode()), exitOK, "export", "-", "--format=png")
	picture, err := png.Decode(strings.NewReader(out))
	if err != nil {
		t.Fatal(err)
	}
	// The upper right corner of each plane is in the second class's orange.
	for _, x := range []int{560, 1510} {
		if red, _, blue, _ := picture.At(x, 140).RGBA(); red < blue+0x1000 {
			t.Errorf("there is no plane at %d", x)
		}
	}
}

func TestMessagesAreInTheReadersLanguage(t *testing.T) {
	var out, messages strings.Builder
	streams := Streams{Out: &out, Err: &messages, Language: words.Chinese}
	Run(t.Context(), []string{"train", "#data=xor&what=1", "--rate=0"}, streams)
	Run(t.Context(), []string{"train", "--epochs=-1"}, streams)
	Run(t.Context(), []string{"train", "--epochs=1"}, streams)
	for _, english := range []string{"unknown", "must", "number", "Epoch", "loss"} {
		if all := out.String() + messages.String(); strings.Contains(all, english) || !strings.Contains(all, "不能是") {
			t.Errorf("%q is in %s", english, all)
		}
	}
}
