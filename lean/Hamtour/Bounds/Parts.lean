import Hamtour.Bounds.Inequality

/-! # The rule `part`

The *part* at a vertex is its bend and its edges. Give them any coefficients. A cycle passes through
the vertex in one of a few ways, so their sum is at most its greatest value over those ways.
-/

namespace Hamtour

open Inequality

variable {C : Closed} {cost : Cost} (c : Cycle C) {v : Nat}

/-- The pairs of neighbours between which a cycle may pass through `v`. A neighbour that has only
two edges must be one of the pair. -/
def Closed.ways (C : Closed) (v : Nat) : List (Nat × Nat) :=
  let near := C.out v
  let needy := near.filter fun u => (C.out u).length ≤ 2
  (near.flatMap fun u => near.map (u, ·)).filter fun (u, w) =>
    u ≠ w && needy.all fun other => other = u ∨ other = w

theorem Cycle.mem_ways (undirected : C.directed = false) (hv : v < C.size) :
    (c.prev v, c.next v) ∈ C.ways v := by
  have prev_mem {u} (hu : u < C.size) : c.prev u ∈ C.out u :=
    (c.joins_iff.2 ⟨hu, .inr ⟨undirected, rfl⟩⟩).mem_out
  have needy (u) (near : u ∈ C.out v) (few : (C.out u).length ≤ 2) :
      u = c.prev v ∨ u = c.next v := by
    have hu := C.out_lt hv near
    have : v = c.next u ∨ v = c.prev u := by
      have := C.out_symm undirected hv near; have := c.next_mem_out hu; have := prev_mem hu
      have := c.next_ne_prev undirected hu
      rcases listed : C.out u with _ | ⟨_, _ | ⟨_, _ | _⟩⟩ <;> grind
    rcases this with rfl | rfl
    · exact .inl (c.prev_next hu).symm
    · exact .inr (c.next_prev hu).symm
  have := c.next_mem_out hv; have := prev_mem hv; have := c.next_ne_prev undirected hv
  simp only [Closed.ways, List.mem_filter, List.mem_flatMap, List.mem_map, Bool.and_eq_true,
    List.all_eq_true, decide_eq_true_eq]
  grind

theorem le_greatest {values : List Int} {a} (mem : a ∈ values) : a ≤ values.max?.getD 0 := by
  cases greatest : values.max? with
  | none => simp_all
  | some _ => exact (List.max?_eq_some_iff.1 greatest).2 a mem

/-- `own` is the coefficient of the bend at `v`, and `edge u` that of the edge to `u`. -/
def partRow (C : Closed) (cost : Cost) (v : Nat) (own : Int) (edge : Nat → Int) : Inequality :=
  provided (C.directed = false ∧ v < C.size)
    { move a b := (if a = v then edge b else 0) + if b = v then edge a else 0
      bend u := if u = v then own else 0
      most := ((C.ways v).map fun (u, w) =>
        edge w + edge u + own * bit (cost.bend u v w)).max?.getD 0 }

theorem partRow_holds (v own edge) : (partRow C cost v own edge).Holds cost c := by
  refine holds_provided fun ⟨undirected, hv⟩ => ⟨fun _ _ _ _ => Int.add_comm .., ?_, nofun⟩
  have bend : sumOver (List.range C.size)
      (fun u => (if u = v then own else 0) * bit (c.bends cost u))
      = own * bit (c.bends cost v) := by
    have := sumOver_range_single C.size v fun u => own * bit (c.bends cost u)
    exact (sumOver_congr fun u _ => by split <;> simp).trans (this.trans (if_pos hv))
  simp only [left, c.total_add, c.total_from hv, c.total_into hv, bend]
  exact le_greatest (List.mem_map.2 ⟨_, c.mem_ways undirected hv, rfl⟩)

end Hamtour
