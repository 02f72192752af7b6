import Hamtour.Lists
import Hamtour.Problem

/-! # Opening a cycle of the closed graph

Every cycle of a problem's closed graph, suitably turned and rotated, is the closure of a tour. Two
tours are the same exactly when their closures are. So the problem has as many tours as its closed
graph has cycles.
-/

namespace Hamtour

variable {V : Type} {G : Graph V}

theorem SameTour.refl {kind} (t : List V) : SameTour G kind t t := fun _ _ => .rfl

theorem SameTour.symm {kind s t} (h : SameTour G kind s t) : SameTour G kind t s :=
  fun u v => (h u v).symm

theorem SameTour.trans {kind r s t} (h : SameTour G kind r s) (h' : SameTour G kind s t) :
    SameTour G kind r t := fun u v => (h u v).trans (h' u v)

namespace Cycle

variable {C : Closed} (c : Cycle C) {u v : Nat}

def ofSame {t} (tour : IsTour C.graph .cycle t) (same : SameTour C.graph .cycle t c.list) :
    Cycle C := ⟨t, tour, fun move listed => (same _ _).2 (c.obeys move listed)⟩

/-- A cycle may be turned so that it makes a given move forwards. -/
theorem exists_turned (h : c.Joins u v) :
    ∃ d : Cycle C, SameTour C.graph .cycle d.list c.list ∧ (u, v) ∈ steps .cycle d.list := by
  obtain step | ⟨undirected, step⟩ := h
  · exact ⟨c, .refl _, step⟩
  · have same := sameTour_reverse (kind := .cycle) (t := c.list) undirected
    exact ⟨c.ofSame (c.isTour.reverse fun _ _ hu _ => C.out_symm undirected hu) same, same,
      mem_steps_reverse.2 step⟩

/-- A cycle may be rotated so that it ends at a given vertex. -/
theorem exists_rotated (hv : v < C.size) : ∃ d : Cycle C, d.list.getLast? = some v ∧
    ∀ step, step ∈ steps .cycle d.list ↔ step ∈ steps .cycle c.list := by
  obtain ⟨a, b, parts⟩ := List.append_of_mem ((c.isTour.visits v).2 hv)
  rw [List.append_cons] at parts
  exact ⟨c.ofSame (parts ▸ c.isTour).rotate (parts ▸ sameTour_rotate b (a ++ [v])),
    by simp [ofSame], fun _ => (steps_rotate b (a ++ [v])).mem_iff.trans (by rw [parts])⟩

theorem head_eq (last : c.list.getLast? = some v) : c.list.head? = some (c.next v) := by
  have head := List.head?_eq_some_head c.isTour.ne_nil
  rw [head, (c.mem_steps (u := v) (v := c.list.head c.isTour.ne_nil).1
    (by simp [steps_cycle_eq head last])).2]

/-- The moves at one vertex are settled by all the others: each other vertex needs two. -/
theorem joins_of_joins_elsewhere (d : Cycle C) (hub : Nat)
    (others : ∀ u v, u ≠ hub → v ≠ hub → d.Joins u v → c.Joins u v) (h : c.Joins u v) (hu : u ≠ hub)
    (hv : v = hub) : d.Joins u v := by
  have lt := h.lt.1
  have ahead := others u (d.next u) hu
  have behind := others u (d.prev u) hu
  have := (d.next_ne_prev · lt)
  simp only [joins_iff] at ahead behind h ⊢
  clear others
  grind

theorem same_of_same_elsewhere (d : Cycle C) (hub : Nat)
    (others : ∀ u v, u ≠ hub → v ≠ hub → (c.Joins u v ↔ d.Joins u v)) (h : c.Joins u v) :
    d.Joins u v := by
  have back u v hu hv := (others u v hu hv).2
  have differ : v ≠ u := by
    have := c.next_ne h.lt.1; have := c.next_prev h.lt.1; have := c.joins_iff.1 h
    clear others back; grind
  by_cases hv : v = hub
  · exact c.joins_of_joins_elsewhere d hub back h (hv ▸ differ.symm) hv
  by_cases hu : u = hub
  case neg => exact (others u v hu hv).1 h
  cases directed : C.directed
  · exact (c.joins_of_joins_elsewhere d hub back (h.symm directed) hv hu).symm directed
  · have arrives : d.Joins (d.prev v) v := .inl (d.mem_steps.2 ⟨d.prev_lt v, d.next_prev h.lt.2⟩)
    suffices d.prev v = u from this ▸ arrives
    refine Decidable.byContradiction fun other => other ?_
    have also := back _ _ (hu ▸ other) hv arrives
    simp only [joins_iff, directed, reduceCtorEq, false_and, or_false] at also h
    exact c.next_inj also.1 h.1 (also.2.symm.trans h.2)

end Cycle

/-- What is left of a cycle without its hub is a path. -/
theorem Network.isTour_of_withHub {C : Network} {ends s}
    (h : IsTour (C.withHub ends).graph .cycle (s ++ [C.size])) : IsTour C.graph .path s := by
  have once := List.nodup_append.1 h.once
  have mem (v) : v ∈ s ↔ v < C.size := by
    have : v ∈ s ++ [C.size] ↔ v < C.size + 1 := h.visits v
    have := once.2.2 v
    grind
  have nonempty : s ≠ [] := by
    rintro rfl
    have := h.long
    simp only [reduceCtorEq, if_false] at this
    split at this <;> simp at this
  refine ⟨mem, once.1, fun u v step => ?_, List.length_pos_iff.2 nonempty⟩
  have ⟨hu, hv⟩ := (mem_of_mem_steps step).imp (mem u).1 (mem v).1
  have move := mem_besideHub.1 <| h.legal u v <| by
    rw [steps_cycle_eq (u := C.size) (v := s.head nonempty)
      (by simp [List.head?_eq_some_head nonempty]) (by simp),
      steps_path_concat (List.getLast?_eq_some_getLast nonempty)]
    simp [step]
  simpa [hu, Nat.ne_of_lt hv, graph] using move

namespace Problem

variable (P : Problem V) (N : Numbering G)

/-- There are two vertices at least, the problem names only vertices, and its ends differ. -/
def Valid : Prop :=
  2 ≤ N.size ∧ (∀ move ∈ P.required, N.number move.1 < N.size ∧ N.number move.2 < N.size) ∧
    (∀ v ∈ P.start.toList ++ P.finish.toList, N.number v < N.size) ∧
    ∀ u ∈ P.start.toList, ∀ v ∈ P.finish.toList, N.number u ≠ N.number v

instance : Decidable (P.Valid N) := inferInstanceAs (Decidable (_ ∧ _))

variable {P N}

/-- A cycle may be turned so that it takes the fixed steps forwards. -/
theorem exists_turned (valid : P.Valid N) (c : Cycle (P.closed N)) :
    ∃ d : Cycle (P.closed N), SameTour (P.closed N).graph .cycle d.list c.list ∧
      ∀ step ∈ P.fixed N, step ∈ steps .cycle d.list := by
  have joins (d : Cycle (P.closed N)) {u v} (h : (u, v) ∈ P.fixed N) : d.Joins u v :=
    d.joins_must (List.mem_append_right _ h)
  obtain zero | ⟨u, v, one⟩ | ⟨u, hub, v, differ, two⟩ : P.fixed N = [] ∨
      (∃ u v, P.fixed N = [(u, v)]) ∨ ∃ u hub v, v ≠ u ∧ P.fixed N = [(u, hub), (hub, v)] := by
    have differ := valid.2.2.2
    unfold fixed
    cases P.kind <;> cases start : P.start <;> cases finish : P.finish <;> simp
    simp [start, finish] at differ
    exact ⟨_, _, _, differ, ⟨rfl, rfl⟩, rfl, rfl⟩
  · exact ⟨c, .refl _, by simp [zero]⟩
  · simpa [one] using c.exists_turned (joins c (u := u) (v := v) (by simp [one]))
  · have ⟨d, same, step⟩ := c.exists_turned (joins c (u := hub) (v := v) (by simp [two]))
    obtain forwards | ⟨_, backwards⟩ := joins d (u := u) (v := hub) (by simp [two])
    · exact ⟨d, same, by simp [two, step, forwards]⟩
    · exact absurd ((d.mem_steps.1 step).2.symm.trans (d.mem_steps.1 backwards).2) differ

/-- It may then be rotated so that it begins at the start, and ends at the finish and the hub. -/
theorem exists_rotated (valid : P.Valid N) (c : Cycle (P.closed N))
    (fixed : ∀ step ∈ P.fixed N, step ∈ steps .cycle c.list) :
    ∃ (d : Cycle (P.closed N)) (s : List Nat), d.list = s ++ P.hubs N ∧
      (∀ step, step ∈ steps .cycle d.list ↔ step ∈ steps .cycle c.list) ∧
      (∀ v, P.start = some v → s.head? = some (N.number v)) ∧
      ∀ v, P.finish = some v → s.getLast? = some (N.number v) := by
  have size := P.closed_size N
  have named := valid.2.2.1
  cases kind : P.kind <;> simp only [Problem.fixed, hubs, kind] at fixed size ⊢
  case cycle =>
    cases finish : P.finish with
    | some last =>
      have ⟨d, tail, same⟩ := c.exists_rotated (v := N.number last) (by simp_all)
      refine ⟨d, d.list, by simp, same, fun first start => ?_, by simpa using tail⟩
      rw [d.head_eq tail, (d.mem_steps.1 ((same (_, N.number first)).2 (by simp_all))).2]
    | none =>
      cases start : P.start with
      | none => exact ⟨c, c.list, by simp⟩
      | some first =>
        have ⟨d, tail, same⟩ := c.exists_rotated (c.prev_lt (N.number first))
        have step := c.mem_steps.2 ⟨c.prev_lt _, c.next_prev (v := N.number first) (by simp_all)⟩
        exact ⟨d, d.list, by simp, same,
          by simp [d.head_eq tail, (d.mem_steps.1 ((same _).2 step)).2], nofun⟩
  case path =>
    have ⟨d, tail, same⟩ := c.exists_rotated (v := N.size) (by simp [size])
    have ⟨s, parts⟩ := List.getLast?_eq_some_iff.1 tail
    have nonempty : s ≠ [] := by
      rintro rfl
      simpa [parts, ← d.length_eq] using d.two_le
    have head := d.head_eq tail
    have last := List.getLast?_eq_some_getLast nonempty
    refine ⟨d, s, parts, same, fun v start => ?_, fun v finish => ?_⟩
    · have step := d.mem_steps.1 ((same (N.size, N.number v)).2 (fixed _ (by simp [start])))
      simpa [step.2, parts, List.head?_eq_some_head nonempty] using head
    · have step := d.mem_steps.1 ((same (N.number v, N.size)).2 (fixed _ (by simp [finish])))
      have also := d.mem_steps (u := s.getLast nonempty) (v := N.size).1 <| by
        rw [steps_cycle_eq head tail, parts, steps_path_concat last]; simp
      rw [last, d.next_inj also.1 step.1 (also.2.trans step.2.symm)]

/-- Every cycle of the closed graph is the closure of a tour. -/
theorem exists_tour (valid : P.Valid N) (c : Cycle (P.closed N)) :
    ∃ t, IsTour G P.kind t ∧ P.Holds G t ∧
      SameTour (P.closed N).graph .cycle (P.close N t) c.list := by
  have ⟨turned, same, fixed⟩ := exists_turned valid c
  have ⟨d, s, parts, steps, head, tail⟩ := exists_rotated valid turned fixed
  have allowed : IsTour (P.allowed N).graph P.kind s := by
    have tour := parts ▸ d.isTour
    unfold closed hubs at tour
    cases kind : P.kind <;> rw [kind] at tour
    · simpa using tour
    · exact Network.isTour_of_withHub tour
  have legal u v step := Network.mem_out_without.1 (allowed.legal u v step)
  have tour := N.isTour_vertex
    ⟨allowed.visits, allowed.once, fun u v step => (legal u v step).1, allowed.long⟩
  have numbers := N.map_number_vertex fun i => (allowed.visits i).1
  have closure : P.close N (s.map N.vertex) = d.list := by rw [close, numbers, parts]
  have named (v) (h : v ∈ P.start.toList ++ P.finish.toList) :=
    N.vertex_number (N.number_lt.1 (valid.2.2.1 v h))
  refine ⟨_, tour, ⟨fun v start => ?_, fun v finish => ?_, fun move listed => ?_,
    fun move listed made => ?_⟩, closure ▸ .trans (by simp [SameTour, Makes, steps]) same⟩
  · simp [head v start, named v (by simp [start])]
  · simp [tail v finish, named v (by simp [finish])]
  · have ⟨hu, hv⟩ := (valid.2.1 move listed).imp N.number_lt.1 N.number_lt.1
    rw [← makes_close N tour hu hv, closure]
    exact d.joins_must (List.mem_append_left _ (List.mem_map.2 ⟨move, listed, rfl⟩))
  · rw [← N.makes_number fun v => (tour.visits v).1, numbers] at made
    have listed := List.mem_map_of_mem (f := Prod.map N.number N.number) listed
    exact made.elim (fun step => (legal _ _ step).2.1 listed)
      fun back => (legal _ _ back.2).2.2 back.1 listed

/-- Two tours are the same exactly when their closures are. -/
theorem sameTour_close (two : 2 ≤ N.size) {s t} (hs : IsTour G P.kind s) (holds : P.Holds G s)
    (ht : IsTour G P.kind t) (holds' : P.Holds G t) :
    SameTour (P.closed N).graph .cycle (P.close N s) (P.close N t) ↔ SameTour G P.kind s t := by
  constructor
  · intro same u v
    by_cases h : G.IsVertex u ∧ G.IsVertex v
    · rw [← makes_close N hs h.1 h.2, ← makes_close N ht h.1 h.2, same]
    · exact iff_of_false (fun made => h (made.mem.imp (hs.visits u).1 (hs.visits v).1))
        fun made => h (made.mem.imp (ht.visits u).1 (ht.visits v).1)
  · intro same
    let c := cycle N two hs holds
    let d := cycle N two ht holds'
    have others (i j) (hi : i ≠ N.size) (hj : j ≠ N.size) : c.Joins i j ↔ d.Joins i j := by
      have size : (P.closed N).size ≤ N.size + 1 := by
        rw [closed_size, hubs]; split <;> simp
      by_cases h : i < N.size ∧ j < N.size
      · rw [← N.number_vertex h.1, ← N.number_vertex h.2]
        have ⟨hu, hv⟩ := h.imp N.isVertex_vertex N.isVertex_vertex
        exact (makes_close N hs hu hv).trans ((same _ _).trans (makes_close N ht hu hv).symm)
      · exact iff_of_false (fun made => by have := made.lt; omega)
          fun made => by have := made.lt; omega
    exact fun _ _ => ⟨c.same_of_same_elsewhere d N.size others,
      d.same_of_same_elsewhere c N.size fun i j hi hj => (others i j hi hj).symm⟩

variable (P N)

/-- A problem has as many tours as its closed graph has cycles. -/
theorem numberOfTours_of_closed (valid : P.Valid N) {n}
    (h : NumberOfTours (P.closed N).graph .cycle n (P.closed N).Obeys) :
    NumberOfTours G P.kind n (P.Holds G) := by
  have ⟨cycles, length, good, differ, all⟩ := h
  have ⟨opened, spec⟩ : ∃ opened : List Nat → List V, ∀ c ∈ cycles, IsTour G P.kind (opened c) ∧
      P.Holds G (opened c) ∧ SameTour (P.closed N).graph .cycle (P.close N (opened c)) c :=
    Classical.axiomOfChoice (r := fun c t => c ∈ cycles → IsTour G P.kind t ∧ P.Holds G t ∧
        SameTour (P.closed N).graph .cycle (P.close N t) c) fun c =>
      if listed : c ∈ cycles then
        (exists_tour valid ⟨c, (good c listed).1, (good c listed).2⟩).imp fun _ h _ => h
      else ⟨[], fun h => absurd h listed⟩
  refine ⟨cycles.map opened, by simp [length],
    List.forall_mem_map.2 fun c listed => (spec c listed).imp_right (·.1),
    List.pairwise_map.2 (differ.imp_of_mem fun hc hd differ same => ?_), fun t tour holds => ?_⟩
  · have ⟨hs, holds, first⟩ := spec _ hc
    have ⟨ht, holds', second⟩ := spec _ hd
    have closed := (sameTour_close valid.1 hs holds ht holds').2 same
    exact differ (first.symm.trans (closed.trans second))
  · have ⟨c, listed, same⟩ := all _ (isTour_close N valid.1 tour holds) (obeys_close N tour holds)
    have ⟨hs, holds', first⟩ := spec c listed
    exact ⟨_, List.mem_map_of_mem listed,
      (sameTour_close valid.1 hs holds' tour holds).1 (first.trans same)⟩

end Problem

end Hamtour
