import Hamtour.Bounds.Moves

/-! # Inequalities about a cycle

A cycle is a point. It has 1 or 0 for each move, as it makes the move or not, and 1 or 0 for each
vertex, as it *bends* there or not. What counts as a bend is the cost's to say.
-/

namespace Hamtour

/-- Each step costs its `move`, and each bend costs `perBend`. -/
structure Cost where
  move : Nat → Nat → Int := fun _ _ => 0
  /-- Whether steps from `u` to `v`, and on to `w`, make a bend. -/
  bend : (u v w : Nat) → Bool := fun _ _ _ => false
  perBend : Int := 0

variable {C : Closed}

def Cycle.bends (c : Cycle C) (cost : Cost) (v : Nat) : Bool := cost.bend (c.prev v) v (c.next v)

def Cost.of (cost : Cost) (c : Cycle C) : Int :=
  c.total cost.move + cost.perBend * sumOver (List.range C.size) fun v => bit (c.bends cost v)

/-- With these coefficients for the moves and the bends, the sum is at most `most`, or just that.
The default says that 0 ≤ 0. -/
structure Inequality where
  move : Nat → Nat → Int := fun _ _ => 0
  bend : Nat → Int := fun _ => 0
  most : Int := 0
  isEquation : Bool := false

def Inequality.left (row : Inequality) (cost : Cost) (c : Cycle C) : Int :=
  c.total row.move + sumOver (List.range C.size) fun v => row.bend v * bit (c.bends cost v)

structure Inequality.Holds (row : Inequality) (cost : Cost) (c : Cycle C) : Prop where
  /-- An edge has one coefficient, whichever way it is taken. -/
  symm : C.directed = false → ∀ a b, (a, b) ∈ C.moves → row.move b a = row.move a b
  le : row.left cost c ≤ row.most
  eq : row.isEquation → row.left cost c = row.most

variable {cost : Cost} {c : Cycle C}

theorem Inequality.holds_of_moves {move : Nat → Nat → Int} {most isEquation}
    (symm : C.directed = false → ∀ a b, move b a = move a b)
    (bound : if isEquation = true then c.total move = most else c.total move ≤ most) :
    Holds { move, most, isEquation } cost c := by
  refine ⟨fun undirected a b _ => symm undirected a b, ?_, ?_⟩ <;> simp [left] <;> grind

theorem Inequality.holds_trivial : Holds {} cost c :=
  holds_of_moves (by simp) (by simp [Cycle.total])

/-- A rule whose condition fails gives 0 ≤ 0. -/
def Inequality.provided (condition : Prop) [Decidable condition] (row : Inequality) : Inequality :=
  if condition then row else {}

theorem Inequality.holds_provided {condition} [Decidable condition] {row : Inequality}
    (h : condition → row.Holds cost c) : (provided condition row).Holds cost c := by
  unfold provided
  split
  next met => exact h met
  · exact holds_trivial

/-! ## The rules `degree` and `cost` -/

open Inequality

/-- One step leaves `v`, or with `inward` enters it. So two edges meet it. -/
def degreeRow (C : Closed) (v : Nat) (inward : Bool) : Inequality :=
  provided (v < C.size) <|
    if C.directed then
      { move a b := if (if inward then b else a) = v then 1 else 0, most := 1, isEquation := true }
    else
      { move a b := (if a = v then 1 else 0) + if b = v then 1 else 0,
        most := 2, isEquation := true }

theorem degreeRow_holds (v inward) : (degreeRow C v inward).Holds cost c := by
  refine holds_provided fun hv => ?_
  have leaves := c.total_from hv fun _ => 1
  have enters := c.total_into hv fun _ => 1
  split
  next directed => exact holds_of_moves (by simp [directed]) (by cases inward <;> simpa)
  · exact holds_of_moves (fun _ _ _ => Int.add_comm ..) (by simp [c.total_add, leaves, enters])

/-- The cost is at most `most`: that is what is to be refuted. -/
def costRow (C : Closed) (cost : Cost) (most : Int) : Inequality :=
  provided (C.directed ∨ C.moves.all fun (a, b) => cost.move b a = cost.move a b)
    { move := cost.move, bend _ := cost.perBend, most }

theorem costRow_holds {most} (cheap : cost.of c ≤ most) : (costRow C cost most).Holds cost c :=
  holds_provided fun symm =>
    ⟨fun undirected => by simpa [undirected] using symm,
      by simpa only [left, sumOver_mul, Cost.of] using cheap, nofun⟩

end Hamtour
