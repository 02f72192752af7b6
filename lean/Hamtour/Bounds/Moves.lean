import Hamtour.Closed
import Hamtour.Bounds.Sums

/-! # The moves of a closed graph, each listed once

An edge is listed with its smaller end first. The moves that a cycle makes are then its steps, each
once, so a sum over those moves is a sum over the vertices.
-/

namespace Hamtour

/-- The moves in sorted order. -/
def Network.moves (C : Network) : List (Nat × Nat) :=
  (List.range C.size).flatMap fun a => ((C.out a).filter (C.directed || a < ·)).map (a, ·)

/-- The step from `u` to `v`, as it is listed among the moves. -/
def Network.move (C : Network) (u v : Nat) : Nat × Nat :=
  if C.directed ∨ u < v then (u, v) else (v, u)

theorem Network.mem_moves {C : Network} {a b} :
    (a, b) ∈ C.moves ↔ a < C.size ∧ b ∈ C.out a ∧ (C.directed ∨ a < b) := by
  simp only [moves, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_range]
  grind

theorem Network.nodup_moves (C : Network) : C.moves.Nodup := by
  refine List.pairwise_flatMap.2 ⟨fun a ha => ?_, List.nodup_range.imp fun differ => ?_⟩
  · refine List.pairwise_map.2 (((C.out_sorted (List.mem_range.1 ha)).filter _).imp ?_)
    grind
  · grind

namespace Cycle

variable {C : Closed} (c : Cycle C) {u v : Nat}

/-- Whether the cycle makes this move. -/
def made (e : Nat × Nat) : Bool := c.next e.1 = e.2 || !C.directed && c.next e.2 = e.1

theorem made_iff (hu : u < C.size) (hv : v < C.size) : c.made (u, v) ↔ c.Joins u v := by
  simp [made, Joins, Makes, mem_steps, Network.graph, hu, hv]

theorem move_mem_moves (hv : v < C.size) : C.move v (c.next v) ∈ C.moves := by
  have := c.next_mem_out hv; have := c.next_ne hv; have := c.next_lt v
  have := @C.out_symm v (c.next v)
  grind [Network.move, Network.mem_moves]

theorem perm_made :
    (C.moves.filter c.made).Perm ((List.range C.size).map fun v => C.move v (c.next v)) := by
  refine (List.perm_ext_iff_of_nodup (C.nodup_moves.filter _) ?_).2 fun (a, b) => ?_
  · refine List.pairwise_map.2 (List.nodup_range.imp_of_mem fun {u v} hu hv differ => ?_)
    rw [List.mem_range] at hu hv
    have := (c.next_ne_prev · hv); have := c.prev_next hu
    grind [Network.move]
  · simp only [List.mem_filter, List.mem_map, List.mem_range]
    constructor
    · rintro ⟨listed, made⟩
      have ⟨ha, hb, ordered⟩ := C.mem_moves.1 listed
      have := C.out_lt ha hb
      by_cases forwards : c.next a = b
      · exact ⟨a, by grind [Network.move]⟩
      · exact ⟨b, by grind [Network.move, Cycle.made]⟩
    · rintro ⟨v, hv, same⟩
      exact ⟨same ▸ c.move_mem_moves hv, by grind [Network.move, Cycle.made]⟩

theorem perm_next : ((List.range C.size).map c.next).Perm (List.range C.size) := by
  refine (List.perm_ext_iff_of_nodup ?_ List.nodup_range).2 fun v => ?_
  · exact List.pairwise_map.2 <| List.nodup_range.imp_of_mem fun hu hv differ same =>
      differ (c.next_inj (List.mem_range.1 hu) (List.mem_range.1 hv) same)
  · simp only [List.mem_map, List.mem_range]
    exact ⟨fun ⟨u, _, e⟩ => e ▸ c.next_lt u, fun hv => ⟨_, c.prev_lt v, c.next_prev hv⟩⟩

theorem steps_eq : steps .cycle c.list = c.list.map fun v => (v, c.next v) := by
  have tails : (steps .cycle c.list).map Prod.fst = c.list := List.map_fst_zip (by simp; omega)
  conv => rhs; rw [← tails, List.map_map]
  refine (List.map_id _).symm.trans (List.map_congr_left fun (u, v) step => ?_)
  simp [(c.mem_steps.1 step).2]

/-- The sum of `f u v` over the steps from `u` to `v`. -/
def total (f : Nat → Nat → Int) : Int := sumOver (List.range C.size) fun v => f v (c.next v)

theorem total_add (f g : Nat → Nat → Int) :
    c.total (fun u v => f u v + g u v) = c.total f + c.total g := sumOver_add

theorem total_congr {f g : Nat → Nat → Int} (h : ∀ u v, f u v = g u v) : c.total f = c.total g :=
  sumOver_congr fun _ _ => h _ _

/-- Each vertex is the head of one step. -/
theorem total_heads (f : Nat → Int) : c.total (fun _ v => f v) = sumOver (List.range C.size) f := by
  rw [total, ← sumOver_map, sumOver_perm c.perm_next]

theorem total_from (hv : v < C.size) (f : Nat → Int) :
    c.total (fun a b => if a = v then f b else 0) = f (c.next v) := by
  simp [total, sumOver_range_single, hv]

theorem total_into (hv : v < C.size) (f : Nat → Int) :
    c.total (fun a b => if b = v then f a else 0) = f (c.prev v) := by
  have := sumOver_range_single C.size (c.prev v) f
  rw [if_pos (c.prev_lt v)] at this
  refine (sumOver_congr fun u hu => ?_).trans this
  have := c.prev_next (List.mem_range.1 hu); have := c.next_prev hv
  grind

end Cycle

end Hamtour
