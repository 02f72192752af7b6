"""SciPy's graph routines, on our graphs."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, maximum_flow

from hamtour.model.graph import Array, Graph


def matrix(graph: Graph) -> Any:
    arrays = np.ones(graph.arcs, dtype=np.int8), graph.heads, graph.indptr.astype(np.int32)
    return csr_array(arrays, shape=(graph.n, graph.n))


def components(graph: Graph, strong: bool = False) -> Array:
    """Each vertex's component. On an undirected graph the strong ones are quicker to find."""
    connection = "strong" if strong or not graph.directed else "weak"
    return connected_components(matrix(graph), connection=connection)[1]


def pieces(graph: Graph, removed: Array) -> Array:
    """The component of each vertex once those marked are gone; each of these is one by itself."""
    return components(graph.keeping(~(removed[graph.tails] | removed[graph.heads])))


def smallest_sinks(graph: Graph, most: int) -> list[Array]:
    """The smallest strong components that no arc leaves, as marks; none if there is only one."""
    home = components(graph, strong=True)
    sizes = np.bincount(home)
    if len(sizes) == 1:
        return []
    tails, heads = home[graph.tails], home[graph.heads]
    sinks = np.setdiff1d(np.arange(len(sizes)), tails[tails != heads])
    return [home == sink for sink in sinks[np.argsort(sizes[sinks], kind="stable")][:most]]


def transport(graph: Graph, needs: Array) -> tuple[Any, Any]:
    """A network and its maximum flow, which sends each vertex's need into its neighbours' needs.

    A move carries one unit. Vertex v sends as v and receives as n + v; the source is 2n.
    """
    n = graph.n
    source, sink, everyone = 2 * n, 2 * n + 1, np.arange(n, dtype=np.int32)
    tails = np.concatenate([graph.tails, np.full_like(everyone, source), everyone + n])
    heads = np.concatenate([graph.heads + n, everyone, np.full_like(everyone, sink)])
    room = np.concatenate([np.ones(graph.arcs, dtype=np.int32), needs, needs], dtype=np.int32)
    network = csr_array((room, (tails, heads)), shape=(2 * n + 2, 2 * n + 2))
    return network, maximum_flow(network, source, sink)


def most_arcs(graph: Graph, needs: Array) -> Array:
    """As many arcs as can be had, with at most its need out of each vertex and into it.

    SciPy's own `maximum_bipartite_matching` takes minutes on some thin boards, so this is a flow.
    """
    n = graph.n
    return np.column_stack((transport(graph, needs)[1].flow[:n, n : 2 * n] > 0).nonzero())


def matching(graph: Graph) -> Array:
    """Each vertex's predecessor in a largest set of disjoint arcs, or -1."""
    before, arcs = np.full(graph.n, -1), most_arcs(graph, np.ones(graph.n, np.int32))
    before[arcs[:, 1]] = arcs[:, 0]
    return before


def two_colours(graph: Graph) -> Array | None:
    """One colour of a bipartite graph, as marks: its double cover falls into two copies."""
    n = graph.n
    indptr = np.concatenate([graph.indptr, graph.indptr[1:] + graph.arcs])
    cover = Graph(2 * n, indptr, np.concatenate([graph.heads + n, graph.heads]), graph.directed)
    home = components(cover)
    return None if (home[:n] == home[n:]).any() else home[:n] < home[n:]
