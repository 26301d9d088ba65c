import sys

try:
    from pathlib import Path

    from explainer.cli import main
except KeyboardInterrupt:
    sys.exit(130)

if __name__ == "__main__":
    # Someone's own game may import a file from the current folder. Last, it hides no package.
    sys.path.append(str(Path.cwd()))
    sys.exit(main())
