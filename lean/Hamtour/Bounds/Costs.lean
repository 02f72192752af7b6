import Hamtour.Problem
import Hamtour.Bounds.Inequality

/-! # Weights and turns, on the closed graph

A step at the hub weighs nothing, and makes no bend. So a tour costs what its cycle does.
-/

namespace Hamtour

variable {V : Type} {G : Graph V}

/-- On the closed graph, `cost` is what `f` is on the tours of the problem. -/
def Cost.Measures (cost : Cost) (P : Problem V) (N : Numbering G) (f : List V → Int) : Prop :=
  ∀ t, IsTour G P.kind t → ∀ c : Cycle (P.closed N), c.list = P.close N t → cost.of c = f t

/-! ## The opposite of a cost, for maximising -/

def Cost.neg (cost : Cost) : Cost :=
  { cost with move u v := -cost.move u v, perBend := -cost.perBend }

theorem Cost.Measures.neg {cost : Cost} {P : Problem V} {N : Numbering G} {f}
    (h : cost.Measures P N f) : cost.neg.Measures P N fun t => -f t := fun t isTour c closes => by
  have moves : c.total (fun u v => -cost.move u v) = -c.total cost.move := by
    simpa [Cycle.total] using
      sumOver_mul (l := List.range _) (f := fun v => cost.move v (c.next v)) (-1)
  simp only [← h t isTour c closes, of, Cost.neg, Cycle.bends, moves, Int.neg_mul, Int.neg_add]

/-! ## Weights -/

def Numbering.weightCost (N : Numbering G) (w : V → V → Int) : Cost where
  move a b := if a < N.size ∧ b < N.size then w (N.vertex a) (N.vertex b) else 0

theorem Cycle.total_eq_steps {C : Closed} (c : Cycle C) (f : Nat → Nat → Int) :
    c.total f = sumOver (steps .cycle c.list) fun (u, v) => f u v := by
  rw [c.steps_eq, sumOver_map, sumOver_perm (Network.perm_range c.isTour), total]

theorem Numbering.measures_weight (N : Numbering G) (P : Problem V) (w : V → V → Int) :
    (N.weightCost w).Measures P N (weight w P.kind) := fun t isTour c closes => by
  have ⟨first, last, head, tail⟩ := isTour.exists_ends
  have own : sumOver (steps P.kind (t.map N.number)) (fun (a, b) => (N.weightCost w).move a b) =
      weight w P.kind t := by
    rw [steps_map, sumOver_map]
    refine sumOver_congr fun (u, v) step => ?_
    have ⟨hu, hv⟩ := mem_of_mem_steps step
    rw [isTour.visits] at hu hv
    simp [weightCost, N.number_lt, N.vertex_number, hu, hv]
  rw [Cost.of, c.total_eq_steps, closes, P.steps_close N head tail, sumOver_append, own]
  unfold Problem.hubs
  split <;> simp [weightCost]

/-! ## Turns -/

def Numbering.turnCost {G : Graph Cell} (N : Numbering G) : Cost where
  bend u v w := u < N.size && v < N.size && w < N.size &&
    List.zipWith (· + ·) (N.vertex u) (N.vertex w) ≠ (N.vertex v).map (2 * ·)
  perBend := 1

theorem Cycle.bends_eq_steps {C : Closed} (c : Cycle C) (cost : Cost) :
    sumOver (List.range C.size) (fun v => bit (c.bends cost v)) =
      (steps .cycle (steps .cycle c.list)).countP fun ((u, v), (_, w)) => cost.bend u v w := by
  rw [← c.total_heads, ← sumOver_bit, c.steps_eq, steps_map, sumOver_map, c.total_eq_steps]
  refine sumOver_congr fun (u, v) step => ?_
  obtain ⟨hu, rfl⟩ := c.mem_steps.1 step
  simp [bends, c.prev_next hu]

/-- Two more entries, in no pair that counts, close a list without changing the count. -/
theorem countP_steps_close {α : Type} {p : α × α → Bool} (l : List α) {x y : α}
    (before : ∀ a, p (a, x) = false) (between : p (x, y) = false) (after : ∀ a, p (y, a) = false) :
    (steps .cycle (l ++ [x, y])).countP p = (steps .path l).countP p := by
  cases last : l.getLast? with
  | none => simp [List.getLast?_eq_none_iff.1 last, steps, between, after]
  | some z =>
    obtain ⟨first, rest, rfl⟩ := List.exists_cons_of_ne_nil (l := l) (by rintro rfl; contradiction)
    rw [steps_cycle_eq (u := y) (v := first) rfl (by rw [List.getLast?_append]; rfl),
      steps_path_append, steps_path_concat last]
    simp [show steps .path [x, y] = [(x, y)] from rfl, before, between, after]

theorem Numbering.measures_turns {G : Graph Cell} (N : Numbering G) (P : Problem Cell) :
    N.turnCost.Measures P N (turns P.kind) := fun t isTour c closes => by
  have ⟨first, last, head, tail⟩ := isTour.exists_ends
  have own : (steps P.kind (steps P.kind (t.map N.number))).countP
      (fun ((u, v), (_, w)) => N.turnCost.bend u v w) = turns P.kind t := by
    rw [steps_map, steps_map, List.countP_map, turns, Int.natCast_inj]
    refine List.countP_congr fun ((u, v), (_, w)) pair => ?_
    have ⟨hu, hv⟩ := mem_of_mem_steps (mem_of_mem_steps pair).1
    have hw := (mem_of_mem_steps (mem_of_mem_steps pair).2).2
    rw [isTour.visits] at hu hv hw
    simp [turnCost, N.number_lt, N.vertex_number, hu, hv, hw]
  have onlyBends : N.turnCost.of c =
      sumOver (List.range (P.closed N).size) fun v => bit (c.bends N.turnCost v) := by
    simp [Cost.of, Cycle.total, turnCost]
  rw [onlyBends, c.bends_eq_steps, closes, P.steps_close N head tail, ← own, Int.natCast_inj]
  unfold Problem.hubs
  cases P.kind
  · simp
  · exact countP_steps_close _ (by simp [turnCost]) (by simp [turnCost]) (by simp [turnCost])

end Hamtour
