import sys
from pathlib import Path

from explainer.cli import main

if __name__ == "__main__":
    # Someone's own game may import a file from the current folder. Last, it hides no package.
    sys.path.append(str(Path.cwd()))
    raise SystemExit(main())
