from dialog_runtime.cli.main import main

raise SystemExit(main())
