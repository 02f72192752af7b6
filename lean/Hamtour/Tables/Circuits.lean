import Hamtour.Closed

/-! # From a set of moves to the cycle that makes them

Suppose that the moves give each vertex one way in and one way out, and are connected. Walk along
them, never turning back. The first vertex that comes twice is the start, since any other has used
its way in already. No move leaves the vertices passed so far, so they are all.
-/

namespace Hamtour.Tables

structure IsCircuit (n : Nat) (directed : Bool) (R : Nat → Nat → Prop) : Prop where
  proper {u v} : R u v → u < n ∧ u ≠ v
  symm {u v} : directed = false → R u v → R v u
  nonempty : ∃ u v, R u v
  onward {u v} : R u v → ∃ w, R v w ∧ (directed = false → w ≠ u)
  only {u v w} : R u v → R v w → (directed = false → w ≠ u) → ∀ z,
    (R z v → z = u ∨ directed = false ∧ z = w) ∧ (R v z → z = w ∨ directed = false ∧ z = u)
  connected (S : Nat → Prop) : (∀ u v, R u v → (S u ↔ S v)) → ∀ u v, u < n → v < n → S u → S v

/-- A walk along `R` that does not turn back. -/
def IsWalk (directed : Bool) (R : Nat → Nat → Prop) (f : Nat → Nat) : Prop :=
  ∀ i, R (f i) (f (i + 1)) ∧ (directed = false → f (i + 2) ≠ f i)

variable {n k : Nat} {directed : Bool} {R : Nat → Nat → Prop} {f : Nat → Nat}

theorem IsCircuit.exists_walk (h : IsCircuit n directed R) : ∃ f, IsWalk directed R f := by
  have ⟨u, v, first⟩ := h.nonempty
  let next (move : { p : Nat × Nat // R p.1 p.2 }) : { p : Nat × Nat // R p.1 p.2 } :=
    ⟨(move.1.2, (h.onward move.2).choose), (h.onward move.2).choose_spec.1⟩
  let move (i : Nat) := i.repeat next ⟨(u, v), first⟩
  exact ⟨fun i => (move i).1.1, fun i => ⟨(move i).2, (h.onward (move i).2).choose_spec.2⟩⟩

def Distinct (f : Nat → Nat) (k : Nat) : Prop := ∀ i j, i < j → j < k → f i ≠ f j

theorem Distinct.nodup (h : Distinct f k) : ((List.range k).map f).Nodup :=
  List.pairwise_map.2 <| List.pairwise_lt_range.imp_of_mem fun _ hj lt =>
    h _ _ lt (List.mem_range.1 hj)

theorem exists_first_repeat (small : ∀ i, f i < n) : ∃ k j, Distinct f k ∧ j < k ∧ f j = f k := by
  refine Classical.byContradiction fun never => ?_
  have all (k) : Distinct f k := by
    induction k with
    | zero => exact fun _ _ _ => nofun
    | succ k ih =>
      intro i j lt hj same
      rcases Nat.lt_succ_iff_lt_or_eq.1 hj with hj | rfl
      · exact ih i j lt hj same
      · exact never ⟨j, i, ih, lt, same⟩
  have := (all (n + 1)).nodup.length_le_of_subset (l₂ := List.range n) fun v mem => by
    obtain ⟨i, _, rfl⟩ := List.mem_map.1 mem
    exact List.mem_range.2 (small i)
  simp only [List.length_map, List.length_range] at this
  omega

/-- The walk first meets itself at its start. -/
theorem IsCircuit.exists_return (h : IsCircuit n directed R) (walk : IsWalk directed R f) :
    ∃ k, Distinct f k ∧ f k = f 0 ∧ 2 ≤ k ∧ (directed = false → 3 ≤ k) := by
  have ⟨k, j, distinct, lt, same⟩ := exists_first_repeat fun i => (h.proper (walk i).1).1
  have noLoop : k ≠ j + 1 := fun e => (h.proper (walk j).1).2 (e ▸ same)
  have noTurn (undirected : directed = false) : k ≠ j + 2 := fun e =>
    (walk j).2 undirected (e ▸ same.symm)
  match j, k with
  | 0, k => exact ⟨k, distinct, same.symm, by omega,
    fun undirected => by have := noTurn undirected; omega⟩
  | j + 1, k + 1 =>
    rcases (h.only (walk j).1 (walk (j + 1)).1 (walk j).2 (f k)).1 (same ▸ (walk k).1) with
      before | ⟨undirected, after⟩
    · exact absurd before.symm (distinct j k (by omega) (by omega))
    · exact absurd after.symm (distinct (j + 2) k (by have := noTurn undirected; omega) (by omega))

theorem mem_steps_walk (returns : f k = f 0) {u v} :
    (u, v) ∈ steps .cycle ((List.range k).map f) ↔ ∃ i < k, f i = u ∧ f (i + 1) = v := by
  refine mem_steps_cycle.trans (exists_congr fun i => ?_)
  rcases Nat.lt_trichotomy (i + 1) k with lt | rfl | gt
  · simp [Nat.mod_eq_of_lt lt, lt, Nat.lt_of_succ_lt lt]
  · simp [returns]
  · simp [Nat.not_lt.2 (Nat.le_of_lt_succ gt)]

theorem IsCircuit.exists_cycle {C : Closed} (h : IsCircuit C.size C.directed R)
    (legal : ∀ u v, R u v → v ∈ C.out u) (obeys : ∀ move ∈ C.must, R move.1 move.2) :
    ∃ c : Cycle C, ∀ u v, c.Joins u v ↔ R u v := by
  have ⟨f, walk⟩ := h.exists_walk
  have ⟨k, distinct, returns, two, three⟩ := h.exists_return walk
  have nodup := distinct.nodup
  have step := @mem_steps_walk k f returns
  have mem (v) : v ∈ (List.range k).map f ↔ ∃ i < k, f i = v := by simp
  have length : ((List.range k).map f).length = k := by simp
  generalize (List.range k).map f = t at nodup step mem length
  -- Every move at a vertex of the walk is one of its steps.
  have own (v z) (hv : v ∈ t) :
      (R z v → Makes C.graph .cycle t z v) ∧ (R v z → Makes C.graph .cycle t v z) := by
    obtain ⟨i, hi, rfl⟩ := (mem v).1 hv
    have ⟨j, hj, leads, onward⟩ :
        ∃ j < k, f (j + 1) = f i ∧ (C.directed = false → f (i + 1) ≠ f j) := by
      match i with
      | 0 => exact ⟨k - 1, by omega, by rwa [Nat.sub_add_cancel hi], fun undirected =>
          distinct 1 _ (by have := three undirected; omega) (by omega)⟩
      | i + 1 => exact ⟨i, by omega, rfl, (walk i).2⟩
    have only := h.only (leads ▸ (walk j).1) (walk i).1 onward z
    have enters := step.2 ⟨j, hj, rfl, leads⟩
    have leaves := step.2 ⟨i, hi, rfl, rfl⟩
    refine ⟨fun move => ?_, fun move => ?_⟩
    · rcases only.1 move with rfl | ⟨undirected, rfl⟩
      · exact .inl enters
      · exact .inr ⟨undirected, leaves⟩
    · rcases only.2 move with rfl | ⟨undirected, rfl⟩
      · exact .inl leaves
      · exact .inr ⟨undirected, enters⟩
  have small (i) := (h.proper (walk i).1).1
  have visits (v) : v ∈ t ↔ v < C.size :=
    ⟨fun hv => let ⟨i, _, e⟩ := (mem v).1 hv; e ▸ small i, fun hv =>
      h.connected (· ∈ t) (fun u v move =>
        ⟨fun hu => ((own u v hu).2 move).mem.2, fun hv => ((own v u hv).1 move).mem.1⟩)
        (f 0) v (small 0) hv ((mem _).2 ⟨0, by omega, rfl⟩)⟩
  have moves (u v) (made : (u, v) ∈ steps .cycle t) : R u v := by
    obtain ⟨i, _, rfl, rfl⟩ := step.1 made
    exact (walk i).1
  have makes (u v) : Makes C.graph .cycle t u v ↔ R u v :=
    ⟨fun made => made.elim (moves u v) fun back => h.symm back.1 (moves v u back.2),
      fun move => (own u v ((visits u).2 (h.proper move).1)).2 move⟩
  refine ⟨⟨t, ⟨visits, nodup, fun u v made => legal u v (moves u v made), ?_⟩,
    fun move required => (makes _ _).2 (obeys move required)⟩, makes⟩
  cases directed : C.directed <;> simp [Network.graph, directed, length, two, three]

end Hamtour.Tables
