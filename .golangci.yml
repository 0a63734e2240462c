version: "2"
run:
  timeout: 20m
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, nolintlint, revive, unconvert, unparam]
  settings:
    # Imports point one way: cmd > app > (ui, render, host, export) > figure > lab > scene > (data, sim).
    depguard:
      rules:
        sim:
          files: ["**/sim/*.go", "**/internal/exact/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, glassnet/sim, glassnet/internal/exact]
        data:
          files: ["**/internal/data/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, glassnet/assets, glassnet/internal/exact, glassnet/internal/words]
        scene:
          files: ["**/internal/scene/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, glassnet/sim, glassnet/internal/data, glassnet/internal/exact, glassnet/internal/words]
        lab:
          files: ["**/internal/lab/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, glassnet/sim, glassnet/internal/scene, glassnet/internal/data, glassnet/internal/exact, glassnet/internal/words]
        figure:
          files: ["**/internal/figure/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, glassnet/sim, glassnet/internal/lab, glassnet/internal/scene, glassnet/internal/data, glassnet/internal/digits, glassnet/internal/paint, glassnet/internal/words]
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
