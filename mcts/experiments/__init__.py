"""Many runs, and what they show. lab.py says how an experiment is described."""
