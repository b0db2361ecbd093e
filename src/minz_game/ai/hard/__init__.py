"""The hard level: lookups, a learnt evaluator and a search. Importing it loads numpy."""

import os

# BLAS reads these when numpy is first imported. Its threads only get in the way of so small a
# network, and they would take the window's core and megabytes of buffers.
for _variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
