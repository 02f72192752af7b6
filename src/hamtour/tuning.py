"""The numbers that choose between methods and bound their effort.

None of them can make an answer wrong: they decide how soon it comes, or that it is "unknown". Each
group says what its numbers rest on. Stated limits are in `model/limits.py`. Numbers that belong to
one data structure stay beside it, as do those inside a compiled kernel, whose cache would not
notice a change here.
"""

# Which method `auto` tries first.
# Empirical. benchmarks.race and benchmarks.leapers show what a change does.
QUICKLY_BUILT = 4_000_000  # cells; a longer tour is built in a worker, if there is a time limit
QUICKLY_REFUTED = 64  # cells of a rectangle that `construct` gives to SAT, if it has no obstruction
TINY_CELLS = 100  # backtracking is tried first up to here
MOST_ADDED = 2**32  # a sum of larger numbers goes to the linear program before SAT
SMALL_ARCS = 4_000  # SAT with proofs is tried first up to here
MEDIUM_ARCS = 200_000  # SAT without proofs is tried first up to here
LARGE_ARCS = 1_000_000  # from here one worker goes alone at first, to save memory
SPARSE_DEGREE = 8  # the greatest mean degree of a graph on which `tables` goes first
SPARSE_CELLS = 500  # from here it does not wait for the opening's SAT
SPARSE_SLICES = 24  # of elimination alone, and then of all of `tables`, before `covers` gets a turn
ELIMINATION_ARCS = 20_000  # up to here elimination is tried before SciPy is loaded
BRIEF_ROUNDS = 2  # of `auto`'s methods, for another method that needs a tour
MOST_WORKERS = 8  # that race on one problem
MOST_BRANCHES = 300_000  # in a proof by cases
MOST_CPSAT_ARCS = 400_000  # past this `auto` leaves CP-SAT out
FOLDS = 40  # cycles of the orbits that are tried
FOLDS_BY_SAT = 6  # of which the first are sought by SAT
FOLD_SLICES = 15  # of work for each of the others
INSTANT_FEW_CELLS = 400  # up to here every cell's moves are counted
INSTANT_HOLED_CELLS = 20_000  # of a board with holes, for obstructions that need no graph
INSTANT_WORK = 100_000  # coordinates looked at for one cell
MOST_FLOW_ARCS = 1_000_000  # past this the first search for obstructions runs no flow
MOST_CUT_VERTEX_ARCS = 400_000  # for the searches for a separator that run in Python
MOST_SHORTENED_MOVES = 150  # forced ones, of which those that are not needed are dropped
SEPARATOR_WORK = 1_000_000  # arcs scanned while small sets are tried one by one
REVERSAL_TRIES = 16  # before the search for a second tour is left to a solver

# How much work is one slice.
# Each is meant to take about a twentieth of a second on the machine of the benchmarks.
CPSAT_SLICES = 40  # in one of CP-SAT's deterministic seconds
FLOW_ARCS = 200_000  # arcs of a maximum flow
CLAUSE_ARCS = 5_000  # arcs whose clauses are loaded
SAT_SLICE = 1_000  # conflicts
CASES_SLICE = 15_000  # of backtracking's work, which may be interpreted
TABLES_SLICE = 2_000_000  # pairs of rows
METROPOLIS_SLICE = 1_000_000  # steps
COVERS_SLICE = 2_000_000  # arcs looked at
PROOF_ROUNDS = 400  # so that with no time limit a proof is sought for a minute or two

# The SAT and CP-SAT engines.
# Empirical. benchmarks.engines shows what a change does.
NATIVE_ARCS = 4_000  # from here, loading the arc formula is what takes the time
PATH_TRIES = 8  # an unlucky early choice of ends is cheaper to restart than to refute
THIN_CONFLICTS = 20_000  # for each random subgraph
NATIVE_CONFLICTS = 2_000  # and one more for every four vertices
NATIVE_ROUNDS = 25  # of cuts
SUGGESTED_EDGES = 16  # by a seed; many would spoil the solver's orderly first descent
SUGGESTED_ARCS = 32  # by a seed: enough to change most tours of 6x6
THIN_DEGREE = 4  # arcs that each vertex keeps in the first random subgraph
THIN_GROWTH = 3  # the factor from each subgraph to the next
CUTS_PATIENCE = 10_000  # conflicts with lazy cuts, before the walks of `positions` are tried
WALK_LITERALS_A_CONFLICT = 100  # and more, so that the walks take about as long as has passed
WALKS_FIRST = 1_000_000  # clauses of `positions` from which its walks are tried alone at first
MOST_WALK_LITERALS = 40_000_000  # the checker builds 60 million
EXPORT_CELLS = 100  # up to here, evidence that --export cannot translate is sought afresh
EXPORT_CONFLICTS = 30_000  # in that search
CPSAT_PATIENCE = 2.0  # deterministic seconds before cuts are sought
CPSAT_ROUNDS = 30  # of cuts

# Covers and tables.
# Empirical, but for the bound on memory. benchmarks.race shows what a change does.
COVERS_MISSES = 12  # failed searches for an augmenting walk before a cover is given up
COVERS_NEAR = 400  # vertices in the smallest search for an alternating cycle
COVERS_PATIENCE = 2000  # rounds without a new best before starting afresh
COVERS_RESTARTS = 3  # in a row that may fail
MOST_TABLES_ARCS = 2_000_000  # each edge is a Python object
TABLES_WIDTH = 10  # neighbours of a vertex that is eliminated
TABLES_ROWS = 40_000  # in a table
TABLES_SAT_ROWS = (4, 16)  # in a table that SAT chooses from; neither is better on every graph
TABLES_CONFLICTS = 4_000  # in one call of that solver
SPLIT_SIDE = 100  # vertices, at the least, on each side of a cut of two edges
SPLIT_SHARE = 20  # and one in so many of all, which keeps the recursion shallow
GADGET_VERTICES = 100  # in a part that may be a gadget
GADGET_ROWS = 4_000  # in a table on the way to a gadget's
FEW_GADGETS = 100  # among so many, SAT is quicker alone than in turns with Metropolis or symmetries
JUNCTION_CASES = 2**16  # states times sets of edges
JUNCTION_ROWS = 64  # in a table of the Metropolis search
METROPOLIS_TEMPERATURES = (0.54, 2.0)  # inner and outer; an inner one of 0.7 seldom reaches a cover
METROPOLIS_KICKS = 3  # changes at random that lead away from a cover
METROPOLIS_PATIENCE = 25_000  # steps in which to reach the next
METROPOLIS_RUN = 100  # slices, after which it starts afresh
METROPOLIS_SHARE = 32  # slices for each one of SAT, at the most
MOST_TURNED_GADGETS = 1_000  # among which symmetries are sought
MOST_TURNS = 64  # in the group that is tried
TURN_SLICES = 12  # for the smallest quotient, for each one of the search with no symmetry
SWEEP_WIDTH = 8  # `--engine frontier` eliminates up to so many neighbours, and then sweeps
SWEEP_FIRST_ROWS = 2_000  # in the table of its first sweep
SWEEP_GROWTH = 8  # the factor from each sweep to the next
SWEEP_ALL_ROWS = 250_000_000  # in one sweep: about 2 GB of links back
TABLES_OVERFLOWS = 20  # joins that may prove too long before elimination stops
TABLES_ALL_ROWS = 25_000_000  # about 500 MB

# The longest tour, and the nearest board.
# Round numbers that bound the wait. No benchmark has tuned them.
PROBE_SLICES = 5  # of SAT, for each length that is tried on the way down
DROP_TRIES = 6  # sets of cells of one size that are dropped
BOUND_CANDIDATES = 30  # sets of cells that are tried for a bound
REPAIR_EFFORT = 3_000_000  # vertices searched, in one stage of an attempt
REPAIR_INTERPRETED = 200_000  # arcs looked at before Numba is loaded
REPAIR_ATTEMPTS = 24  # at a long cycle, each from another rim
REPAIR_ROUNDS = 40  # of joining, in one attempt
REPAIR_FREE_ROUNDS = 3  # of joining, before any vertex is given up for it
NEAREST_EXACT_CELLS = 150  # up to here the fewest cells to drop are sought
NEAREST_EXACT_SECONDS = 5.0  # for that search
NEAREST_SOLVER_SECONDS = 8.0  # for each board
NEAREST_BOARDS = 60  # that are tried
NEAREST_UNKNOWNS = 3  # boards that the solver may give up on
NEAREST_BRANCHES = 6  # orbits that are tried at each step

# Counting and listing. Bits are the logarithm of an estimated number of states.
# Empirical. benchmarks.counting shows what a change does.
TINY_BITS = 11  # the interpreter beats the kernels even when they are loaded
INTERPRETED_BITS = 19.5  # it beats loading them
INTERPRETED_STATES = 300_000  # after which it gives way to them
INTERPRETED_SECONDS = 1.0  # that a process spends in it before it loads them
CHEAP_BITS = 25  # a frontier count is then made without weighing other methods
STATE_SECONDS = 5e-8  # for one state of a frontier count
HALVES_SECONDS = 2e-6  # for one state of a count that meets in the middle
HELD_KARP_SECONDS = 1e-9  # for one set and one arc
CYCLE_SECONDS = 5e-7  # for one vertex of one cycle, by backtracking
WORK_SECONDS = 1e-8  # for one unit of backtracking's work
MOST_SECONDS = 2e5  # a count that is expected to take longer is out of reach
MOST_PEAK_BITS = {"auto": 33.5, "frontier": 40}  # in a sweep's largest layer, by the engine
MOST_HALVES_BITS = 36  # in all of a sweep that is to meet in the middle
MOST_LIKELY_BITS = 72  # backtracking is not tried on a graph that seems to have more cycles
BRIEF_TOURS = 10_000  # up to here a count is confirmed by backtracking, if that is brief
BRIEF_WORK = 1_000_000  # which is this much of its work
MOST_BACKTRACKED = 10**10  # cycles, to confirm a count
MOST_BY_SOLVER = 100_000  # tours that a solver is asked to list, to confirm a count
MOST_COUNTED_VERTICES = 200_000  # unless the graph is very sparse
MOST_OBSTRUCTED_ARCS = 10_000_000  # up to here an obstruction is looked for before a count
EASY_TOUR_ARCS = 10_000  # up to here an easy tour is looked for before that
EASY_TOUR_WORK = 20_000  # of backtracking, for that
FEW_BITS = 14  # a sweep this small means few cycles, and drawing from them needs no compiler
TRIAL_WORK = 50_000_000  # of backtracking, from which its whole time is estimated
GLANCE_WORK = 40_000_000  # of backtracking, to see whether the tours are too many to list
STALL = 30_000_000  # backtracking's work since its last tour, about 0.3 s
STALL_A_VERTEX = 1000  # and more for each vertex
MOST_TO_SKIP = 10_000  # after more tours than this, backtracking is not given up
MOST_UNGUIDED = 3000  # vertices; a larger search starts from a tour that `solve` finds
MOST_TO_DRAW_FROM = 20_000  # tours that a solver lists so that some can be drawn
BATCH_CELLS = 2**15  # in the tours of one batch of a listing
BATCH_SECONDS = 0.1  # that a batch should take
PASS_GAIN = 0.5  # bits by which the pass must seem to beat the counts one by one
PASS_TRIED_LENGTHS = 4  # if so many of the longest have an obstruction, all are likely to have one
MOST_TRANSFER_BITS = 21.0  # log2 of the estimated states in a period
MOST_TRANSFER_STATES = 3_000_000  # that are followed, over all steps
MOST_GUESSING_WORK = 4e12  # the square of the degree, times the arcs
COLUMN_ORDERS = 600  # of a column, that are tried
THREADED_FROM = 20_000  # below this many numbers in a layer, one thread is quicker
SHARES_FROM = 200_000  # from this many patterns, a layer is held as shares
CLUSTER_SHARES_FROM = 10_000  # the same, on a cluster
SHARE_PATTERNS = 5_000  # in one share of the largest layer, at the least
SHARES = 64  # at the most
SHARES_A_THREAD = 16  # of a cluster, if that is more
SHARES_AT_ONCE = 4
LARGEST_SHARE = 6.4  # times the mean; a phase ends before a share would be larger
NARROW_FROM = 500_000  # from this many patterns, counts start out in 32 bits

# When compiling is worth its start-up.
# Each is the work that takes about as long as loading Numba and the kernel.
COMPILED_LEMMAS = 1_500  # in a proof that gets its hints
COMPILED_LITERALS = 4_000_000  # in its formula and its lemmas
SECONDS_BEFORE_COMPILING = 1.5  # for which one process interprets its deferred kernels
SECONDS_BEFORE_LOADING = 0.08  # the same, where their machine code is in the cache
MOST_INTERPRETED = 100_000  # numbers in the arguments of one such call

# When a heuristic gives up, if there is no time limit.
# Round numbers. benchmarks.heuristics shows how far they reach.
WALK_PATIENCE, WALK_PATIENCE_AN_ARC = 5_000, 40  # arcs looked at since a walk last grew longer
WALK_EFFORT, WALK_EFFORT_AN_ARC = 500_000_000, 100  # and in all walks
MOST_WALKS = 200
WALK_INTERPRETED = 1_000_000  # arcs looked at before Numba is loaded
NEURAL_EFFORT_A_NEURON, NEURAL_EFFORT = 40_000_000, 10**11  # updates of a neuron; the lesser holds
NEURAL_SETTLED, NEURAL_JOINED = 100_000, 1_000  # trials that settle, without and with joining

# Theorems and tiles.
# Large enough for the named pieces, whose times benchmarks.theorems shows.
THEOREM_ROUNDS = (2, 20, 200)  # of `auto`'s methods for one board, in each pass over what is open
TILE_ATTEMPTS = 8  # tours of a tile that are searched for ports
STEPS_TRIED = 4  # lengths of the repeated tile, for one region
STRETCH_COVERS = 150  # in one search for a stretch that repeats, times the root of the rounds
STRETCH_CONFLICTS = 10_000  # the same
MOST_STRETCH_DEGREE = 24  # since any three moves at a cell make a clause
MOST_PERIOD = 120  # a common multiple of the lengths of one strip's stretches
MOST_TILE_CYCLES = 8  # in a tile that has no closed tour
COVER_CONFLICTS = 5_000  # in the search for such cycles
MOST_TILE_CELLS = 6_000  # in one tile
BLOCKS_FROM = 11  # p + q of a leaper whose large boards are built from blocks, before any tiles
MOST_BLOCK_CELLS = 20_000
MOST_SINGLE_CELLS = 6_000  # in a board that is settled by itself
MOST_WINDOW_CELLS = 700  # the checker joins the rim's cells pair by pair
MOST_FRONTIER = 9  # cells across a strip, times the longest jump, for its states to be followed
MOST_LAYER_ARCS = 8_000_000  # in a board n^k whose tour is to be stacked
TILED_FROM = 4_000_000  # arcs; a smaller box is searched, which gives a less regular tour

# The best tour.
# Empirical. benchmarks.optima shows what a change does.
PART_MOVES = 12  # in a part, unless they all meet at one cell
CORE_DEGREE = 8  # cheapest moves at each vertex, with which a dense program begins
ROOT_PATIENCE = 12  # rounds of cuts that must close a hundredth of the gap
CASE_ROUNDS = 3  # of cuts in each later case
IDLE_SOLVES = 10  # after which a slack row goes to the pool
POOL_ROWS = 60  # that come back from it at once
MOST_CUT_VERTICES = 4_000  # after contraction, for a search for light cuts
COMB_VERTICES = 10_000  # in the handles of one round, of which the smallest come first
MOST_BRANCHING_MOVES = 50_000  # that the first sum leaves open
TRIALS = 8  # variables that are tried before a split
TRIAL_ITERATIONS = 40  # of the simplex method, for each side
RELIABLE = 2  # trials of a variable, after which its record is used
NEAR = (
    (5, 0),
    (10, 3),
)  # moves that chains try at a vertex, and their `shadows`: at first, and later
DESCENT_SLICE = 2_500  # vertices from which chains start, in a slice of work
KICKS = 500  # in a slice of work
KICKED_HEAT = 0.7  # the mean loss that a kick may keep, in gaps from a cheapest move to the third
ANNEALED_VERTICES = 12_000  # annealing holds a full matrix of distances
ANNEALING_STEPS = 1_000_000  # in a slice of its work
HOT, COLD = 0.55, 0.2  # its temperatures, in standard deviations of what a move adds
CLOSED_SHARE = 0.1  # of its steps, at which the path's ends should be adjacent
FIRST_SLICES = 50  # vertices for each slice of local search before the first cut
MOST_FIRST_SLICES = 6
LINEAR_SLICE = 1_500  # iterations of the simplex method, in a slice of work
SAT_SUM_PATIENCE = 10_000  # conflicts with no new tour within a bound, before branch and cut lists
SAT_SUM_CITIES = 10  # on a larger complete graph it lists from the start
PROOF_SLICES = 100  # that are spent on a proof, once a solver has given its word
CHECK_SECONDS_AN_ARC = 3e-6  # of checking a bound, before that has been timed
MOST_SECONDS_BEFORE_CHECK = 5  # a cap on that guess: the checker skips most pairs of points
WORK_BETWEEN_CHECKS = 6  # times what the last check took
STRIP_CELLS = 2_000  # up to here a narrow board is swept for its longest uncrossed tour
STRIP_SLICE = 200_000  # states of that sweep, in a slice of work

# Constraints of a user's own, disjoint tours, and attempts.
# Empirical. benchmarks.constraints shows what a change does. The seconds only bound a wait.
NEARBY_TOURS = 32  # among which local search chooses its next
WANDERING_NOISE = 0.3  # in the units by which a tour misses the constraints
WANDERING_SLICE = 1_500_000  # cells of tours that are judged, in a slice of work
MOST_WANDERING_CELLS = 40_000
DISJOINT_LAST = 3  # tours that are sought together, once others have been taken away
DISJOINT_CONFLICTS = 20_000  # in the first attempts
CONFLICT_CELLS = 10_000  # up to here a "none" names the constraints that conflict
CONFLICT_SECONDS = 3  # for that, and four times what the "none" took
COMPLETION_CELLS = 100_000  # up to here `check` says whether a partial tour can be completed
COMPLETION_SECONDS = 10  # for that
STREAM_BRANCHES = 200_000  # of the compiled search on one graph of a stream, before `auto` has it
