import Hamtour.Bounds.Inequality

/-! # The rule `other`

A cycle that makes only the moves of a given one follows it all the way, forwards or backwards, and
so costs what it does. If that is too much, a cheap cycle has a step that is not among those moves.
-/

namespace Hamtour

open Inequality

variable {C : Closed} {cost : Cost} (c : Cycle C) {ahead behind : Nat → Nat} {most : Int}

/-- The cost of going from each vertex to the one `ahead`, having come from the one `behind`. -/
def Cost.along (cost : Cost) (size : Nat) (ahead behind : Nat → Nat) : Int :=
  sumOver (List.range size) (fun v => cost.move v (ahead v)) +
    cost.perBend * sumOver (List.range size) fun v => bit (cost.bend (behind v) v (ahead v))

theorem Cost.of_eq_along (same : ∀ v < C.size, c.next v = ahead v ∧ c.prev v = behind v) :
    cost.of c = cost.along C.size ahead behind := by
  unfold of along Cycle.total Cycle.bends
  congr 1
  · exact sumOver_congr fun v hv => by rw [(same v (List.mem_range.1 hv)).1]
  · exact congrArg _ (sumOver_congr fun v hv => by simp [same v (List.mem_range.1 hv)])

/-- A cycle cannot turn round, since it would take one edge twice. -/
theorem Cycle.forwards_or_backwards (inverse : ∀ v < C.size, behind (ahead v) = v)
    (follows : ∀ v < C.size, ahead v = c.next v ∨ C.directed = false ∧ ahead (c.next v) = v) :
    (∀ v < C.size, ahead v = c.next v) ∨ ∀ v < C.size, ahead (c.next v) = v := by
  refine Classical.byContradiction fun mixed => ?_
  simp only [not_or, Classical.not_forall] at mixed
  obtain ⟨⟨v, hv, back⟩, u, hu, notBack⟩ := mixed
  have ⟨w, hw, forwards, turned⟩ := c.leaves (fun w => ahead w = c.next w) hu hv
    ((follows u hu).resolve_right (notBack ·.2)) back
  have ⟨undirected, returns⟩ := (follows _ (c.next_lt w)).resolve_left turned
  refine c.next_ne_prev undirected (c.next_lt w) ?_
  rw [c.prev_next hw, ← inverse _ (c.next_lt _), returns, ← forwards, inverse w hw]

def otherRow (C : Closed) (cost : Cost) (most : Int) (ahead behind : Nat → Nat) : Inequality :=
  provided ((∀ v < C.size, behind (ahead v) = v) ∧ most < cost.along C.size ahead behind ∧
      (C.directed = false → most < cost.along C.size behind ahead))
    { move a b := bit (ahead a = b || !C.directed && ahead b = a), most := C.size - 1 }

theorem otherRow_holds (cheap : cost.of c ≤ most) (ahead behind) :
    (otherRow C cost most ahead behind).Holds cost c := by
  refine holds_provided fun ⟨inverse, dear, dearBack⟩ =>
    holds_of_moves (fun undirected a b => by simp [undirected, Bool.or_comm]) ?_
  simp only [Bool.false_eq_true, if_false, Cycle.total, sumOver_bit]
  refine Int.le_sub_one_of_lt (Int.ofNat_lt.2 (Nat.lt_of_le_of_ne ?_ fun all => ?_))
  · exact Nat.le_trans List.countP_le_length (by simp)
  have follows := List.countP_eq_length.1 (all.trans List.length_range.symm)
  simp only [List.mem_range, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq,
    Bool.not_eq_true'] at follows
  have notForwards : ¬ ∀ v < C.size, ahead v = c.next v := fun forwards => by
    rw [cost.of_eq_along c (ahead := ahead) (behind := behind) fun v hv => ⟨(forwards v hv).symm, by
      rw [← inverse _ (c.prev_lt v), forwards _ (c.prev_lt v), c.next_prev hv]⟩] at cheap
    omega
  have backwards := (c.forwards_or_backwards inverse follows).resolve_left notForwards
  have undirected : C.directed = false := Classical.byContradiction fun directed =>
    notForwards fun v hv => (follows v hv).resolve_right (directed ·.1)
  rw [cost.of_eq_along c (ahead := behind) (behind := ahead) fun v hv =>
    ⟨by rw [← inverse _ (c.next_lt v), backwards v hv],
      by rw [← backwards _ (c.prev_lt v), c.next_prev hv]⟩] at cheap
  exact Int.not_le.2 (dearBack undirected) cheap

end Hamtour
