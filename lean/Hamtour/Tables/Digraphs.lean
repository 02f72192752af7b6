import Hamtour.Tables.Outline

/-! # The outline of a digraph

The vertex v becomes a required edge from 2v, where arcs arrive, to 2v + 1, where they leave. In a
ring each of these two has one other edge. So v has one arc in and one arc out.
-/

namespace Hamtour.Tables

/-- The edges that stand for the vertices below `n`, and for the arcs `R`. -/
def Split (n : Nat) (R : Nat → Nat → Prop) (a b : Nat) : Prop :=
  (a % 2 = 0 ∧ b = a + 1 ∧ a / 2 < n) ∨ (a % 2 = 1 ∧ b % 2 = 0 ∧ R (a / 2) (b / 2))

def Linked (n : Nat) (R : Nat → Nat → Prop) (a b : Nat) : Prop := Split n R a b ∨ Split n R b a

variable {C : Closed} {n : Nat} {R : Nat → Nat → Prop}

theorem linked_leaving {v b} (hv : v < n) :
    Linked n R (2 * v + 1) b ↔ b = 2 * v ∨ b % 2 = 0 ∧ R v (b / 2) := by
  simp only [Linked, Split, show (2 * v + 1) / 2 = v by omega]; grind

theorem linked_arriving {v b} (hv : v < n) :
    Linked n R (2 * v) b ↔ b = 2 * v + 1 ∨ b % 2 = 1 ∧ R (b / 2) v := by
  simp only [Linked, Split, show 2 * v / 2 = v by omega]; grind

theorem linked_arc {u v} (differ : u ≠ v) : Linked n R (2 * u + 1) (2 * v) ↔ R u v := by
  simp only [Linked, Split, show (2 * u + 1) / 2 = u by omega, show 2 * v / 2 = v by omega]; grind

theorem even_or_odd (a : Nat) : ∃ v, a = 2 * v ∨ a = 2 * v + 1 := ⟨a / 2, by omega⟩

def splitEdges (C : Closed) : List Edge :=
  (List.range C.size).map (fun v => (2 * v, 2 * v + 1)) ++
    (C.moves.filter fun (u, v) => u ≠ v).map fun (u, v) => (2 * u + 1, 2 * v)

def isSplitMust (C : Closed) (e : Edge) : Bool := e.1 % 2 = 0 || C.must.contains (e.1 / 2, e.2 / 2)

def IsArc (C : Closed) (u v : Nat) : Prop := u < C.size ∧ v ∈ C.out u ∧ u ≠ v

theorem mem_splitEdges (directed : C.directed) {a b} :
    (a, b) ∈ splitEdges C ↔ Split C.size (IsArc C) a b := by
  simp only [splitEdges, List.mem_append, List.mem_map, List.mem_range, List.mem_filter,
    Prod.exists,
    Network.mem_moves, Prod.mk.injEq, directed, true_or, and_true, decide_eq_true_eq]
  refine or_congr ⟨fun ⟨v, _⟩ => by omega, fun _ => ⟨a / 2, by omega⟩⟩
    ⟨?_, fun ⟨_, _, hu, hv, differ⟩ =>
    ⟨a / 2, b / 2, ⟨⟨hu, hv⟩, differ⟩, by omega⟩⟩
  rintro ⟨u, v, ⟨⟨hu, hv⟩, differ⟩, rfl, rfl⟩
  rw [show (2 * u + 1) / 2 = u by omega, show 2 * v / 2 = v by omega]
  exact ⟨by omega, by omega, hu, hv, differ⟩

theorem simple_splitEdges (directed : C.directed) : Simple (2 * C.size) (splitEdges C) := by
  refine ⟨List.nodup_append.2 ⟨?_, ?_, ?_⟩, fun (a, b) => ?_, ?_⟩
  · exact List.pairwise_map.2 (List.nodup_range.imp (by grind))
  · exact List.pairwise_map.2 ((C.nodup_moves.filter _).imp (by grind))
  · simp only [List.forall_mem_map]; grind
  · have := @C.out_lt (a / 2) (b / 2)
    simp only [mem_splitEdges directed, Split, IsArc]; grind
  · simp only [mem_splitEdges directed, Split, IsArc]; grind

theorem isRing_linked (directed : C.directed) (c : Cycle C) :
    IsRing (2 * C.size) (Linked C.size c.Joins) := by
  refine ⟨Or.symm, fun {a} ha => ?_, fun S closed a b ha hb inside => ?_⟩
  · obtain ⟨v, rfl | rfl⟩ := even_or_odd a <;> have hv : v < C.size := by omega
    · have := c.next_prev hv; have := c.next_ne hv; have := c.prev_lt v
      refine ⟨2 * v + 1, 2 * c.prev v + 1, by grind, fun b => ?_⟩
      have := c.prev_next (v := b / 2)
      simp only [linked_arriving hv, c.joins_iff]; grind
    · have := c.next_ne hv
      refine ⟨2 * v, 2 * c.next v, by omega, fun b => ?_⟩
      simp only [linked_leaving hv, c.joins_iff]; grind
  · have twins {a} (ha : a < 2 * C.size) : S a ↔ S (2 * (a / 2)) := by
      obtain ⟨v, rfl | rfl⟩ := even_or_odd a
      · simp
      · have edge : Linked C.size c.Joins (2 * v + 1) (2 * v) :=
          (linked_leaving (by omega)).2 (.inl rfl)
        rw [show (2 * v + 1) / 2 = v by omega]
        exact ⟨closed _ _ edge, closed _ _ edge.symm⟩
    refine (twins hb).2 (spreads c (fun v => S (2 * v)) (fun u v joins here => ?_) (a / 2) (b / 2)
      (by omega) (by omega) ((twins ha).1 inside))
    exact closed _ _ ((linked_arc (joins_ne joins)).2 joins)
      (closed _ _ ((linked_arriving joins.lt.1).2 (.inl rfl)) here)

theorem isCircuit_of_linked (nonempty : 0 < n) (proper : ∀ {u v}, R u v → u < n ∧ v < n ∧ u ≠ v)
    (ring : IsRing (2 * n) (Linked n R)) : IsCircuit n true R := by
  have out {v} (hv : v < n) : (∃ w, R v w) ∧ ∀ w z, R v w → R v z → z = w := by
    have ⟨x, y, differ, near⟩ := ring.two (v := 2 * v + 1) (by omega)
    have twin := (near _).1 ((linked_leaving hv).2 (.inl rfl))
    have arc {w} (move : R v w) := (near _).1 ((linked_arc (proper move).2.2).2 move)
    refine ⟨?_, fun w z hw hz => by
      have := arc hw; have := arc hz; have := proper hw; have := proper hz; omega⟩
    rcases (linked_leaving hv).1 ((near x).2 (.inl rfl)) with _ | ⟨_, move⟩
    · exact ⟨_, (((linked_leaving hv).1 ((near y).2 (.inr rfl))).resolve_left (by omega)).2⟩
    · exact ⟨_, move⟩
  have into {u v z} (hu : R u v) (hz : R z v) : z = u := by
    have ⟨_, hv, _⟩ := proper hu
    have ⟨x, y, _, near⟩ := ring.two (v := 2 * v) (by omega)
    have twin := (near _).1 ((linked_arriving hv).2 (.inl rfl))
    have arc {w} (move : R w v) := (near _).1 ((linked_arc (proper move).2.2).2 move).symm
    have := arc hu; have := arc hz; have := proper hz; omega
  refine ⟨fun move => ⟨(proper move).1, (proper move).2.2⟩, nofun, ⟨0, (out nonempty).1⟩,
    fun move => (out (proper move).2.1).1.imp fun _ next => ⟨next, nofun⟩,
    fun enters leaves _ z =>
      ⟨(.inl <| into enters ·), (.inl <| (out (proper leaves).1).2 _ _ leaves ·)⟩,
    fun S closed u v hu hv => ?_⟩
  simpa using ring.connected (fun a => S (a / 2)) (fun a b => by
    have := closed (a / 2) (b / 2); have := closed (b / 2) (a / 2)
    simp only [Linked, Split]; clear closed out into proper; grind)
    (2 * u) (2 * v) (by omega) (by omega)

theorem outline_directed (directed : C.directed) (sensible : C.IsSensible) :
    Outline C (2 * C.size) (splitEdges C) (isSplitMust C) fun c => Linked C.size c.Joins := by
  have adjacent : Adjacent (splitEdges C) = Linked C.size (IsArc C) := by
    funext a b; simp only [Adjacent, mem_splitEdges directed, Linked]
  refine ⟨simple_splitEdges directed, isRing_linked directed, fun {c a b} => ?_,
    fun c (a, b) mem must => .inl ?_, fun c d => ⟨fun same => ?_, fun same u v => ?_⟩,
    fun {A} ring legal obeys => ?_⟩
  · have arcs {a b} : Split C.size c.Joins a b → Split C.size (IsArc C) a b := Or.imp_right
      fun ⟨odd, even, joins⟩ => ⟨odd, even, joins.lt.1, joins.mem_out, joins_ne joins⟩
    exact adjacent ▸ Or.imp arcs arcs
  · exact ((mem_splitEdges directed).1 mem).imp_right fun ⟨odd, even, _⟩ =>
      ⟨odd, even, c.joins_must (by simpa [isSplitMust, odd] using must)⟩
  · rw [show c.Joins = d.Joins from funext fun u => funext fun v => propext (same u v)]
  · by_cases differ : u = v
    · exact ⟨fun joins => absurd differ (joins_ne (c := c) joins),
        fun joins => absurd differ (joins_ne (c := d) joins)⟩
    · exact (linked_arc (R := c.Joins) differ).symm.trans (same ▸ linked_arc (R := d.Joins) differ)
  rw [adjacent] at legal
  let R (u v : Nat) := A (2 * u + 1) (2 * v) ∧ u ≠ v
  have arc {u v} (move : R u v) : IsArc C u v := (linked_arc move.2).1 (legal _ _ move.1)
  have linked : Linked C.size R = A := by
    have split_iff (a b) : Split C.size R a b ↔ Split C.size (IsArc C) a b ∧ A a b := by
      have twin := fun split => obeys (a, b) ((mem_splitEdges directed).2 split)
      have back : a % 2 = 1 → b % 2 = 0 →
          (R (a / 2) (b / 2) ↔ A a b ∧ a / 2 ≠ b / 2) := fun _ _ => by
        simp only [R, show 2 * (a / 2) + 1 = a by omega, show 2 * (b / 2) = b by omega]
      have := @arc (a / 2) (b / 2)
      simp only [Split, IsArc, isSplitMust] at twin this ⊢
      clear arc legal obeys sensible; grind
    funext a b
    have := legal a b; have := @ring.symm a b; have := @ring.symm b a
    simp only [Linked, split_iff] at *
    clear legal split_iff arc obeys sensible; grind
  have circuit := isCircuit_of_linked (R := R) sensible.1
    (fun move => have ⟨hu, hv, differ⟩ := arc move; ⟨hu, C.out_lt hu hv, differ⟩) (linked ▸ ring)
  have ⟨c, same⟩ := IsCircuit.exists_cycle (C := C) (R := R) (by rwa [directed])
    (fun _ _ move => (arc move).2.1) fun (u, v) must => by
      have halves : (2 * u + 1) / 2 = u ∧ 2 * v / 2 = v := by omega
      refine ⟨obeys (2 * u + 1, 2 * v)
        ((mem_splitEdges directed).2 (.inr ⟨by omega, by omega, ?_⟩)) ?_,
        (sensible.2 _ must).2.2⟩
      · rw [halves.1, halves.2]; exact sensible.2 _ must
      · simp [isSplitMust, halves, must]
  exact ⟨c, by rwa [show c.Joins = R from funext fun u => funext fun v => propext (same u v)]⟩

end Hamtour.Tables
