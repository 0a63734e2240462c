//go:build !js

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"glassnet/internal/job"
	"glassnet/internal/lab"
	"glassnet/internal/lab/history"
	"glassnet/internal/lesson"
	"glassnet/internal/scene"
	"glassnet/internal/workspace"
)

const (
	classSize     = 100
	homeworkTasks = 3
	taskEpochs    = 1000
)

func homework() string {
	source := "# Homework\n```step\nassignment: true\npersonal: true\ncontrols: rate\ngoal: test-accuracy >= 0.95\n```\n"
	for _, points := range [homeworkTasks]string{"circle", "pinwheel", "spiral"} {
		source += "## " + points + "\n```step\ndata: " + points + "\n```\n> Sort them.\n"
	}
	return source
}

// handIn does each task as a student would, and returns the file and the runs that it holds.
func handIn(assignment *lesson.Lesson, student string) (file []byte, runs []*scene.Scene) {
	work := workspace.ForLesson(assignment, new(scene.Defaults().View))
	must(work.Homework().SetStudent(student))
	for step := range homeworkTasks {
		work.GoTo(workspace.Place{Step: step + 1})
		for _, rate := range []string{"0.2", "0.05"} {
			check(work.Apply(lab.SetTo("rate", rate)))
			check(work.Apply(lab.TrainFor{Epochs: taskEpochs / 2}))
			for work.Lab().Rushing() {
				work.Lab().Work(time.Now(), time.Second)
			}
		}
		runs = append(runs, work.Lab().Scene())
	}
	return must(must(work.Homework().HandIn()).Encode()), runs
}

// marking times the whole command on a class's files, beside the bare training that they hold.
func marking() {
	folder := must(os.MkdirTemp("", "glassnet-marking"))
	defer os.RemoveAll(folder)
	source := filepath.Join(folder, "homework.md")
	class := filepath.Join(folder, "class")
	check(os.WriteFile(source, []byte(homework()), 0o600))
	check(os.Mkdir(class, 0o700))
	assignment := must(lesson.Read([]byte(homework())))
	var runs []*scene.Scene
	for student := range classSize {
		file, own := handIn(assignment, strconv.Itoa(student))
		check(os.WriteFile(filepath.Join(class, strconv.Itoa(student)), file, 0o600))
		runs = append(runs, own...)
	}
	mark := func() float64 {
		began := time.Now()
		check(exec.Command("dist/glassnet", "mark", source, class).Run())
		return time.Since(began).Seconds()
	}
	train := func() float64 {
		began := time.Now()
		for _, run := range runs {
			job.Finish(must(history.NewReplay(run)))
		}
		return time.Since(began).Seconds() / float64(runtime.GOMAXPROCS(0))
	}
	seconds := medians(fewRounds(), mark, train)
	ratio := seconds[0] / seconds[1]
	printRow("Marking 100 hand-ins of three tasks", threeDigits(seconds[0])+" s", "their training over the cores "+threeDigits(seconds[1])+" s",
		threeDigits(ratio)+"×", target("at most 1.2×", ratio <= 1.2))
}
