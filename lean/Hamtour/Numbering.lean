import Hamtour.Closed

/-! # Numbering the vertices of a graph

A numbering makes a graph computable. It is an isomorphism onto a network, so it carries tours both
ways.
-/

namespace Hamtour

variable {V : Type} {G : Graph V}

/-- The vertices of `G` are `vertex 0`, …, `vertex (size - 1)`, and its moves are the network's. -/
structure Numbering (G : Graph V) extends Network where
  vertex : Nat → V
  number : V → Nat
  /-- Says whether `j ∈ out i`, perhaps faster. -/
  isMove : Nat → Nat → Bool
  directed_eq : directed = G.directed
  number_lt {v} : number v < size ↔ G.IsVertex v
  vertex_number {v} : G.IsVertex v → vertex (number v) = v
  number_vertex {i} : i < size → number (vertex i) = i
  mem_out {i j} : i < size → j < size → (j ∈ out i ↔ G.Move (vertex i) (vertex j))
  isMove_iff {i j} : i < size → j < size → (isMove i j ↔ j ∈ out i)

namespace Numbering

variable (N : Numbering G) {kind : Kind} {t : List V} {s : List Nat} {u v : V} {i j : Nat}

theorem isVertex_vertex (hi : i < N.size) : G.IsVertex (N.vertex i) :=
  N.number_lt.1 (by rwa [N.number_vertex hi])

theorem number_inj (hu : G.IsVertex u) (h : N.number u = N.number v) : u = v := by
  have hv := N.number_lt.1 (h ▸ N.number_lt.2 hu)
  rw [← N.vertex_number hu, h, N.vertex_number hv]

theorem number_mem_out (hu : G.IsVertex u) (hv : G.IsVertex v) :
    N.number v ∈ N.out (N.number u) ↔ G.Move u v := by
  rw [N.mem_out (N.number_lt.2 hu) (N.number_lt.2 hv), N.vertex_number hu, N.vertex_number hv]

theorem map_number_vertex (h : ∀ i ∈ s, i < N.size) : (s.map N.vertex).map N.number = s := by
  rw [List.map_map]
  exact (List.map_congr_left fun i hi => N.number_vertex (h i hi)).trans s.map_id

theorem map_vertex_number (h : ∀ v ∈ t, G.IsVertex v) : (t.map N.number).map N.vertex = t := by
  rw [List.map_map]
  exact (List.map_congr_left fun v hv => N.vertex_number (h v hv)).trans t.map_id

theorem mem_steps_number (h : ∀ v ∈ t, G.IsVertex v) :
    (N.number u, N.number v) ∈ steps kind (t.map N.number) ↔ (u, v) ∈ steps kind t := by
  rw [steps_map, List.mem_map]
  refine ⟨fun ⟨(a, b), step, same⟩ => ?_, fun step => ⟨_, step, rfl⟩⟩
  have ⟨ha, hb⟩ := mem_of_mem_steps step
  have ⟨first, second⟩ := Prod.mk.inj same
  rwa [← N.number_inj (h a ha) first, ← N.number_inj (h b hb) second]

theorem makes_number (h : ∀ v ∈ t, G.IsVertex v) :
    Makes N.graph kind (t.map N.number) (N.number u) (N.number v) ↔ Makes G kind t u v := by
  simp only [Makes, N.mem_steps_number h, Network.graph, N.directed_eq]

/-- The numbers of a tour's vertices are a tour of the network. -/
theorem isTour_number (h : IsTour G kind t) : IsTour N.graph kind (t.map N.number) where
  visits i := by
    simp only [List.mem_map, h.visits]
    exact ⟨fun ⟨v, hv, e⟩ => e ▸ N.number_lt.2 hv,
      fun hi => ⟨_, N.isVertex_vertex hi, N.number_vertex hi⟩⟩
  once := List.pairwise_map.2 <| h.once.imp_of_mem fun hu _ differ same =>
    differ (N.number_inj ((h.visits _).1 hu) same)
  legal i j image := by
    rw [steps_map] at image
    obtain ⟨⟨u, v⟩, step, same⟩ := List.mem_map.1 image
    cases same
    have ⟨hu, hv⟩ := mem_of_mem_steps step
    exact (N.number_mem_out ((h.visits u).1 hu) ((h.visits v).1 hv)).2 (h.legal u v step)
  long := by simpa [Network.graph, N.directed_eq] using h.long

/-- A tour of the network numbers a tour. -/
theorem isTour_vertex (h : IsTour N.graph kind s) : IsTour G kind (s.map N.vertex) where
  visits v := by
    simp only [List.mem_map, h.visits]
    exact ⟨fun ⟨i, hi, e⟩ => e ▸ N.isVertex_vertex hi,
      fun hv => ⟨_, N.number_lt.2 hv, N.vertex_number hv⟩⟩
  once := List.pairwise_map.2 <| h.once.imp_of_mem fun hi hj differ same => differ <| by
    rw [← N.number_vertex ((h.visits _).1 hi), same, N.number_vertex ((h.visits _).1 hj)]
  legal u v image := by
    rw [steps_map] at image
    obtain ⟨⟨i, j⟩, step, same⟩ := List.mem_map.1 image
    cases same
    have ⟨hi, hj⟩ := mem_of_mem_steps step
    exact (N.mem_out ((h.visits i).1 hi) ((h.visits j).1 hj)).1 (h.legal i j step)
  long := by simpa [Network.graph, N.directed_eq] using h.long

theorem length_eq (h : IsTour G kind t) : t.length = N.size := by
  simpa using (Network.perm_range (N.isTour_number h)).length_eq

end Numbering

end Hamtour
