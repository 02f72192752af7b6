import Hamtour.Lists
import Hamtour.Numbering

/-! # The numbering of a graph that is given by its edges

Each vertex is its own number.
-/

namespace Hamtour

/-- The arcs between vertices: an edge is two of them. -/
def arcsOf (n : Nat) (edges : List (Nat × Nat)) (directed : Bool) : List (Nat × Nat) :=
  (if directed then edges else edges.map Prod.swap ++ edges).filter fun (u, v) => u < n && v < n

theorem mem_arcsOf {n edges directed u v} :
    (u, v) ∈ arcsOf n edges directed ↔
      u < n ∧ v < n ∧ (Graph.ofEdges n edges directed).Move u v := by
  cases directed <;> simp [arcsOf, Graph.ofEdges, -List.mem_map, mem_map_swap] <;> grind

def Numbering.ofEdges (n : Nat) (edges : List (Nat × Nat)) (directed := false) :
    Numbering (Graph.ofEdges n edges directed) :=
  let heads := Table.ofPairs (arcsOf n edges directed)
  let tails := Thunk.mk fun _ => Table.ofPairs ((arcsOf n edges directed).map Prod.swap)
  have mem {u v} : v ∈ heads.get u ↔ _ := Table.mem_ofPairs.trans mem_arcsOf
  { size := n
    directed
    out := heads.get
    into v := tails.get.get v
    vertex i := i
    number v := v
    isMove u v := (heads.get u).contains v
    out_lt _ h := (mem.1 h).2.1
    out_sorted _ := Table.sorted_ofPairs ..
    mem_into _ := (Table.mem_ofPairs.trans (mem_map_swap.trans Table.mem_ofPairs.symm)).trans
      ⟨fun h => ⟨(mem.1 h).1, h⟩, (·.2)⟩
    out_symm undirected _ h := by
      simp only [mem, Graph.ofEdges, undirected, true_and] at h ⊢
      exact ⟨h.2.1, h.1, h.2.2.symm⟩
    directed_eq := rfl
    number_lt := Iff.rfl
    vertex_number _ := rfl
    number_vertex _ := rfl
    mem_out hi hj := by simp only [mem, hi, hj, true_and]
    isMove_iff _ _ := List.contains_iff_mem }

end Hamtour
