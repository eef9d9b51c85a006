"""The recorder for Python. `harness.py` is the place to start."""
