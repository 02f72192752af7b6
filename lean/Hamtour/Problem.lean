import Hamtour.Numbering

/-! # A problem and its closed graph

A problem asks for a cycle or a path, perhaps with given ends, and with required and forbidden
moves. Its closed graph lacks the forbidden moves. For a path it has one more vertex, the *hub*,
which is joined to every vertex, or to just the two ends if both are given. The ends become required
moves. Then every tour of the problem closes into a cycle.
-/

namespace Hamtour

variable {V : Type} {G : Graph V}

/-- The network without these moves. -/
def Network.without (C : Network) (moves : List (Nat × Nat)) : Network :=
  let allowed (u v : Nat) := !(moves.contains (u, v) || !C.directed && moves.contains (v, u))
  { size := C.size
    directed := C.directed
    out u := (C.out u).filter (allowed u)
    into v := (C.into v).filter (allowed · v)
    out_lt hu h := C.out_lt hu (List.mem_filter.1 h).1
    out_sorted hu := (C.out_sorted hu).filter _
    mem_into hv := by simp only [List.mem_filter, C.mem_into hv, and_assoc]
    out_symm {u v} undirected hu h := by
      rw [List.mem_filter] at h ⊢
      exact ⟨C.out_symm undirected hu h.1, by simpa [allowed, undirected, and_comm] using h.2⟩ }

theorem Network.mem_out_without {C : Network} {moves u v} : v ∈ (C.without moves).out u ↔
    v ∈ C.out u ∧ (u, v) ∉ moves ∧ (C.directed = false → (v, u) ∉ moves) := by
  cases h : C.directed <;> simp [without, h]

/-- The neighbours of `v` once a hub `n` is joined to those of 0, …, `n` - 1 that are `ends`. -/
def besideHub (n : Nat) (ends : Nat → Bool) (near : Nat → List Nat) (v : Nat) : List Nat :=
  if v < n then if ends v then near v ++ [n] else near v else (List.range n).filter ends

theorem mem_besideHub {n ends near u v} : v ∈ besideHub n ends near u ↔
    if u < n then v ∈ near u ∨ (v = n ∧ ends u) else v < n ∧ ends v := by
  unfold besideHub
  split <;> (try split) <;> simp [*]

def Network.withHub (C : Network) (ends : Nat → Bool) : Network where
  size := C.size + 1
  directed := C.directed
  out := besideHub C.size ends C.out
  into := besideHub C.size ends C.into
  out_lt {u v} _ h := by have := @C.out_lt u v; grind [mem_besideHub]
  out_sorted {u} _ := by
    unfold besideHub
    split
    next hu =>
      split
      · simpa [List.pairwise_append, C.out_sorted hu] using fun v => C.out_lt hu
      · exact C.out_sorted hu
    · exact List.pairwise_lt_range.filter _
  mem_into {u v} _ := by have := @C.mem_into u v; have := @C.out_lt u v; grind [mem_besideHub]
  out_symm {u v} _ _ _ := by have := @C.out_symm u v; have := @C.out_lt u v; grind [mem_besideHub]

/-- A path from one of the `ends` to another is a cycle through the hub. -/
theorem Network.isTour_withHub {C : Network} {ends : Nat → Bool} {t first last}
    (h : IsTour C.graph .path t) (two : 2 ≤ C.size) (head : t.head? = some first)
    (tail : t.getLast? = some last) (starts : ends first) (stops : ends last) :
    IsTour (C.withHub ends).graph .cycle (t ++ [C.size]) := by
  have mem (v) : v ∈ t ↔ v < C.size := h.visits v
  have length := (Network.perm_range h).length_eq
  refine ⟨fun v => ?_, ?_, fun u v step => mem_besideHub.2 ?_, ?_⟩
  · simp only [List.mem_append, mem, List.mem_singleton, graph, withHub]; omega
  · simpa [List.nodup_append, h.once, mem] using fun v => Nat.ne_of_lt
  · rw [steps_cycle_eq (u := C.size) (v := first) (by simp [head]) (by simp),
      steps_path_concat tail] at step
    simp only [List.mem_append, List.mem_singleton, Prod.mk.injEq] at step
    rcases step with (step | ⟨rfl, rfl⟩) | ⟨rfl, rfl⟩
    · rw [if_pos ((mem u).1 (mem_of_mem_steps step).1)]
      exact .inl (h.legal u v step)
    · simp [(mem u).1 (List.mem_of_getLast? tail), stops]
    · simp [(mem v).1 (List.mem_of_head? head), starts]
  · simp only [reduceCtorEq, if_false, List.length_append, length, List.length_range]
    split <;> simp <;> omega

structure Problem (V : Type) where
  kind : Kind
  start : Option V := none
  finish : Option V := none
  required : List (V × V) := []
  forbidden : List (V × V) := []

namespace Problem

/-- The tour `t` of `G` is as the problem asks. -/
structure Holds (P : Problem V) (G : Graph V) (t : List V) : Prop where
  start : ∀ v, P.start = some v → t.head? = some v
  finish : ∀ v, P.finish = some v → t.getLast? = some v
  required : ∀ move ∈ P.required, Makes G P.kind t move.1 move.2
  forbidden : ∀ move ∈ P.forbidden, ¬ Makes G P.kind t move.1 move.2

variable (P : Problem V) (N : Numbering G) {t : List V}

/-- The network of the moves that are not forbidden. -/
def allowed : Network := N.without (P.forbidden.map (Prod.map N.number N.number))

/-- Whether the hub is joined to this vertex. -/
def mayEnd (v : Nat) : Bool :=
  match P.start, P.finish with
  | some first, some last => v == N.number first || v == N.number last
  | _, _ => true

/-- The steps that the ends fix. -/
def fixed : List (Nat × Nat) :=
  match P.kind with
  | .path => P.finish.toList.map (N.number ·, N.size) ++ P.start.toList.map (N.size, N.number ·)
  | .cycle => P.finish.toList.flatMap fun last => P.start.toList.map (N.number last, N.number ·)

def closed : Closed where
  toNetwork := match P.kind with
    | .cycle => P.allowed N
    | .path => (P.allowed N).withHub (P.mayEnd N)
  must := P.required.map (Prod.map N.number N.number) ++ P.fixed N

/-- The hub, if there is one. -/
def hubs : List Nat := match P.kind with
  | .cycle => []
  | .path => [N.size]

/-- A tour, as a list of vertices of the closed graph. -/
def close (t : List V) : List Nat := t.map N.number ++ P.hubs N

theorem closed_size : (P.closed N).size = N.size + (P.hubs N).length := by
  unfold closed hubs; cases P.kind <;> rfl

theorem closed_directed : (P.closed N).directed = G.directed := by
  unfold closed; cases P.kind <;> exact N.directed_eq

/-- The steps of the closed list are the tour's own, and two more at the hub. -/
theorem steps_close {first last} (head : t.head? = some first) (tail : t.getLast? = some last) :
    steps .cycle (P.close N t) = steps P.kind (t.map N.number) ++
      (P.hubs N).flatMap fun hub => [(N.number last, hub), (hub, N.number first)] := by
  unfold close hubs
  cases P.kind
  · simp
  · rw [steps_cycle_eq (u := N.size) (v := N.number first) (by simp [head]) (by simp),
      steps_path_concat (u := N.number last) (by simp [tail])]
    simp

theorem _root_.Hamtour.IsTour.exists_ends {kind} (h : IsTour G kind t) :
    ∃ first last, t.head? = some first ∧ t.getLast? = some last :=
  ⟨_, _, List.head?_eq_some_head h.ne_nil, List.getLast?_eq_some_getLast h.ne_nil⟩

variable {P}

theorem isTour_allowed (h : IsTour G P.kind t) (holds : P.Holds G t) :
    IsTour (P.allowed N).graph P.kind (t.map N.number) := by
  have tour := N.isTour_number h
  have unmade (i j) (made : Makes N.graph P.kind (t.map N.number) i j) :
      (i, j) ∉ P.forbidden.map (Prod.map N.number N.number) := fun listed => by
    obtain ⟨move, forbidden, same⟩ := List.mem_map.1 listed
    cases same
    exact holds.forbidden move forbidden ((N.makes_number fun v => (h.visits v).1).1 made)
  refine ⟨tour.visits, tour.once, fun i j step => Network.mem_out_without.2 ?_, tour.long⟩
  exact ⟨tour.legal i j step, unmade i j (.inl step), fun d => unmade j i (.inr ⟨d, step⟩)⟩

theorem isTour_close (two : 2 ≤ N.size) (h : IsTour G P.kind t) (holds : P.Holds G t) :
    IsTour (P.closed N).graph .cycle (P.close N t) := by
  have tour := isTour_allowed N h holds
  obtain ⟨first, last, head, tail⟩ := h.exists_ends
  have ends : P.mayEnd N (N.number first) ∧ P.mayEnd N (N.number last) := by
    have := holds.start; have := holds.finish
    unfold mayEnd; split <;> simp_all
  unfold closed close hubs
  cases kind : P.kind <;> rw [kind] at tour
  · simpa using tour
  · exact Network.isTour_withHub tour two (by simp [head]) (by simp [tail]) ends.1 ends.2

theorem fixed_mem_steps (h : IsTour G P.kind t) (holds : P.Holds G t) {move}
    (listed : move ∈ P.fixed N) : move ∈ steps .cycle (P.close N t) := by
  obtain ⟨first, last, head, tail⟩ := h.exists_ends
  have start := holds.start; have finish := holds.finish
  rw [P.steps_close N head tail]
  unfold fixed at listed
  unfold hubs
  cases kind : P.kind <;> simp [kind] at listed
  · rw [steps_cycle_eq (u := N.number last) (v := N.number first) (by simp [head]) (by simp [tail])]
    grind
  · grind

/-- Between vertices other than the hub, the closed list makes the moves that the tour does. -/
theorem makes_close (h : IsTour G P.kind t) {u v} (hu : G.IsVertex u) (hv : G.IsVertex v) :
    Makes (P.closed N).graph .cycle (P.close N t) (N.number u) (N.number v) ↔
      Makes G P.kind t u v := by
  obtain ⟨first, last, head, tail⟩ := h.exists_ends
  have step {u v} (hu : G.IsVertex u) (hv : G.IsVertex v) :
      (N.number u, N.number v) ∈ steps .cycle (P.close N t) ↔ (u, v) ∈ steps P.kind t := by
    have := Nat.ne_of_lt (N.number_lt.2 hu); have := Nat.ne_of_lt (N.number_lt.2 hv)
    rw [P.steps_close N head tail, List.mem_append, N.mem_steps_number fun v => (h.visits v).1]
    unfold hubs; cases P.kind <;> simp [*]
  simp only [Makes, step hu hv, step hv hu, Network.graph, closed_directed]

theorem obeys_close (h : IsTour G P.kind t) (holds : P.Holds G t) :
    (P.closed N).Obeys (P.close N t) := fun move listed => by
  rcases List.mem_append.1 listed with required | fixed
  · obtain ⟨move, given, rfl⟩ := List.mem_map.1 required
    have made := holds.required move given
    exact (makes_close N h ((h.visits _).1 made.mem.1) ((h.visits _).1 made.mem.2)).2 made
  · exact .inl (fixed_mem_steps N h holds fixed)

/-- Every tour of the problem closes into a cycle. -/
def cycle (two : 2 ≤ N.size) (h : IsTour G P.kind t) (holds : P.Holds G t) : Cycle (P.closed N) :=
  ⟨P.close N t, isTour_close N two h holds, obeys_close N h holds⟩

theorem no_tour_of_refuted (two : 2 ≤ N.size) (refuted : (P.closed N).Refuted) :
    ¬ HasTour G P.kind (P.Holds G) :=
  fun ⟨_, h, holds⟩ => refuted (cycle N two h holds)

theorem holds_plain {kind} : Holds { kind } G t := by constructor <;> simp

end Problem

end Hamtour
