import Hamtour.Closed
import Hamtour.Lists

/-! # A set whose removal leaves too many pieces

Remove a set of vertices, and label the others so that no move joins two labels. If there are two
labels or more, a cycle must leave each of them, and can do so only into the set. Each required move
within the set enters it too. But a cycle enters each vertex just once.

A vertex that is not listed has the label 0, so the bulk of a huge board is never looked at.

A *trap* is the simplest case: a set that no move leaves.
-/

namespace Hamtour

variable {C : Closed}

def Closed.checkTrap (C : Closed) (inside : List Nat) (outside : Nat) : Bool :=
  let trap := Table.ofList inside
  inside.any (· < C.size) && outside < C.size && !trap.has outside &&
    inside.all fun v => (C.out v).all trap.has

theorem Closed.refuted_of_trap {inside outside} (h : C.checkTrap inside outside) : C.Refuted :=
  fun c => by
  simp [checkTrap] at h
  obtain ⟨⟨⟨⟨u, listed, hu⟩, hv⟩, unlisted⟩, shut⟩ := h
  have ⟨w, hw, within, leaves⟩ := c.leaves (· ∈ inside) hu hv listed unlisted
  exact leaves (shut w within _ (c.next_mem_out hw))

/-- A move, without its direction. -/
def unordered (move : Nat × Nat) : Nat × Nat := (min move.1 move.2, max move.1 move.2)

def Closed.requiredWithin (C : Closed) (removed : List Nat) : List (Nat × Nat) :=
  withoutRepeats ((C.must.filter fun move => move.1 ∈ removed ∧ move.2 ∈ removed).map unordered)

/-- `labels` pairs vertices with their labels. `seeds` has a vertex of each piece. -/
def Closed.checkSeparator (C : Closed) (removed : List Nat) (labels : List (Nat × Nat))
    (seeds : List Nat) : Bool :=
  let gone := Table.ofList removed
  let table := Table.ofPairs labels
  let label v := (table.get v).headD 0
  let pieces := (sortedSet (seeds.map label)).length
  seeds.all (fun v => v < C.size && !gone.has v) &&
    labels.all (fun (v, _) =>
      (C.out v ++ C.into v).all fun w => gone.has w || label w == label v) &&
    2 ≤ pieces && removed.length < pieces + (C.requiredWithin removed).length

namespace Cycle

variable (c : Cycle C) (removed : List Nat)

/-- Each label is that of a vertex from which the cycle enters the set. -/
theorem labels_le (label : Nat → Nat) {labels : List Nat} (once : labels.Nodup)
    (two : 2 ≤ labels.length)
    (used : ∀ l ∈ labels, ∃ v, v < C.size ∧ v ∉ removed ∧ label v = l)
    (kept : ∀ v < C.size, v ∉ removed → c.next v ∉ removed → label (c.next v) = label v) :
    labels.length ≤ removed.countP (c.prev · ∉ removed) := by
  rw [List.countP_eq_length_filter, ← List.length_map (fun v => label (c.prev v))
    (as := List.filter ..)]
  refine length_le_of_subset once fun l listed => ?_
  have ⟨other, also, differ⟩ : ∃ other ∈ labels, other ≠ l := by
    refine Classical.byContradiction fun alone => ?_
    have := length_le_of_subset (t := [l]) once (by simpa using alone)
    exact absurd (Nat.le_trans two this) (by simp)
  have ⟨u, hu, inside⟩ := used l listed
  have ⟨v, hv, _, outside⟩ := used other also
  have ⟨w, hw, within, leaves⟩ := c.leaves (fun w => w ∉ removed ∧ label w = l) hu hv inside
    fun h => differ (outside ▸ h.2)
  have enters : c.next w ∈ removed := Decidable.byContradiction fun stays =>
    leaves ⟨stays, (kept w hw within.1 stays).trans within.2⟩
  exact List.mem_map.2 ⟨c.next w, by simp [enters, c.prev_next hw, within]⟩

/-- Each required move within the set enters a vertex of it. -/
theorem requiredWithin_le :
    (C.requiredWithin removed).length ≤ removed.countP (c.prev · ∈ removed) := by
  rw [List.countP_eq_length_filter, ← List.length_map (fun v => unordered (c.prev v, v))
    (as := List.filter ..)]
  refine length_le_of_subset (nodup_withoutRepeats _) fun move listed => ?_
  obtain ⟨⟨u, v⟩, within, rfl⟩ := List.mem_map.1 (mem_withoutRepeats.1 listed)
  simp only [List.mem_filter, decide_eq_true_eq] at within
  obtain ⟨hu, rfl | ⟨_, rfl⟩⟩ := c.joins_iff.1 (c.joins_must within.1)
  · exact List.mem_map.2 ⟨c.next u, by simp [c.prev_next hu, within]⟩
  · exact List.mem_map.2 ⟨u, by simp [within, unordered, Nat.min_comm, Nat.max_comm]⟩

end Cycle

theorem Closed.refuted_of_separator {removed labels seeds}
    (h : C.checkSeparator removed labels seeds) : C.Refuted := fun c => by
  let label v := ((Table.ofPairs labels).get v).headD 0
  have unlisted (v) : label v = 0 ∨ ∃ l, (v, l) ∈ labels := by
    cases found : (Table.ofPairs labels).get v with
    | nil => simp [label, found]
    | cons l _ => exact .inr ⟨l, Table.mem_ofPairs.1 (found ▸ List.mem_cons_self)⟩
  simp only [checkSeparator, Table.has_ofList, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true,
    decide_eq_true_eq, Bool.not_eq_true', decide_eq_false_iff_not, beq_iff_eq] at h
  obtain ⟨⟨⟨seeded, shut⟩, two⟩, excess⟩ := h
  have pieces := c.labels_le removed label (nodup_of_sorted (sorted_sortedSet _)) two
    (fun l listed =>
      have ⟨v, seed, same⟩ := List.mem_map.1 (mem_sortedSet.1 listed)
      ⟨v, (seeded v seed).1, (seeded v seed).2, same⟩)
    fun v hv here there => by
      obtain first | ⟨_, listed⟩ := unlisted v
      · obtain second | ⟨_, listed⟩ := unlisted (c.next v)
        · rw [first, second]
        · have back := (C.mem_into (c.next_lt v)).2 ⟨hv, c.next_mem_out hv⟩
          exact ((shut _ listed v (List.mem_append_right _ back)).resolve_left here).symm
      · exact (shut _ listed _ (List.mem_append_left _ (c.next_mem_out hv))).resolve_left there
  have required := c.requiredWithin_le removed
  have all := List.length_eq_countP_add_countP (c.prev · ∈ removed) (l := removed)
  simp only [decide_eq_true_eq] at all
  omega

end Hamtour
