"""`hamtour.solve`."""

from __future__ import annotations

from typing import Any, Unpack

from hamtour.api import delivery
from hamtour.formats.sizes import parse_size
from hamtour.model.errors import InputError, Interrupted
from hamtour.model.words import Words
from hamtour.questions.answers import Answer
from hamtour.questions.options import problem_words
from hamtour.questions.reading import read_problem
from hamtour.questions.request import Request
from hamtour.runtime.files import PathLike, require_writable


def space_of(space: Any, text: str | None, cut_out: bool) -> Any:
    """The space itself, or the board that spells `text` at that size."""
    if text is None:
        if cut_out:
            raise InputError("--cut-out needs --text")
        if space is None:
            raise InputError("give a SPACE, such as 8x8, 2^6 or a file, or --text")
        return space
    size = None if space is None else parse_size(str(space))
    if space is not None and (size is None or len(size.shape) != 2):
        raise InputError(f"with --text, SPACE is the size of the board, such as 40x40, not {space}")
    from hamtour.constructive.letters import text_board

    return text_board(text, None if size is None else (size.shape[0], size.shape[1]), cut_out)


def solve(
    space: Any = None,
    *,
    longest: bool = False,
    unique: bool = False,
    nearest: bool = False,
    disjoint: int | None = None,
    property: str | None = None,
    text: str | None = None,
    cut_out: bool = False,
    variant: str | None = None,
    at: int | None = None,
    index_of: Any = None,
    certificate: PathLike | None = None,
    output: PathLike | None = None,
    format: str | None = None,
    **words: Unpack[Words],
) -> Answer:
    """Find a tour, or prove that there is none.

    Args:
        space: A size such as "8x8" or "2^6"; a file's name; a picture with / between its rows; a
            NetworkX graph, a list of edges, a dict of lists or a matrix; or a Boolean array.
        longest: Visit as many cells as possible, and prove that no tour visits more.
        unique: Find a second tour, or prove that there is no other.
        nearest: If the board has no tour, drop few cells to get one that has.
        disjoint: Seek so many tours that share no move, as `Answer.tours`.
        property: Ask whether the graph is "hypohamiltonian", say, as `Answer.holds`.
        text: Make the board from these letters. `space` is then its size, or None.
        cut_out: The letters of `text` are holes.
        variant: "plain" for the engine warnsdorff, or "join" for neural.
        at: Give the cell at this position of the tour, from 0, as `Answer.cell`.
        index_of: Give the position of this cell, as `Answer.index`.
        certificate: Write the evidence to this file.
        output: Write the tour to this file, or a picture if the suffix is that of one.
        format: The notation or the kind of picture for `output`.
        **words: The rest of the problem, and how to run. They are listed below.

    Keyword Args:
        piece (str | tuple): "knight" (the default), another name, a leap such as "2,3", "sqrt5" for
            every jump of that length, or a union such as "wazir+ferz".
        euclidean (bool): The piece makes every jump of its own length, along any number of axes.
        path (bool): Seek a Hamiltonian path. The default is a cycle.
        start (Any): The first cell: a tuple, "row,col" from 0, "a1", or a graph's label.
        end (Any): The last cell.
        require (Any): Moves to make, each "A:B" or a pair of cells.
        forbid (Any): Moves to avoid.
        wrap (str): "rows", "cols" or "both" joins opposite edges of the board.
        symmetry (str): "rot90", "rot180" or "mirror" must leave the tour unchanged.
        uncrossed (bool): No two moves cross.
        clue (Any): Cells at given steps, from 1: each "CELL=STEP" or a pair, or a dict.
        through (Any): Cells to visit in this order.
        waypoints (bool): A picture's numbers give only the order of a path's visits.
        sums (Any): Ranges for the totals of costs, each "COST=LOW..HIGH" or (cost, low, high).
        balanced (bool): Any two coordinates change equally often, to within 2.
        regions (Any): A picture of letters, a file of vertices and regions, or a dict.
            The tour finishes each region before the next.
        cells (str): Which characters of a picture are cells.
        input_format (str): The format of a file, if that is unclear.
        no_edge (Any): A matrix entry that means "no edge", or several. "none" says that none does.
        columns (Any): The columns of a table to read, by heading or by number from 1.
        metric (str): How far apart points are: "plane", or "globe" for degrees and kilometres.
        minimize (Any): Seek the tour of least cost. A cost is "weight" or another edge attribute,
            "turns", "crossings", "axis0" and so on, a dict from moves, or a function of two cells.
        maximize (Any): Seek the tour of greatest cost.
        engine (str): "auto" (the default), or one that `hamtour solve --help` lists.
        encoding (str): For SAT: "cuts", "remainders", "positions" or "elimination".
        solver (str): For SAT: one of python-sat's solvers, or a program.
        timeout (float): Give up after so many seconds.
        memory (int | str): Give up at this much memory, such as "4G".
        jobs (int): How many cores to use. The default is all.
        seed (int): The seed of every random choice.
        progress (bool): Print progress on standard error.
        verbose (bool): Print which methods ran, for how long, and what each did.

    Returns:
        An `Answer`, whose evidence has been checked. Its status is "unknown" if time or memory ran
        out.

    Raises:
        InputError: The input is bad, or past a limit.
        KeyboardInterrupt: If a best tour was sought, its `answer` has the best so far.

    Examples:
        >>> solve("3x4", path=True, start=(0, 0)).tour[:3]
        [(0, 0), (1, 2), (2, 0)]
        >>> answer = solve("2^100", piece="sqrt33", at=1)
        >>> answer.status, answer.evidence, sum(answer.cell)
        ('found', 'basis', 33)
    """
    request = Request(
        words, longest, unique, nearest, variant, at, index_of, disjoint, property, explains=True
    )
    problem = read_problem(
        space_of(space, text, cut_out), problem_words(words, with_objective=True)
    )
    if format is not None and output is None:
        raise InputError("format needs output, the file to write")
    chosen = None if output is None else delivery.format_for(problem, format, output)
    if certificate is not None:
        require_writable(certificate, "json")
    try:
        answer = request.answer(problem)
    except Interrupted as stop:
        delivery.written(stop.answer, certificate, output, chosen)
        raise
    return delivery.written(answer, certificate, output, chosen)
