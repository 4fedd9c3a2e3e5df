"""`python -P -m paydirt` is the same as `paydirt`."""

import sys

from paydirt.cli import main

sys.exit(main())
