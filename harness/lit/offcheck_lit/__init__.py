"""Joins lit to the offcheck command.

lit parses a test and runs its script. Everything else, from building to the verdict, is done by
steps of the command, so it is the same whether offcheck has started lit or the user has.
"""

from offcheck_lit.configure import configure_driver, configure_suite

__all__ = ["configure_driver", "configure_suite"]
