import Hamtour.Clauses.Proof
import Hamtour.Listing

/-! # There are not so many disjoint tours

There may be no tour at all. Or a vertex has too few moves: each cycle makes two there, and each
path one. Or a clausal proof shows it. There each tour has its own copy of every variable, and a
move between two cells is made by one tour at most.
-/

namespace Hamtour.Problem

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G) (extra : List (Constraint V))

theorem not_disjoint_of_no_tour (n : Nat) (h : ¬ HasTour G P.kind (P.condition G extra)) :
    ¬ P.HasDisjoint extra G (n + 1) := fun ⟨_, length, good, _⟩ =>
  have ⟨t, listed⟩ := List.exists_mem_of_length_eq_add_one length
  h ⟨t, good t listed⟩

/-- The closure of `t` makes this move, which is not at the hub. -/
def Uses (t : List V) (move : Nat × Nat) : Prop :=
  move.1 < N.size ∧ move.2 < N.size ∧ Makes (P.closed N).graph .cycle (P.close N t) move.1 move.2

variable {P N} in
theorem not_uses_both {s t move} (hs : IsTour G P.kind s) (ht : IsTour G P.kind t)
    (apart : Disjoint G P.kind s t) (first : P.Uses N s move) : ¬ P.Uses N t move := by
  intro second
  have made {t} (tour : IsTour G P.kind t) (h : P.Uses N t move) :
      Makes G P.kind t (N.vertex move.1) (N.vertex move.2) := by
    rw [← makes_close N tour (N.isVertex_vertex h.1) (N.isVertex_vertex h.2.1), N.number_vertex h.1,
      N.number_vertex h.2.1]
    exact h.2.2
  exact (made hs first).elim (apart _ · (made ht second))
    fun back => apart _ back.2 ((made ht second).symm back.1)

/-! ## A vertex with too few moves -/

def movesAt (v : Nat) : List (Nat × Nat) :=
  let C := P.closed N
  ((C.out v).map (v, ·) ++ if C.directed then (C.into v).map (·, v) else []).filter
    fun move => move.1 < N.size ∧ move.2 < N.size

variable {P N} in
theorem exists_movesAt {t v} (two : 2 ≤ N.size) (hv : v < N.size) (tour : IsTour G P.kind t)
    (holds : P.Holds G t) : ∃ moves : List (Nat × Nat), moves.Nodup ∧
      2 - (P.hubs N).length ≤ moves.length ∧
      ∀ move ∈ moves, move ∈ P.movesAt N v ∧ P.Uses N t move := by
  have ⟨c, closure⟩ : ∃ c : Cycle (P.closed N), c.list = P.close N t :=
    ⟨cycle N two tour holds, rfl⟩
  have size := P.closed_size N
  have inside : v < (P.closed N).size := by omega
  let back := if (P.closed N).directed then (c.prev v, v) else (v, c.prev v)
  have ahead : c.Joins v (c.next v) := c.joins_iff.2 ⟨inside, .inl rfl⟩
  have behind : c.Joins (c.prev v) v := c.joins_iff.2 ⟨c.prev_lt v, .inl (c.next_prev inside).symm⟩
  refine ⟨[(v, c.next v), back].filter fun move => move.1 < N.size ∧ move.2 < N.size,
    .filter _ ?_, ?_, fun move listed => ?_⟩
  · cases directed : (P.closed N).directed <;> simp [back, directed, c.next_ne inside]
    exact c.next_ne_prev directed inside
  · have := c.next_lt v; have := c.prev_lt v
    have hubs : (P.hubs N).length ≤ 1 := by unfold hubs; split <;> simp
    have differ (long : 2 < (P.closed N).size) : c.next v ≠ c.prev v := fun same =>
      c.after_ne inside Nat.two_pos long (by
        rw [← c.after_after 1 1, ← Cycle.next, ← Cycle.next, same, c.next_prev inside])
    by_cases first : c.next v < N.size <;> by_cases second : c.prev v < N.size <;>
      cases directed : (P.closed N).directed <;> simp [back, directed, hv, first, second] <;> omega
  · have ⟨listed, cells⟩ := List.mem_filter.1 listed
    suffices _ ∧ c.Joins move.1 move.2 from ⟨List.mem_filter.2 ⟨this.1, cells⟩,
      (of_decide_eq_true cells).1, (of_decide_eq_true cells).2, closure ▸ this.2⟩
    obtain rfl | rfl : move = (v, c.next v) ∨ move = back := by simpa using listed
    · simp [ahead, ahead.mem_out]
    · cases directed : (P.closed N).directed
      · simp [back, directed, behind.symm directed, (behind.symm directed).mem_out]
      · simp [back, directed, behind, c.prev_mem_into inside]

theorem not_disjoint_of_vertex (n v : Nat)
    (h : 2 ≤ N.size ∧ v < N.size ∧ (P.movesAt N v).length < n * (2 - (P.hubs N).length)) :
    ¬ P.HasDisjoint extra G n := fun ⟨tours, length, good, apart⟩ => by
  suffices ∃ moves : List (Nat × Nat),
      moves.Nodup ∧ tours.length * (2 - (P.hubs N).length) ≤ moves.length ∧
      ∀ move ∈ moves, move ∈ P.movesAt N v ∧ ∃ t ∈ tours, P.Uses N t move by
    have ⟨moves, once, many, used⟩ := this
    have := length_le_of_subset once fun move listed => (used move listed).1
    rw [length] at many
    omega
  clear length
  induction apart with
  | nil => exact ⟨[], .nil, by simp, nofun⟩
  | @cons s tours apart _ ih =>
    have ⟨⟨tour, condition⟩, good⟩ := List.forall_mem_cons.1 good
    have ⟨old, once, many, used⟩ := ih good
    have ⟨new, fresh, more, uses⟩ := exists_movesAt h.1 h.2.1 tour (condition_iff.1 condition).1
    refine ⟨new ++ old, List.nodup_append.2 ⟨fresh, once, ?_⟩,
      by rw [List.length_append, List.length_cons, Nat.succ_mul]; omega, List.forall_mem_append.2
      ⟨fun move listed => (uses move listed).imp_right (⟨s, List.mem_cons_self, ·⟩),
        fun move listed => (used move listed).imp_right (·.imp fun _ h => ⟨.tail _ h.1, h.2⟩)⟩⟩
    rintro move first _ second rfl
    have ⟨t, listed, also⟩ := (used move second).2
    exact not_uses_both tour (good t listed).1 (apart t listed) (uses move first).2 also

/-! ## A clausal proof -/

inductive Layered
  | layer (tour : Nat) (premise : Premise)
  | apart (u v : Nat)

/-- A premise about one tour has that tour's number first. -/
def readLayered (text : String) : List Layered :=
  ((readNamed text).map (.map id (·.map Int.toNat))).filterMap fun
    | ("apart", [u, v]) => some (.apart u v)
    | (name, tour :: numbers) => (Premise.read name numbers).map (.layer tour)
    | _ => none

def Layered.groups (S : Setting) (X : Givens) (cells n : Nat) : Layered → List (Group (Nat × Var))
  | layer tour premise => provided (tour < n) fun _ => renameGroups (tour, ·) (premise.groups S X)
  | apart u v =>
    let arcs := S.arcs (if S.directed then [(u, v)] else [(u, v), (v, u)])
    provided (u < cells ∧ v < cells ∧ (S.directed = false → S.OneWay u v)) fun _ =>
      atMostOne ((List.range n).flatMap fun tour => arcs.map (tour, Setting.arc ·))

def checkLayers (n : Nat) (premises : List Layered) (lines : List Replay.Line) : Bool :=
  let S := P.setting N N.size
  let X := P.givens N extra S N.size []
  refutesGroups (premises.flatMap (·.groups S X N.size n)) lines

theorem not_disjoint_of_clauses (n premises lines) (h : P.checkLayers N extra n premises lines) :
    ¬ P.HasDisjoint extra G n := fun ⟨tours, length, good, apart⟩ => by
  subst length
  have good {i} (hi : i < tours.length) := good tours[i]! (by simp [hi])
  have long {i} (hi : i < tours.length) := Nat.le_of_eq (N.length_eq (good hi).1).symm
  have allows {i} (hi : i < tours.length) :=
    setting_allows N (good hi).1.isPartial (condition_iff.1 (good hi).2).1 (long hi)
  refine AllHold.not_refutes (value := fun x => x.2.Holds (P.close N tours[x.1]!))
    (.flatMap fun premise _ => ?_) lines h
  obtain ⟨i, premise⟩ | ⟨u, v⟩ := premise <;> rw [Layered.groups]
  · exact .provided fun hi => .rename (Premise.sound (allows hi)
      (givens_hold N (good hi).1.isPartial (good hi).2 (long hi) (others := []) nofun) premise)
  refine .provided fun ⟨hu, hv, oneWay⟩ => .atMostOne (List.pairwise_flatMap.2 ⟨fun i hi => ?_, ?_⟩)
  · refine List.pairwise_map.2 (.filter _ ?_)
    cases directed : (P.setting N N.size).directed
    · simpa using (allows (List.mem_range.1 hi)).oneWay (oneWay directed)
    · simp
  refine List.pairwise_lt_range.imp_of_mem fun {i j} hi hj before => ?_
  rw [List.mem_range] at hi hj
  have uses {t move} (step : move ∈ steps .cycle (P.close N t))
      (listed : move ∈ (P.setting N N.size).arcs
        (if (P.setting N N.size).directed then [(u, v)] else [(u, v), (v, u)])) :
      P.Uses N t (u, v) := by
    have listed := (List.mem_filter.1 listed).1
    cases directed : (P.setting N N.size).directed <;> simp [directed] at listed
    · obtain rfl | rfl := listed
      · exact ⟨hu, hv, .inl step⟩
      · exact ⟨hu, hv, .inr ⟨directed, step⟩⟩
    · exact ⟨hu, hv, .inl (listed ▸ step)⟩
  refine List.forall_mem_map.2 fun a ha => List.forall_mem_map.2 fun b hb first second => ?_
  exact not_uses_both (good hi).1 (good hj).1
    (by simpa [hi, hj] using List.pairwise_iff_getElem.1 apart i j hi hj before) (uses first ha)
      (uses second hb)

end Hamtour.Problem
