"""The suite through which `offcheck run` starts lit. Its tests come from the plan."""

import os
import sys
from typing import Any

config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

import offcheck_lit  # noqa: E402

offcheck_lit.configure_driver(config, lit_config)
