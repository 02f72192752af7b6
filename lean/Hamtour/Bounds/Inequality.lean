import Hamtour.Bounds.Costs
import Hamtour.Bounds.Moves

/-! # Inequalities about a cycle

A cycle is a point. It has 1 or 0 for each move, as it makes the move or not. If pairs of moves have
a cost, it also has some *counts* of those pairs, which `Parts.lean` defines.
-/

namespace Hamtour

variable {C : Closed}

/-! ## The steps of a cycle -/

def isEdge (e : Arc) (a b : Nat) : Bool := e.1 = a && e.2 = b || e.1 = b && e.2 = a

theorem isEdge_comm (e a b) : isEdge e b a = isEdge e a b := Bool.or_comm ..

namespace Cycle

variable (c : Cycle C)

abbrev arcs : List Arc := steps .cycle c.list

theorem perm_arcs : c.arcs.Perm ((List.range C.size).map fun v => (v, c.next v)) := by
  rw [arcs, steps_eq]; exact (Network.perm_range c.isTour).map _

theorem total_eq_steps (f : Nat → Nat → Int) : c.total f = sumOver c.arcs fun a => f a.1 a.2 := by
  rw [sumOver_perm c.perm_arcs, sumOver_map, total]

theorem areSteps (undirected : C.directed = false) : AreSteps C.moves c.arcs where
  edges_once := C.nodup_moves
  upward e h := by simpa [undirected] using (C.mem_moves.1 h).2.2
  once := c.perm_arcs.symm.nodup (List.pairwise_map.2 (List.nodup_range.imp (by simp +contextual)))
  listed := fun (u, _) step => by
    obtain ⟨hu, rfl⟩ := c.mem_steps.1 step
    have := c.move_mem_moves hu
    grind [Network.move, takes]
  oneWay := fun (u, _) step back => by
    obtain ⟨hu, rfl⟩ := c.mem_steps.1 step
    exact c.next_ne_prev undirected (c.next_lt u)
      ((c.mem_steps.1 back).2.trans (c.prev_next hu).symm)
  apart := fun (u, _) first (v, _) second => by
    obtain ⟨hu, rfl⟩ := c.mem_steps.1 first
    obtain ⟨hv, rfl⟩ := c.mem_steps.1 second
    exact fun h => congrArg (fun w => (w, c.next w)) (h.elim id (c.next_inj hu hv))

/-- An edge is taken once, or not at all. -/
theorem total_isEdge (undirected : C.directed = false) (e : Arc) (k : Int) :
    c.total (fun a b => if isEdge e a b then k else 0) = if takes c.arcs e then k else 0 := by
  have h := c.areSteps undirected
  have single (e : Arc) :
      sumOver c.arcs (fun a => k * bit (a == e)) = if e ∈ c.arcs then k else 0 := by
    rw [sumOver_mul, sumOver_bit, ← List.count_eq_countP, h.once.count]
    split <;> simp
  have apart := h.oneWay e
  rw [total_eq_steps, sumOver_congr (g := fun a => k * bit (a == e) + k * bit (a == e.swap)),
    sumOver_add, single, single]
  · grind [takes]
  · intro a step
    have := h.oneWay a step
    clear single; grind [isEdge, bit, Prod.swap]

end Cycle

/-! ## Inequalities -/

/-- With these coefficients for the moves and the counts, the sum is at most `most`, or just that.
The default says that 0 ≤ 0. -/
structure Inequality where
  move : Nat → Nat → Int := fun _ _ => 0
  count : Nat → Int := fun _ => 0
  most : Int := 0
  isEquation : Bool := false

def Inequality.left (row : Inequality) (counts : List Nat) (c : Cycle C) : Int :=
  c.total row.move + sumOver (List.range counts.length) fun p => row.count p * counts[p]!

structure Inequality.Holds (row : Inequality) (counts : List Nat) (c : Cycle C) : Prop where
  /-- An edge has one coefficient, whichever way it is taken. -/
  symm : C.directed = false → ∀ a b, (a, b) ∈ C.moves → row.move b a = row.move a b
  le : row.left counts c ≤ row.most
  eq : row.isEquation → row.left counts c = row.most

variable {counts : List Nat} {c : Cycle C}

theorem Inequality.holds_of_moves {move : Nat → Nat → Int} {most isEquation}
    (symm : C.directed = false → ∀ a b, move b a = move a b)
    (bound : if isEquation = true then c.total move = most else c.total move ≤ most) :
    Holds { move, most, isEquation } counts c := by
  refine ⟨fun undirected a b _ => symm undirected a b, ?_, ?_⟩ <;> simp [left] <;> grind

theorem Inequality.holds_trivial : Holds {} counts c :=
  holds_of_moves (by simp) (by simp [Cycle.total])

/-- A rule whose condition fails gives 0 ≤ 0. -/
def Inequality.provided (condition : Prop) [Decidable condition] (row : Inequality) : Inequality :=
  if condition then row else {}

theorem Inequality.holds_provided {condition} [Decidable condition] {row : Inequality}
    (h : condition → row.Holds counts c) : (provided condition row).Holds counts c := by
  unfold provided
  split
  next met => exact h met
  · exact holds_trivial

/-! ## The rules `degree` and `star` -/

open Inequality

/-- One step leaves `v`, or with `inward` enters it. So two edges meet it. -/
def degreeRow (C : Closed) (v : Nat) (inward : Bool) : Inequality :=
  provided (v < C.size) <|
    if C.directed then
      { move a b := if (if inward then b else a) = v then 1 else 0, most := 1, isEquation := true }
    else
      { move a b := (if a = v then 1 else 0) + if b = v then 1 else 0,
        most := 2, isEquation := true }

theorem degreeRow_holds (v inward) : (degreeRow C v inward).Holds counts c := by
  refine holds_provided fun hv => ?_
  have leaves := c.total_from hv fun _ => 1
  have enters := c.total_into hv fun _ => 1
  split
  next directed => exact holds_of_moves (by simp [directed]) (by cases inward <;> simpa)
  · exact holds_of_moves (fun _ _ _ => Int.add_comm ..) (by simp [c.total_add, leaves, enters])

/-- Of the moves from `v` to these vertices, at most two are made. -/
def starRow (C : Closed) (v : Nat) (heads : List Nat) : Inequality :=
  provided (v < C.size)
    { move a b := (if a = v then bit (b ∈ heads) else 0) + if b = v then bit (a ∈ heads) else 0
      most := 2 }

theorem starRow_holds (v heads) : (starRow C v heads).Holds counts c := by
  refine holds_provided fun hv => holds_of_moves (fun _ _ _ => Int.add_comm ..) ?_
  simp only [c.total_add, c.total_from hv, c.total_into hv]
  grind [bit]

end Hamtour
