import Hamtour.Closed
import Hamtour.Lists

/-! # A set that needs more moves than it can get

Count each move of a cycle as an arc, and in an undirected graph as two. Then `d` arcs leave each
vertex and `d` enter it, where `d` is 1 in a digraph and otherwise 2.

Take two sets, the `senders` and the `receivers`. The cycle has `d` arcs from each sender, and the
required arcs from other vertices to receivers. Each of them is one of the `d` into a receiver, or
is an arc of the graph from a sender to some other vertex. If there are too few of these, there is
no cycle.

The obstructions `degree` and `hall` are instances.
-/

namespace Hamtour

variable {C : Closed}

def Closed.valence (C : Closed) : Nat := if C.directed then 1 else 2

def Closed.requiredArcs (C : Closed) : List (Nat × Nat) :=
  withoutRepeats (if C.directed then C.must else C.must ++ C.must.map Prod.swap)

def Closed.checkHall (C : Closed) (senders receivers : List Nat) : Bool :=
  let senders := sortedSet senders
  let sends := Table.ofList senders
  let receives := Table.ofList receivers
  let required := C.requiredArcs.filter fun arc => !sends.has arc.1 && receives.has arc.2
  let elsewhere := senders.flatMap fun v => ((C.out v).filter (!receives.has ·)).map (v, ·)
  senders.all (· < C.size) &&
    C.valence * receivers.length + elsewhere.length < C.valence * senders.length + required.length

namespace Cycle

variable (c : Cycle C) {u v : Nat}

def arcsFrom (v : Nat) : List (Nat × Nat) :=
  if C.directed then [(v, c.next v)] else [(v, c.next v), (v, c.prev v)]

def arcsInto (v : Nat) : List (Nat × Nat) :=
  if C.directed then [(c.prev v, v)] else [(c.prev v, v), (c.next v, v)]

theorem joins_of_mem_arcsFrom {arc} (hv : v < C.size) (h : arc ∈ c.arcsFrom v) :
    arc.1 = v ∧ c.Joins arc.1 arc.2 := by
  rw [joins_iff]; unfold arcsFrom at h; grind

theorem mem_arcsInto (h : c.Joins u v) : (u, v) ∈ c.arcsInto v := by
  obtain ⟨hu, rfl | ⟨undirected, rfl⟩⟩ := c.joins_iff.1 h
  · unfold arcsInto; split <;> simp [c.prev_next hu]
  · simp [arcsInto, undirected, c.next_prev hu]

theorem joins_of_required (h : (u, v) ∈ C.requiredArcs) : c.Joins u v := by
  rw [Closed.requiredArcs, mem_withoutRepeats] at h
  split at h
  · exact c.joins_must h
  next undirected =>
    obtain h | h := List.mem_append.1 h
    · exact c.joins_must h
    · exact (c.joins_must (mem_map_swap.1 h)).symm (Bool.eq_false_iff.2 undirected)

theorem length_arcsFrom (l : List Nat) : (l.flatMap c.arcsFrom).length = C.valence * l.length := by
  induction l <;> grind [arcsFrom, Closed.valence]

theorem length_arcsInto (l : List Nat) : (l.flatMap c.arcsInto).length = C.valence * l.length := by
  induction l <;> grind [arcsInto, Closed.valence]

theorem nodup_arcsFrom {l : List Nat} (once : l.Nodup) (below : ∀ v ∈ l, v < C.size) :
    (l.flatMap c.arcsFrom).Nodup := by
  refine List.pairwise_flatMap.2 ⟨fun v hv => ?_, once.imp_of_mem fun hu hv differ a ha b hb => ?_⟩
  · cases directed : C.directed <;> simp [arcsFrom, directed]
    exact c.next_ne_prev directed (below v hv)
  · have := (c.joins_of_mem_arcsFrom (below _ hu) ha).1
    have := (c.joins_of_mem_arcsFrom (below _ hv) hb).1
    grind

end Cycle

theorem Closed.refuted_of_hall {senders receivers} (h : C.checkHall senders receivers) :
    C.Refuted := fun c => by
  have once := nodup_of_sorted (sorted_sortedSet senders)
  simp only [checkHall, Table.has_ofList, Bool.and_eq_true, List.all_eq_true,
    decide_eq_true_eq] at h
  generalize sortedSet senders = senders at *
  obtain ⟨below, excess⟩ := h
  rw [← c.length_arcsFrom senders, ← c.length_arcsInto, ← List.length_append,
    ← List.length_append] at excess
  have sent {arc} (h : arc ∈ senders.flatMap c.arcsFrom) : arc.1 ∈ senders ∧ c.Joins arc.1 arc.2 :=
    have ⟨v, hv, h⟩ := List.mem_flatMap.1 h
    (c.joins_of_mem_arcsFrom (below v hv) h).imp_left fun same : arc.1 = v => same ▸ hv
  refine Nat.not_le.2 excess (length_le_of_subset ?_ fun (u, v) h => ?_)
  · refine List.nodup_append.2 ⟨c.nodup_arcsFrom once below, (nodup_withoutRepeats _).filter _, ?_⟩
    rintro arc first _ second rfl
    simp [(sent first).1] at second
  · have arc : c.Joins u v ∧ (u ∈ senders ∨ v ∈ receivers) := by
      rcases List.mem_append.1 h with h | h
      · exact ⟨(sent h).2, .inl (sent h).1⟩
      · simp at h
        exact ⟨c.joins_of_required h.1, .inr h.2.2⟩
    simp only [List.mem_append, List.mem_flatMap]
    by_cases received : v ∈ receivers
    · exact .inl ⟨v, received, c.mem_arcsInto arc.1⟩
    · exact .inr ⟨u, arc.2.resolve_right received, by simp [arc.1.mem_out, received]⟩

end Hamtour
