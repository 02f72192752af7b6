"""How much memory work may take, and how much it has taken."""

from __future__ import annotations

from hamtour.runtime import system

SHARE = 0.85


def allowance(memory: int | None) -> int:
    """The bytes that work may use: what was asked for, within most of what the machine has free."""
    free = system.free_memory()
    return min(memory or free, int(SHARE * free))


def resident(pid: int, with_children: bool = False) -> int:
    import psutil

    try:
        process = psutil.Process(pid)
        children = process.children(recursive=True) if with_children else []
        return sum(each.memory_info().rss for each in [process, *children])
    except psutil.Error:
        return 0
