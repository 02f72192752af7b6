import Hamtour.Bounds.Moves
import Hamtour.Tables.Circuits
import Hamtour.Tables.Rings

/-! # Cycles as rings

An *outline* of a closed graph is a simple graph whose rings, with certain required edges, stand for
its cycles, one for one. So the sweep of an outline counts the cycles. An undirected graph is its
own outline.
-/

namespace Hamtour.Tables

structure Outline (C : Closed) (n : Nat) (edges : List Edge) (required : Edge → Bool)
    (link : Cycle C → Nat → Nat → Prop) : Prop where
  simple : Simple n edges
  isRing (c) : IsRing n (link c)
  adjacent {c a b} : link c a b → Adjacent edges a b
  obeys (c) : ∀ e ∈ edges, required e → link c e.1 e.2
  same (c d : Cycle C) : SameTour C.graph .cycle c.list d.list ↔ link c = link d
  onto {A} : IsRing n A → (∀ a b, A a b → Adjacent edges a b) →
    (∀ e ∈ edges, required e → A e.1 e.2) → ∃ c, link c = A

variable {C : Closed} {n : Nat} {edges order : List Edge} {required : Edge → Bool}
  {link : Cycle C → Nat → Nat → Prop}

theorem Outline.reorder (O : Outline C n edges required link) (perm : order.Perm edges) :
    Outline C n order required link := by
  have adjacent : Adjacent order = Adjacent edges := by
    funext a b; simp only [Adjacent, perm.mem_iff]
  refine ⟨O.simple.of_subset (perm.symm.nodup O.simple.nodup) perm.subset, O.isRing,
    ?_, ?_, O.same, ?_⟩ <;>
    simp only [adjacent, perm.mem_iff]
  · exact O.adjacent
  · exact O.obeys
  · exact O.onto

theorem Outline.numberOfTours (O : Outline C n edges required link) (looksAhead : Bool) :
    NumberOfTours C.graph .cycle (countCycles n edges required looksAhead).toNat C.Obeys := by
  classical
  have simple {F} (mem : F ∈ choices required edges) : Simple n F :=
    have sublist := sublist_of_mem_choices mem
    O.simple.of_subset (sublist.nodup O.simple.nodup) sublist.subset
  let rings := (choices required edges).filter ((Paths.start n).Completes ·)
  have mem_rings {F} : F ∈ rings ↔ F ∈ choices required edges ∧ IsRing n (Adjacent F) := by
    simpa [rings] using fun mem => (simple mem).completes_iff
  have subset {F} (mem : F ∈ rings) : F ⊆ edges :=
    (sublist_of_mem_choices (mem_rings.1 mem).1).subset
  have exists_tour (F) : ∃ t, F ∈ rings → ∃ c : Cycle C, c.list = t ∧ link c = Adjacent F := by
    by_cases mem : F ∈ rings
    · have ⟨c, same⟩ := O.onto (mem_rings.1 mem).2 (fun _ _ => Or.imp (subset mem ·) (subset mem ·))
        fun e listed must => .inl (required_of_mem_choices (mem_rings.1 mem).1 e listed must)
      exact ⟨_, fun _ => ⟨c, rfl, same⟩⟩
    · exact ⟨[], (absurd · mem)⟩
  have ⟨tour, spec⟩ := Classical.skolem.1 exists_tour
  refine ⟨rings.map tour, ?length, List.forall_mem_map.2 fun F mem => ?tours, ?differ, ?all⟩
  case length =>
    rw [countCycles_eq O.simple.inside O.simple.noLoop]
    simp [howMany, rings, List.countP_eq_length_filter]
  case tours =>
    have ⟨c, same, _⟩ := spec F mem
    exact same ▸ ⟨c.isTour, c.obeys⟩
  case differ =>
    refine List.pairwise_map.2 (((pairwise_choices O.simple.nodup).filter _).imp_of_mem ?_)
    intro F G hF hG differ same
    have ⟨c, listC, linkC⟩ := spec F hF; have ⟨d, listD, linkD⟩ := spec G hG
    rw [← listC, ← listD, O.same, linkC, linkD] at same
    refine differ fun (a, b) => ?_
    have agree : Adjacent F a b ↔ Adjacent G a b := by rw [same]
    have oneWay := @O.simple.oneWay a b
    exact ⟨fun mem => (agree.1 (.inl mem)).resolve_right fun back =>
      oneWay (subset hF mem) (subset hG back),
      fun mem => (agree.2 (.inl mem)).resolve_right fun back =>
        oneWay (subset hG mem) (subset hF back)⟩
  case all =>
    intro t isTour obeys
    let c : Cycle C := ⟨t, isTour, obeys⟩
    let F := edges.filter fun e => link c e.1 e.2
    have adjacent : Adjacent F = link c := by
      funext a b
      have := @O.adjacent c a b; have := @(O.isRing c).symm a b; have := @(O.isRing c).symm b a
      simp only [Adjacent, F, List.mem_filter, decide_eq_true_eq] at *
      grind
    have mem : F ∈ rings := mem_rings.2
      ⟨filter_mem_choices fun e listed must => decide_eq_true (O.obeys c e listed must),
        adjacent ▸ O.isRing c⟩
    have ⟨d, listD, linkD⟩ := spec F mem
    exact ⟨_, List.mem_map_of_mem mem, listD ▸ (O.same d c).2 (linkD.trans adjacent)⟩

/-! ## An undirected graph -/

/-- The graph has a vertex, and each required move is a move. Otherwise it has no cycle. -/
abbrev _root_.Hamtour.Closed.IsSensible (C : Closed) : Prop :=
  0 < C.size ∧ ∀ move ∈ C.must, move.1 < C.size ∧ move.2 ∈ C.out move.1 ∧ move.1 ≠ move.2

theorem joins_ne {c : Cycle C} {u v} (joins : c.Joins u v) : u ≠ v := by
  have := c.joins_iff.1 joins; have := c.next_ne joins.lt.1; have := c.next_prev joins.lt.1
  grind

theorem isSensible (c : Cycle C) : C.IsSensible :=
  ⟨Nat.zero_lt_of_lt c.two_le, fun _ must =>
    have joins := c.joins_must must
    ⟨joins.lt.1, joins.mem_out, joins_ne joins⟩⟩

/-- A set that no step leaves has every vertex or none. -/
theorem spreads (c : Cycle C) (S : Nat → Prop) (closed : ∀ a b, c.Joins a b → S a → S b) (u v)
    (hu : u < C.size) (hv : v < C.size) (inside : S u) : S v :=
  Classical.byContradiction fun outside =>
    have ⟨_, hw, here, there⟩ := c.leaves S hu hv inside outside
    there (closed _ _ (c.joins_iff.2 ⟨hw, .inl rfl⟩) here)

def isMust (C : Closed) (e : Edge) : Bool := C.must.contains e || C.must.contains e.swap

theorem outline_undirected (undirected : C.directed = false) (sensible : C.IsSensible) :
    Outline C C.size C.moves (isMust C) (·.Joins) := by
  have adjacent {a b} : Adjacent C.moves a b ↔ a < C.size ∧ b ∈ C.out a ∧ a ≠ b := by
    have := @C.out_symm a b; have := @C.out_symm b a; have := @C.out_lt a b; have := @C.out_lt b a
    simp only [Adjacent, Network.mem_moves]
    grind
  refine ⟨⟨C.nodup_moves, fun (a, b) mem => ?_, ?_⟩,
    fun c => ⟨.symm undirected, fun hv => ?_, spreads c⟩,
    fun joins => adjacent.2 ⟨joins.lt.1, joins.mem_out, joins_ne joins⟩, fun c (a, b) _ must => ?_,
    fun c d => ?_, fun {A} ring legal obeys => ?_⟩
  · have ⟨ha, hb, _⟩ := C.mem_moves.1 mem
    exact ⟨ha, C.out_lt ha hb⟩
  · grind [Network.mem_moves]
  · exact ⟨_, _, c.next_ne_prev undirected hv, by simp [c.joins_iff, hv, undirected]⟩
  · simp only [isMust, Bool.or_eq_true, List.contains_iff_mem] at must
    exact must.elim c.joins_must fun back => (c.joins_must back).symm undirected
  · simp only [SameTour, funext_iff, eq_iff_iff, Cycle.Joins]
  have proper {u v} (move : A u v) := adjacent.1 (legal u v move)
  have circuit : IsCircuit C.size C.directed A := by
    refine ⟨fun move => ⟨(proper move).1, (proper move).2.2⟩, fun _ => ring.symm, ?_,
      fun {u v} move => ?_, fun {u v w} enters leaves onward z => ?_,
      fun S closed => ring.connected S fun a b move => (closed a b move).1⟩
    · have ⟨x, _, _, near⟩ := ring.two sensible.1
      exact ⟨0, x, (near x).2 (.inl rfl)⟩
    · have ⟨x, y, differ, near⟩ := ring.two (proper (ring.symm move)).1
      by_cases back : x = u
      · exact ⟨y, (near y).2 (.inr rfl), fun _ => back ▸ differ.symm⟩
      · exact ⟨x, (near x).2 (.inl rfl), fun _ => back⟩
    · have ⟨x, y, _, near⟩ := ring.two (proper leaves).1
      have := (near u).1 (ring.symm enters); have := (near w).1 leaves; have := (near z).1
      have := @ring.symm z v
      clear near proper adjacent legal obeys sensible; grind
  have ⟨c, same⟩ := circuit.exists_cycle (fun _ _ move => (proper move).2.1) fun (a, b) must =>
    (adjacent.2 (sensible.2 _ must)).elim (obeys _ · (by simp [isMust, must]))
      fun back => ring.symm (obeys _ back (by simp [isMust, must]))
  exact ⟨c, by simpa only [funext_iff, eq_iff_iff]⟩

end Hamtour.Tables
