import Hamtour.Steps

/-! # Closed graphs and their cycles

Every rule that refutes, bounds or counts is about the cycles of a *closed graph*: its vertices are
numbers, its moves can be listed, and a path has become a cycle through one more vertex.
`Hamtour.Problem` makes the closed graph of a problem.

A rule sees a cycle as the permutation `next`, which has one orbit.
-/

namespace Hamtour

/-- A graph on 0, …, `size` - 1, with the moves out of each vertex and into it. -/
structure Network where
  size : Nat
  directed : Bool
  out : Nat → List Nat
  into : Nat → List Nat
  out_lt {u v} : u < size → v ∈ out u → v < size
  out_sorted {u} : u < size → (out u).Pairwise (· < ·)
  mem_into {u v} : v < size → (u ∈ into v ↔ u < size ∧ v ∈ out u)
  out_symm {u v} : directed = false → u < size → v ∈ out u → u ∈ out v

def Network.graph (C : Network) : Graph Nat where
  IsVertex v := v < C.size
  Move u v := v ∈ C.out u
  directed := C.directed

/-- A network, and the moves that a cycle `must` make: either way round, unless it is directed. -/
structure Closed extends Network where
  must : List (Nat × Nat)

def Closed.Obeys (C : Closed) (t : List Nat) : Prop :=
  ∀ move ∈ C.must, Makes C.graph .cycle t move.1 move.2

structure Cycle (C : Closed) where
  list : List Nat
  isTour : IsTour C.graph .cycle list
  obeys : C.Obeys list

/-- The closed graph has no cycle. -/
def Closed.Refuted (C : Closed) : Prop := Cycle C → False

theorem Network.perm_range {C : Network} {kind t} (h : IsTour C.graph kind t) :
    t.Perm (List.range C.size) :=
  (List.perm_ext_iff_of_nodup h.once List.nodup_range).2 fun v =>
    (h.visits v).trans List.mem_range.symm

namespace Cycle

variable {C : Closed} (c : Cycle C) {u v w i j : Nat}

theorem length_eq : c.list.length = C.size := by
  simpa using (Network.perm_range c.isTour).length_eq

include c in
theorem two_le : 2 ≤ C.size := by
  have := c.length_eq ▸ c.isTour.long
  simp only [reduceCtorEq, if_false] at this
  split at this <;> omega

include c in
theorem three_le (undirected : C.directed = false) : 3 ≤ C.size := by
  simpa [Network.graph, undirected, c.length_eq] using c.isTour.long

/-! ## Positions -/

/-- The vertex reached after `i` steps from the first. -/
def vertexAt (i : Nat) : Nat := c.list[i % C.size]!

def position (v : Nat) : Nat := c.list.idxOf v

theorem getElem?_mod (i : Nat) : c.list[i % C.size]? = some (c.vertexAt i) := by
  have : i % C.size < c.list.length := by
    rw [c.length_eq]; exact Nat.mod_lt _ (Nat.zero_lt_of_lt c.two_le)
  simp [vertexAt, this]

theorem vertexAt_lt (i : Nat) : c.vertexAt i < C.size :=
  (c.isTour.visits _).1 (List.mem_of_getElem? (c.getElem?_mod i))

theorem vertexAt_eq_iff : c.vertexAt i = c.vertexAt j ↔ i % C.size = j % C.size := by
  have hi := (List.getElem?_eq_some_iff.1 (c.getElem?_mod i)).1
  rw [← List.getElem?_inj hi c.isTour.once, c.getElem?_mod, c.getElem?_mod, Option.some_inj]

theorem position_lt (hv : v < C.size) : c.position v < C.size :=
  c.length_eq ▸ List.idxOf_lt_length_of_mem ((c.isTour.visits v).2 hv)

theorem vertexAt_position (hv : v < C.size) : c.vertexAt (c.position v) = v := by
  have lt := c.position_lt hv
  rw [vertexAt, Nat.mod_eq_of_lt lt, getElem!_pos c.list _ (c.length_eq ▸ lt)]
  exact List.getElem_idxOf _

theorem position_vertexAt (i : Nat) : c.position (c.vertexAt i) = i % C.size := by
  rw [← c.vertexAt_eq_iff.1 (c.vertexAt_position (c.vertexAt_lt i)),
    Nat.mod_eq_of_lt (c.position_lt (c.vertexAt_lt i))]

theorem vertexAt_of_getElem? (h : c.list[i]? = some v) : c.vertexAt i = v := by
  have lt := c.length_eq ▸ (List.getElem?_eq_some_iff.1 h).1
  simpa [Nat.mod_eq_of_lt lt, h] using (c.getElem?_mod i).symm

/-! ## The next vertex, and the previous -/

/-- The vertex `k` steps after `v`. -/
def after (k v : Nat) : Nat := c.vertexAt (c.position v + k)

def next (v : Nat) : Nat := c.after 1 v

def prev (v : Nat) : Nat := c.after (C.size - 1) v

theorem after_vertexAt (k i : Nat) : c.after k (c.vertexAt i) = c.vertexAt (i + k) := by
  rw [after, position_vertexAt, vertexAt_eq_iff, Nat.mod_add_mod]

theorem after_after (k l v : Nat) : c.after l (c.after k v) = c.after (k + l) v := by
  rw [after.eq_1 c k, after_vertexAt, after, Nat.add_assoc]

theorem after_zero (hv : v < C.size) : c.after 0 v = v := c.vertexAt_position hv

theorem after_size (hv : v < C.size) : c.after C.size v = v :=
  (c.vertexAt_eq_iff.2 (Nat.add_mod_right ..)).trans (c.vertexAt_position hv)

/-- There is no short cycle. -/
theorem after_ne {k : Nat} (hv : v < C.size) (pos : 0 < k) (short : k < C.size) :
    c.after k v ≠ v := fun h => by
  have same := c.vertexAt_eq_iff.1 (h.trans (c.vertexAt_position hv).symm)
  have := Nat.sub_mod_eq_zero_of_mod_eq same
  rw [Nat.add_sub_cancel_left, Nat.mod_eq_of_lt short] at this
  omega

theorem exists_after (u : Nat) (hu : u < C.size) (hv : v < C.size) : ∃ k, c.after k u = v := by
  have := c.position_lt hu
  refine ⟨C.size - c.position u + c.position v, ?_⟩
  rw [after, show c.position u + (C.size - c.position u + c.position v) = c.position v + C.size
    by omega]
  exact c.after_size hv

theorem next_lt (v : Nat) : c.next v < C.size := c.vertexAt_lt _

theorem prev_lt (v : Nat) : c.prev v < C.size := c.vertexAt_lt _

theorem prev_next (hv : v < C.size) : c.prev (c.next v) = v := by
  rw [prev, next, after_after, show 1 + (C.size - 1) = C.size by omega, c.after_size hv]

theorem next_prev (hv : v < C.size) : c.next (c.prev v) = v := by
  rw [prev, next, after_after, show C.size - 1 + 1 = C.size by omega, c.after_size hv]

theorem next_inj (hu : u < C.size) (hv : v < C.size) (h : c.next u = c.next v) : u = v := by
  rw [← c.prev_next hu, h, c.prev_next hv]

theorem next_ne (hv : v < C.size) : c.next v ≠ v := c.after_ne hv Nat.one_pos c.two_le

/-- In an undirected graph, each vertex has two different moves. -/
theorem next_ne_prev (undirected : C.directed = false) (hv : v < C.size) :
    c.next v ≠ c.prev v := fun h => by
  refine c.after_ne hv Nat.two_pos (c.three_le undirected) ?_
  rw [← c.after_after 1 1, ← next, ← next, h, c.next_prev hv]

theorem mem_steps : (u, v) ∈ steps .cycle c.list ↔ u < C.size ∧ c.next u = v := by
  rw [mem_steps_cycle, c.length_eq]
  constructor
  · rintro ⟨i, hu, hv⟩
    rw [c.getElem?_mod, Option.some_inj] at hv
    rw [← c.vertexAt_of_getElem? hu, ← hv]
    exact ⟨c.vertexAt_lt i, c.after_vertexAt 1 i⟩
  · rintro ⟨hu, rfl⟩
    refine ⟨c.position u % C.size, ?_, ?_⟩
    · rw [c.getElem?_mod, c.vertexAt_position hu]
    · rw [Nat.mod_add_mod, c.getElem?_mod]; rfl

theorem next_mem_out (hv : v < C.size) : c.next v ∈ C.out v :=
  c.isTour.legal _ _ (c.mem_steps.2 ⟨hv, rfl⟩)

theorem prev_mem_into (hv : v < C.size) : c.prev v ∈ C.into v :=
  (C.mem_into hv).2 ⟨c.prev_lt v, by simpa [c.next_prev hv] using c.next_mem_out (c.prev_lt v)⟩

/-- The cycle leaves every set that has some vertex and lacks another. -/
theorem leaves (S : Nat → Prop) (hu : u < C.size) (hv : v < C.size) (inside : S u)
    (outside : ¬ S v) : ∃ w, w < C.size ∧ S w ∧ ¬ S (c.next w) := by
  obtain ⟨k, rfl⟩ := c.exists_after u hu hv
  clear hv
  induction k with
  | zero => exact absurd (c.after_zero hu ▸ outside) (not_not_intro inside)
  | succ k ih =>
    by_cases h : S (c.after k u)
    · exact ⟨_, c.vertexAt_lt _, h, by rwa [← after, next, after_after]⟩
    · exact ih h

/-! ## The moves that a cycle makes -/

/-- The cycle makes this move: either way round, unless the graph is directed. -/
def Joins (u v : Nat) : Prop := Makes C.graph .cycle c.list u v

theorem joins_iff :
    c.Joins u v ↔ u < C.size ∧ (v = c.next u ∨ C.directed = false ∧ v = c.prev u) := by
  simp only [Joins, Makes, mem_steps, Network.graph]
  constructor
  · rintro (⟨hu, rfl⟩ | ⟨undirected, hv, rfl⟩)
    · exact ⟨hu, .inl rfl⟩
    · exact ⟨c.next_lt v, .inr ⟨undirected, (c.prev_next hv).symm⟩⟩
  · rintro ⟨hu, rfl | ⟨undirected, rfl⟩⟩
    · exact .inl ⟨hu, rfl⟩
    · exact .inr ⟨undirected, c.prev_lt u, c.next_prev hu⟩

theorem joins_must (h : (u, v) ∈ C.must) : c.Joins u v := c.obeys _ h

variable {c}

theorem Joins.lt (h : c.Joins u v) : u < C.size ∧ v < C.size :=
  (Makes.mem h).imp (c.isTour.visits u).1 (c.isTour.visits v).1

theorem Joins.symm (undirected : C.directed = false) (h : c.Joins u v) : c.Joins v u :=
  Makes.symm undirected h

theorem Joins.mem_out (h : c.Joins u v) : v ∈ C.out u :=
  h.elim (c.isTour.legal u v) fun back => C.out_symm back.1 h.lt.2 (c.isTour.legal v u back.2)

end Cycle

end Hamtour
