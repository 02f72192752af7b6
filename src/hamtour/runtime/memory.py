"""How much memory work may take, and how much it has taken."""

from __future__ import annotations

from hamtour.runtime import system

SHARE = 0.85


def allowance(memory: int | None) -> int:
    """The bytes that work may use: what was asked for, within most of what the machine has free."""
    free = system.free_memory()
    return min(memory or free, int(SHARE * free))


def resident(pid: int) -> int:
    import psutil

    try:
        return int(psutil.Process(pid).memory_info().rss)
    except psutil.Error:
        return 0
