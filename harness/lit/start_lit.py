"""Starts the lit that an archive carries beside this file, on whichever Python is there."""

import multiprocessing
import sys

if __name__ == "__main__":
    if sys.hexversion < 0x03090000:
        sys.exit("offcheck needs Python 3.9 or later, and python3 is " + sys.version.split()[0])
    # From 3.14, workers are otherwise children of a server, which starts each one afresh.
    multiprocessing.set_start_method("fork")

    import lit.main

    lit.main.main()
