import Hamtour.Bounds.Inequality

/-! # The rule `other`

A cycle that makes only the moves of a given one follows it all the way, forwards or backwards. If
both of those are ruled out, by their cost or by a constraint, it has a step that is not among them.
-/

namespace Hamtour

open Inequality

variable {C : Closed} (c : Cycle C) {ahead behind : Nat → Nat}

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

/-- `isOut next` says that no cycle in question goes from each vertex to the `next`. -/
def otherRow (C : Closed) (isOut : (Nat → Nat) → Bool) (ahead behind : Nat → Nat) : Inequality :=
  provided ((∀ v < C.size, behind (ahead v) = v) ∧
    isOut ahead ∧ (C.directed = false → isOut behind))
    { move a b := bit (ahead a = b || !C.directed && ahead b = a), most := C.size - 1 }

theorem otherRow_holds {isOut counts}
    (inQuestion : ∀ next, (∀ v < C.size, c.next v = next v) → isOut next = false) (ahead behind) :
    (otherRow C isOut ahead behind).Holds counts c := by
  refine holds_provided fun ⟨inverse, out, outBack⟩ =>
    holds_of_moves (fun undirected a b => by simp [undirected, Bool.or_comm]) ?_
  simp only [Bool.false_eq_true, if_false, Cycle.total, sumOver_bit]
  refine Int.le_sub_one_of_lt (Int.ofNat_lt.2 (Nat.lt_of_le_of_ne ?_ fun all => ?_))
  · exact Nat.le_trans List.countP_le_length (by simp)
  have follows := List.countP_eq_length.1 (all.trans List.length_range.symm)
  simp only [List.mem_range, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq,
    Bool.not_eq_true'] at follows
  have notForwards : ¬ ∀ v < C.size, ahead v = c.next v := fun forwards => by
    simp [inQuestion ahead fun v hv => (forwards v hv).symm] at out
  have backwards := (c.forwards_or_backwards inverse follows).resolve_left notForwards
  have undirected : C.directed = false := Classical.byContradiction fun directed =>
    notForwards fun v hv => (follows v hv).resolve_right (directed ·.1)
  exact Bool.eq_false_iff.1
    (inQuestion behind fun v hv => by rw [← inverse _ (c.next_lt v), backwards v hv])
    (outBack undirected)

end Hamtour
