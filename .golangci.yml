version: "2"
run:
  timeout: 20m
linters:
  default: standard
  disable: [govet] # make lint runs go vet itself
  enable: [depguard, errorlint, gocritic, nolintlint, revive, unconvert, unparam]
  settings:
    # Imports point one way, as docs/architecture.md draws them. A name here stands for the packages below it too.
    depguard:
      rules:
        sim:
          files: ["**/sim/*.go", "**/internal/exact/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/sim
            - glassnet/internal/exact
        data:
          files: ["**/internal/data/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/assets
            - glassnet/internal/exact
            - glassnet/internal/number
            - glassnet/internal/usertext
            - glassnet/internal/words
        scene:
          files: ["**/internal/scene/**.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/sim
            - glassnet/internal/data
            - glassnet/internal/exact
            - glassnet/internal/number
            - glassnet/internal/scene
            - glassnet/internal/usertext
            - glassnet/internal/words
        lab:
          files: ["**/internal/lab/**.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/sim
            - glassnet/internal/data
            - glassnet/internal/exact
            - glassnet/internal/job
            - glassnet/internal/lab/
            - glassnet/internal/scene
            - glassnet/internal/words
        run:
          files: ["**/internal/lab/run/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/sim
            - glassnet/internal/data
            - glassnet/internal/scene
            - glassnet/internal/words
        figure:
          files: ["**/internal/figure/**.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/sim
            - glassnet/internal/data
            - glassnet/internal/digits
            - glassnet/internal/figure
            - glassnet/internal/job
            - glassnet/internal/lab/
            - glassnet/internal/paint
            - glassnet/internal/scene
            - glassnet/internal/words
        workspace:
          files: ["**/internal/workspace/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - glassnet/sim
            - glassnet/internal/assignment
            - glassnet/internal/usertext
            - glassnet/internal/data
            - glassnet/internal/digits
            - glassnet/internal/lab
            - glassnet/internal/lesson
            - glassnet/internal/scene
            - glassnet/internal/sweep
            - glassnet/internal/words
        panels:
          files: ["**/internal/app/*/*.go", "!**/internal/app/apptest/*.go", "!$test"]
          deny:
            - { pkg: glassnet/internal/app/guide, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/showcase, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/handwriting, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/importer, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/inside, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/lessons, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/maker, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/marks, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/microscope, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/network, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/open, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/plane, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/present, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/results, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/runs, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/settings, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/share, desc: a panel never sees another }
            - { pkg: glassnet/internal/app/transport, desc: a panel never sees another }
        no-pictures:
          files: ["**/internal/lesson/*.go", "**/internal/sweep/*.go", "**/internal/table/**.go", "!$test"]
          deny:
            - { pkg: glassnet/internal/figure, desc: this package draws nothing }
        no-networks:
          files: ["**/internal/ui/*.go", "**/internal/paint/*.go", "**/internal/host/*.go", "**/render/*.go"]
          deny:
            - { pkg: glassnet/sim, desc: this package knows nothing of networks }
            - { pkg: glassnet/internal/scene, desc: this package knows nothing of networks }
            - { pkg: glassnet/internal/lab, desc: this package knows nothing of networks }
            - { pkg: glassnet/internal/figure, desc: this package knows nothing of networks }
            - { pkg: glassnet/internal/app, desc: imports point one way }
        no-window:
          files: ["$all", "!**/render/*.go", "!**/internal/host/*.go"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only render and host may need a display }
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
