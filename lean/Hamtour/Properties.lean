import Hamtour.Statement

/-! # Properties of a graph

A property says which of some plain problems have a tour: those of the graph less one vertex, or the
paths between two given ends. Tours show that it holds, and one refutation that it fails.
-/

namespace Hamtour

variable {V : Type} {G : Graph V} (N : Numbering G) {kind : Kind}

/-! ## Without one vertex -/

def Graph.less (G : Graph V) (v : V) : Graph V :=
  { G with IsVertex := fun u => G.IsVertex u ∧ u ≠ v }

/-- Number `i` of those that are not `k`. -/
def skipping (k i : Nat) : Nat := if i < k then i else i + 1

def rankWithout (k p : Nat) : Nat := if p < k then p else p - 1

def ranksWithout (k : Nat) (l : List Nat) : List Nat :=
  sortedSet ((l.filter (· ≠ k)).map (rankWithout k))

theorem mem_ranksWithout {k l i} : i ∈ ranksWithout k l ↔ skipping k i ∈ l := by
  simp only [ranksWithout, mem_sortedSet, List.mem_map, List.mem_filter, rankWithout, skipping]
  exact ⟨by grind, fun h => ⟨_, ⟨h, by grind⟩, by grind⟩⟩

/-- The other vertices keep their order. -/
def Numbering.less (k : Nat) (hk : k < N.size) : Numbering (G.less (N.vertex k)) :=
  have lt {i} : skipping k i < N.size ↔ i < N.size - 1 := by unfold skipping; split <;> omega
  have other {v} : v ≠ N.vertex k ↔ N.number v ≠ k :=
    not_congr ⟨(· ▸ N.number_vertex hk),
      fun h => h ▸ (N.vertex_number (N.number_lt.1 (h ▸ hk))).symm⟩
  { size := N.size - 1
    directed := N.directed
    out i := ranksWithout k (N.out (skipping k i))
    into i := ranksWithout k (N.into (skipping k i))
    out_lt hu h := lt.1 (N.out_lt (lt.2 hu) (mem_ranksWithout.1 h))
    out_sorted _ := sorted_sortedSet _
    mem_into hv := by simp only [mem_ranksWithout, N.mem_into (lt.2 hv), lt]
    out_symm undirected hu h :=
      mem_ranksWithout.2 (N.out_symm undirected (lt.2 hu) (mem_ranksWithout.1 h))
    vertex i := N.vertex (skipping k i)
    number v := if N.number v = k then N.size else rankWithout k (N.number v)
    isMove i j := N.isMove (skipping k i) (skipping k j)
    directed_eq := N.directed_eq
    number_lt := by
      simp only [Graph.less, other, ← N.number_lt, rankWithout]
      clear lt other; grind
    vertex_number {v} h := by
      refine Eq.trans (congrArg N.vertex ?_) (N.vertex_number h.1)
      have := other.1 h.2
      clear lt other; grind [skipping, rankWithout]
    number_vertex hi := by
      rw [N.number_vertex (lt.2 hi)]
      clear lt other; grind [skipping, rankWithout]
    mem_out hi hj := mem_ranksWithout.trans (N.mem_out (lt.2 hi) (lt.2 hj))
    isMove_iff hi hj := (N.isMove_iff (lt.2 hi) (lt.2 hj)).trans mem_ranksWithout.symm }

def HasThree (G : Graph V) : Prop := ∃ a b c, [a, b, c].Nodup ∧ ∀ v ∈ [a, b, c], G.IsVertex v

theorem Numbering.hasThree_iff : HasThree G ↔ 3 ≤ N.size := by
  constructor
  · rintro ⟨a, b, c, differ, vertices⟩
    have once : ([a, b, c].map N.number).Nodup := List.pairwise_map.2 <|
      differ.imp_of_mem fun hu _ differ same => differ (N.number_inj (vertices _ hu) same)
    simpa using length_le_of_subset once (t := List.range N.size)
      (List.forall_mem_map.2 fun v h => List.mem_range.2 (N.number_lt.2 (vertices v h)))
  · refine fun three => ⟨N.vertex 0, N.vertex 1, N.vertex 2, ?_, ?_⟩
    · have := @N.number_vertex 0; have := @N.number_vertex 1; have := @N.number_vertex 2
      grind
    · simp only [List.forall_mem_cons]
      exact ⟨N.isVertex_vertex (by omega), N.isVertex_vertex (by omega), N.isVertex_vertex three,
        nofun⟩

/-- Hypohamiltonian, or for paths hypotraceable. -/
def IsHypo (G : Graph V) (kind : Kind) : Prop :=
  HasThree G ∧ ¬ HasTour G kind ∧ ∀ v, G.IsVertex v → HasTour (G.less v) kind

/-- Whether for each vertex there is a tour that leaves out just that one. -/
def Numbering.checkHypo (kind : Kind) (tours : List (List Nat)) : Bool :=
  3 ≤ N.size && ∀ k (hk : k < N.size),
    tours.any fun s => k ∉ s && (N.less k hk).checkTour kind (s.map (rankWithout k))

theorem Numbering.isHypo (tours) (refuted : ¬ HasTour G kind) (h : N.checkHypo kind tours) :
    IsHypo G kind := by
  simp only [checkHypo, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true] at h
  refine ⟨N.hasThree_iff.2 h.1, refuted, fun v hv => ?_⟩
  have ⟨_, _, _, checked⟩ := h.2 _ (N.number_lt.2 hv)
  exact N.vertex_number hv ▸ ⟨_, Numbering.isTour_of_check _ checked, trivial⟩

theorem Numbering.not_isHypo (tours : List (List Nat))
    (h : N.size < 3 ∨ tours.any (N.checkTour kind)) : ¬ IsHypo G kind := fun ⟨three, refuted, _⟩ =>
  h.elim (Nat.not_lt.2 (N.hasThree_iff.1 three)) fun h =>
    have ⟨_, _, checked⟩ := List.any_eq_true.1 h
    refuted ⟨_, N.isTour_of_check checked, trivial⟩

theorem Numbering.not_isHypo_of_less (k) (hk : k < N.size)
    (refuted : ¬ HasTour (G.less (N.vertex k)) kind) : ¬ IsHypo G kind :=
  fun h => refuted (h.2.2 _ (N.isVertex_vertex hk))

/-! ## Paths between given ends -/

/-- A path joins each two different vertices that are `asked` about. -/
def Joined (G : Graph V) (asked : V → V → Prop) : Prop :=
  ∀ u v, G.IsVertex u → G.IsVertex v → asked u v →
    HasTour G .path fun t => t.head? = some u ∧ t.getLast? = some v

/-- In an undirected graph a path serves both ways. -/
def Numbering.checkJoined (asked : Nat → Nat → Bool) (tours : List (List Nat)) : Bool :=
  let both := if N.directed then tours else tours ++ tours.map List.reverse
  let ends := Table.ofPairs <|
    (both.filter (N.checkTour .path)).filterMap fun s => s.head?.bind fun i => s.getLast?.map (i, ·)
  (List.range N.size).all fun i => (List.range N.size).all fun j => !asked i j || j ∈ ends.get i

theorem Numbering.joined {asked tours} (h : N.checkJoined asked tours) :
    Joined G fun u v => asked (N.number u) (N.number v) := fun u v hu hv isAsked => by
  simp only [checkJoined, List.all_eq_true, List.mem_range] at h
  have found := h _ (N.number_lt.2 hu) _ (N.number_lt.2 hv)
  simp only [isAsked, Bool.not_true, Bool.false_or, decide_eq_true_eq, Table.mem_ofPairs,
    List.mem_filterMap, Option.bind_eq_some_iff, Option.map_eq_some_iff] at found
  obtain ⟨s, listed, _, first, _, last, ⟨⟩⟩ := found
  exact ⟨_, N.isTour_of_check (List.mem_filter.1 listed).2,
    by simp [first, last, N.vertex_number, hu, hv]⟩

theorem Numbering.isConnected (tours) (h : N.checkJoined (· != ·) tours) : Joined G (· ≠ ·) :=
  fun u v hu hv differ => N.joined h u v hu hv (bne_iff_ne.2 (mt (N.number_inj hu) differ))

theorem Numbering.not_isConnected {u v}
    (refuted : ¬ HasTour G .path fun t => t.head? = some u ∧ t.getLast? = some v)
    (h : N.number u < N.size ∧ N.number v < N.size ∧ u ≠ v) : ¬ Joined G (· ≠ ·) :=
  fun joined => refuted (joined u v (N.number_lt.1 h.1) (N.number_lt.1 h.2.1) h.2.2)

/-! ## Laceable graphs -/

/-- A path through the graph shows that it is connected. -/
def IsLaceable (G : Graph V) : Prop :=
  HasTour G .path ∧ ∃ dark : V → Bool,
    (∀ u v, G.IsVertex u → G.IsVertex v → G.Move u v → dark u ≠ dark v) ∧
      Joined G fun u v => dark u ≠ dark v

/-- The colours are read off the first path, on which they alternate. -/
def Numbering.checkLaceable (tours : List (List Nat)) : Bool :=
  ((tours ++ [[0]]).find? (N.checkTour .path)).any fun (s : List Nat) =>
    let dark := Table.ofList ((List.range (s.length / 2)).map fun i => s[2 * i + 1]!)
    N.checkTour .path s && (∀ i < N.size, ∀ j ∈ N.out i, dark.has i ≠ dark.has j) &&
      N.checkJoined (dark.has · != dark.has ·) tours

theorem Numbering.isLaceable (tours) (h : N.checkLaceable tours) : IsLaceable G := by
  have ⟨s, _, h⟩ := (Option.any_eq_true ..).1 h
  dsimp only at h
  generalize Table.ofList _ = dark at h
  simp only [Bool.and_eq_true, decide_eq_true_eq] at h
  exact ⟨⟨_, N.isTour_of_check h.1.1, trivial⟩, fun v => dark.has (N.number v),
    fun u v hu hv move => h.1.2 _ (N.number_lt.2 hu) _ ((N.number_mem_out hu hv).2 move),
    fun u v hu hv differ => N.joined h.2 u v hu hv (bne_iff_ne.2 differ)⟩

/-- Whether the walk from `i` through `rest` ends at `last`, after an `odd` number of moves or not.
It may go against an arc. -/
def Numbering.walks (last : Nat) (odd : Bool) (i : Nat) : (rest : List Nat) → Bool
  | [] => i < N.size && i = last && !odd
  | j :: rest => i < N.size && j < N.size && (j ∈ N.out i || i ∈ N.out j) &&
    walks last (!odd) j rest

theorem Numbering.colours_of_walks {dark : V → Bool} {last odd i rest}
    (proper : ∀ u v, G.IsVertex u → G.IsVertex v → G.Move u v → dark u ≠ dark v)
    (h : N.walks last odd i rest) : (dark (N.vertex i) != dark (N.vertex last)) = odd := by
  induction rest generalizing i odd with
  | nil => simp_all [walks]
  | cons j rest ih =>
    simp only [walks, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
    obtain ⟨⟨⟨hi, hj⟩, move⟩, more⟩ := h
    have differ {i j} (hi : i < N.size) (hj : j < N.size) (move : j ∈ N.out i) :=
      proper _ _ (N.isVertex_vertex hi) (N.isVertex_vertex hj) ((N.mem_out hi hj).1 move)
    have step := move.elim (differ hi hj) (differ hj hi · |>.symm)
    have rest := ih more
    revert step rest
    cases dark (N.vertex i) <;> cases dark (N.vertex j) <;> cases dark (N.vertex last) <;> simp

/-- The ends of an odd walk differ in colour, and yet no path joins them. -/
theorem Numbering.not_isLaceable {u v} (walk : List Nat)
    (refuted : ¬ HasTour G .path fun t => t.head? = some u ∧ t.getLast? = some v)
    (h : N.number u < N.size ∧ N.number v < N.size ∧ N.walks (N.number v) true (N.number u) walk) :
    ¬ IsLaceable G := fun ⟨_, _, proper, joined⟩ => by
  have ⟨hu, hv⟩ := And.intro (N.number_lt.1 h.1) (N.number_lt.1 h.2.1)
  have differ := N.colours_of_walks proper h.2.2
  rw [N.vertex_number hu, N.vertex_number hv] at differ
  exact refuted (joined u v hu hv (bne_iff_ne.1 differ))

theorem Numbering.not_isLaceable_of_odd (walk : List Nat) (h : N.walks 0 true 0 walk) :
    ¬ IsLaceable G := fun ⟨_, _, proper, _⟩ => by simpa using N.colours_of_walks proper h

end Hamtour
