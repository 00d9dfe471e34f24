format: 1
name: Wendlemere House, Nether Askwell
description: >-
  A residential care home with a failing lift. The manager wants to go on patching it, but agency hours and lost
  admissions already cost more than the repairs, and the controller can't be mended again. Everything is invented.
  The probes are model-written and model-labelled.
