import Hamtour.Bounds.Inequality
import Hamtour.Lists

/-! # The rules `part` and `cost`

A *part* is a few edges. Each costly pair belongs to the first part that has both its edges, and a
part *counts* those of its pairs that the cycle takes. So the counts add up to all such pairs.

Give a part's count and its edges any coefficients. A cycle passes through the part in one of a few
*ways*, so their sum is at most its greatest value over those ways.
-/

namespace Hamtour

open Inequality

variable {C : Closed} (c : Cycle C)

/-! ## The ways through some edges -/

/-- Some of a part's edges, each with its place in the part. -/
abbrev Way := List (Arc × Nat)

def Way.edges (way : Way) : List Arc := way.map (·.1)

/-- The subsets that have at most two edges at a vertex. -/
def sparseSets (C : Closed) : Way → List Way
  | [] => [[]]
  | first :: later =>
    let sets := sparseSets C later
    sets ++ (sets.map (first :: ·)).filter fun way =>
      [first.1.1, first.1.2].all fun v =>
        C.size ≤ v || (C.out v).countP (fun u => takes (Way.edges way) (v, u)) ≤ 2

/-- With the edges outside the part, each vertex must still be able to have two. -/
def Closed.ways (C : Closed) (edges : List Arc) : List Way :=
  let vertices := (sortedSet (edges.flatMap fun e => [e.1, e.2])).filter (· < C.size)
  (sparseSets C edges.zipIdx).filter fun way => vertices.all fun v =>
    2 ≤ (C.out v).countP fun u => !takes edges (v, u) || takes way.edges (v, u)

def Cycle.way (listed : Way) : Way := listed.filter (takes c.arcs ·.1)

theorem Cycle.takes_way (listed : Way) (e) :
    takes (c.way listed).edges e = (takes listed.edges e && takes c.arcs e) := by
  have : (c.way listed).edges = listed.edges.filter (takes c.arcs) :=
    (List.filter_map (f := Prod.fst) (p := takes c.arcs)).symm
  rw [this, Bool.eq_iff_iff]
  simp only [takes, List.mem_filter, Prod.swap_swap]
  grind

theorem Cycle.takes_iff (undirected : C.directed = false) {v u} (hv : v < C.size) :
    takes c.arcs (v, u) ↔ u ∈ [c.next v, c.prev v] := by
  have := c.joins_iff (u := v) (v := u)
  simpa [takes, Joins, Makes, Network.graph, undirected, hv] using this

theorem Cycle.way_mem_sparseSets (undirected : C.directed = false) (listed : Way) :
    c.way listed ∈ sparseSets C listed := by
  induction listed with
  | nil => exact List.mem_singleton_self _
  | cons first later ih =>
    by_cases taken : takes c.arcs first.1
    case neg => exact List.mem_append_left _ (by simpa [way, taken] using ih)
    refine List.mem_append_right _ (List.mem_filter.2
      ⟨List.mem_map.2 ⟨_, ih, by simp [way, taken]⟩, List.all_eq_true.2 fun v _ => ?_⟩)
    simp only [Bool.or_eq_true, decide_eq_true_eq, List.countP_eq_length_filter]
    refine (Nat.lt_or_ge v C.size).symm.imp_right fun hv => ?_
    refine length_le_of_subset (t := [c.next v, c.prev v])
      ((nodup_of_sorted (C.out_sorted hv)).filter _) fun u h => (c.takes_iff undirected hv).1 ?_
    exact (Bool.and_eq_true_iff.1 (c.takes_way .. ▸ (List.mem_filter.1 h).2)).2

theorem Way.edges_zipIdx (edges : List Arc) : Way.edges edges.zipIdx = edges :=
  List.zipIdx_map_fst ..

theorem Cycle.way_mem_ways (undirected : C.directed = false) (edges : List Arc) :
    c.way edges.zipIdx ∈ C.ways edges := by
  refine List.mem_filter.2 ⟨c.way_mem_sparseSets undirected _, List.all_eq_true.2 fun v h => ?_⟩
  have hv : v < C.size := of_decide_eq_true (List.mem_filter.1 h).2
  rw [decide_eq_true_eq, List.countP_eq_length_filter]
  refine length_le_of_subset (s := [c.next v, c.prev v])
    (by simpa using c.next_ne_prev undirected hv) fun u beside => List.mem_filter.2 ⟨?_, ?_⟩
  · exact (c.joins_iff.2 ⟨hv, by simpa [undirected] using beside⟩).mem_out
  · simp [takes_way, Way.edges_zipIdx, (c.takes_iff undirected hv).2 beside]

/-! ## Sharing out the pairs -/

structure Part where
  edges : List Arc
  pairs : List (Arc × Arc)
  /-- Each with its count. -/
  ways : List (Way × Nat)

def Part.count (part : Part) : Nat := part.pairs.countP (takesBoth c.arcs)

/-- No way has a greater count. -/
def Part.most (part : Part) : Nat := (part.ways.map (·.2)).max?.getD 0

def Closed.parts (C : Closed) (pairs : List (Arc × Arc)) : List (List Arc) → List Part
  | [] => []
  | edges :: later =>
    let own := pairs.filter (takesBoth edges)
    ⟨edges, own, (C.ways edges).map fun way => (way, own.countP (takesBoth way.edges))⟩ ::
      C.parts (pairs.filter (!takesBoth edges ·)) later

/-- The cycle's way through the part is listed. -/
def Part.Fits (part : Part) : Prop :=
  C.directed = false ∧ (c.way part.edges.zipIdx, part.count c) ∈ part.ways

theorem Cycle.fits_parts {sets} (undirected : sets ≠ [] → C.directed = false) (pairs) :
    ∀ part ∈ C.parts pairs sets, part.Fits c := by
  induction sets generalizing pairs with
  | nil => nofun
  | cons edges later ih =>
    have undirected := undirected nofun
    refine List.forall_mem_cons.2 ⟨⟨undirected, ?_⟩, ih (fun _ => undirected) _⟩
    refine List.mem_map.2 ⟨_, c.way_mem_ways undirected edges, congrArg _ ?_⟩
    refine List.countP_congr fun pair own => ?_
    have both := Bool.and_eq_true_iff.1 (List.mem_filter.1 own).2
    simp [takesBoth, takes_way, Way.edges_zipIdx, both]

theorem Part.Fits.count_le {part : Part} (h : part.Fits c) : part.count c ≤ part.most :=
  List.le_max?_getD_of_mem (List.mem_map_of_mem (f := (·.2)) h.2)

theorem Cycle.sum_counts {pairs sets}
    (shared : ∀ pair ∈ pairs, ∃ edges ∈ sets, takesBoth edges pair) :
    sumOver (C.parts pairs sets) (·.count c) = sumOver pairs (bit <| takesBoth c.arcs ·) := by
  induction sets generalizing pairs with
  | nil =>
    obtain rfl : pairs = [] :=
      List.eq_nil_iff_forall_not_mem.2 fun pair h => by simpa using shared pair h
    rfl
  | cons edges later ih =>
    rw [Closed.parts, sumOver_cons, ih (by grind), Part.count, ← sumOver_bit, sumOver_filter,
      sumOver_filter, ← sumOver_add]
    exact sumOver_congr fun pair _ => by cases takesBoth edges pair <;> simp

/-! ## The rows -/

theorem le_greatest {values : List Int} {a} (mem : a ∈ values) : a ≤ values.max?.getD 0 := by
  cases greatest : values.max? with
  | none => simp_all
  | some _ => exact (List.max?_eq_some_iff.1 greatest).2 a mem

/-- `own` is the coefficient of the count of this part, which is number `p`. -/
def partRow (part : Part) (p : Nat) (own : Int) (coefficients : Array Int) : Inequality :=
  let listed := part.edges.zipIdx
  { move a b := sumOver listed fun edge => if isEdge edge.1 a b then coefficients[edge.2]! else 0
    count q := if q = p then own else 0
    most := (part.ways.map fun way =>
      sumOver way.1 (coefficients[·.2]!) + own * way.2).max?.getD 0 }

theorem partRow_holds {parts : List Part} {p part} (here : parts[p]? = some part)
    (fits : part.Fits c) (own coefficients) :
    (partRow part p own coefficients).Holds (parts.map (·.count c)) c := by
  refine ⟨fun _ a b _ => by simp only [partRow, isEdge_comm _ a b], ?_, nofun⟩
  refine le_greatest (List.mem_map.2 ⟨_, fits.2, ?_⟩)
  have lt := (List.getElem?_eq_some_iff.1 here).1
  have count := sumOver_range_single parts.length p fun _ => own * part.count c
  rw [if_pos lt] at count
  simp only [left, partRow, Cycle.total, List.length_map]
  rw [sumOver_comm, ← count, Cycle.way, sumOver_filter]
  congr 1
  · exact sumOver_congr fun edge _ => (c.total_isEdge fits.1 edge.1 _).symm
  · exact sumOver_congr fun q _ => by by_cases same : q = p <;> simp [same, here]

/-- The cost is at most `most`. Its costly pairs must be shared out among these `sets`. -/
def costRow (C : Closed) (cost : Cost) (most : Int) (sets : List (List Arc)) : Inequality :=
  provided ((C.directed ∨ C.moves.all fun (a, b) => cost.move b a = cost.move a b) ∧
      (cost.perPair ≠ 0 → C.directed = false ∧ cost.IsFair C.moves ∧
        ∀ pair ∈ cost.pairs C.moves, ∃ edges ∈ sets, takesBoth edges pair))
    { move := cost.move, count _ := cost.perPair, most }

theorem costRow_holds {cost : Cost} {most sets counts} (cheap : cost.total c.arcs ≤ most)
    (shared : cost.perPair ≠ 0 → counts = (C.parts (cost.pairs C.moves) sets).map (·.count c)) :
    (costRow C cost most sets).Holds counts c := by
  refine holds_provided fun ⟨symm, valid⟩ =>
    ⟨fun undirected => by simpa [undirected] using symm,
      Int.le_trans (Int.le_of_eq ?_) cheap, nofun⟩
  simp only [left, sumOver_mul, Cost.total, c.total_eq_steps]
  by_cases none : cost.perPair = 0
  · simp [none]
  have ⟨undirected, fair, all⟩ := valid none
  rw [Cost.countPairs_eq (c.areSteps undirected) none fair, ← c.sum_counts all,
    sumOver_range_getElem! counts (fun n => n), shared none, sumOver_map]

end Hamtour
