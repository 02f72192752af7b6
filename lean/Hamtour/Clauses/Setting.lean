import Hamtour.Clauses.Formula
import Hamtour.Loop

/-! # The variables of a clausal proof

A clausal proof is about a loop of the closed graph with at least so many vertices. The loop gives
every variable its value. Each *premise* is a few groups of clauses, and the other files of this
folder show that every such loop satisfies them.
-/

namespace Hamtour

/-- Where the loop is at a step. A tour's steps are counted from 1, and a path's hub is step 0. -/
def atStep (l : List Nat) (step : Nat) : Nat := walk l (l.length - 1 + step)

/-- `leg v` is the number of the last waypoint at or before `v`. -/
structure IsLeg (l waypoints : List Nat) (leg : Nat → Nat) : Prop where
  waypoint : ∀ i v, waypoints[i]? = some v → leg v = i
  step : ∀ u v, (u, v) ∈ steps .cycle l →
    leg v = if v ∈ waypoints then (leg u + 1) % waypoints.length else leg u

inductive Var
  | arc (u v : Nat)
  | skip (v : Nat)
  | position (origin v t : Nat)
  | residue (origin modulus v r : Nat)
  | before (origin u v : Nat)
  | step (v step : Nat)
  | leg (waypoints : List Nat) (v i : Nat)
  deriving DecidableEq, Hashable

@[simp] def Var.Holds (l : List Nat) : Var → Prop
  | .arc u v => (u, v) ∈ steps .cycle l
  | .skip v => v ∉ l
  | .position origin v t => offset l origin v = t
  | .residue origin modulus v r => offset l origin v % modulus = r
  | .before origin u v => offset l origin u < offset l origin v
  | .step v s => atStep l s = v
  | .leg waypoints v i => Classical.epsilon (IsLeg l waypoints) v = i

/-- The loop satisfies these groups. -/
abbrev Obeyed (l : List Nat) (groups : List (Group Var)) : Prop := AllHold (Var.Holds l) groups

structure Setting where
  size : Nat
  directed : Bool
  out : Nat → List Nat
  into : Nat → List Nat
  hubs : List Nat
  /-- The loop has at least so many vertices, the hub among them. -/
  least : Nat

structure Setting.Allows (S : Setting) (l : List Nat) : Prop extends IsLoop l where
  below : ∀ v ∈ l, v < S.size
  legal : ∀ {u v}, (u, v) ∈ steps .cycle l → v ∈ S.out u ∧ u ∈ S.into v
  long : S.least ≤ l.length
  hubs : ∀ v ∈ S.hubs, v ∈ l
  three : S.directed = false → S.hubs = [] → 3 ≤ l.length
  tidy : ∀ v, (S.out v).Nodup ∧ (S.into v).Nodup

namespace Setting

variable (S : Setting) {l : List Nat} {v : Nat}

/-- The variable that says that `v` is left out, if it can be. -/
def skip (v : Nat) : List Var := if S.least < S.size ∧ v ∉ S.hubs then [.skip v] else []

/-- Those of these arcs that the graph has. -/
def arcs (moves : List (Nat × Nat)) : List (Nat × Nat) := moves.filter fun m => m.2 ∈ S.out m.1

@[simp] def arc (move : Nat × Nat) : Var := .arc move.1 move.2

variable {S} (h : S.Allows l)
include h

theorem Allows.length_le : l.length ≤ S.size := by
  simpa using length_le_of_subset h.once fun v member => List.mem_range.2 (h.below v member)

theorem Allows.mem (complete : S.size ≤ l.length) (hv : v < S.size) : v ∈ l :=
  mem_of_length h.once h.below complete hv

theorem Allows.skip_eq (hv : v < S.size) (missing : v ∉ l) : S.skip v = [.skip v] :=
  if_pos ⟨Nat.lt_of_not_le fun all => missing (h.mem (Nat.le_trans all h.long) hv),
    fun hub => missing (h.hubs v hub)⟩

theorem Allows.mem_arcs {move moves} (listed : move ∈ moves) (step : move ∈ steps .cycle l) :
    move ∈ S.arcs moves := List.mem_filter.2 ⟨listed, decide_eq_true (h.legal step).1⟩

end Setting

end Hamtour
