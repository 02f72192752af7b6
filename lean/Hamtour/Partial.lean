import Hamtour.Loop
import Hamtour.Statement

/-! # Tours that may leave vertices out

A *partial* tour is a tour of the vertices that it has. It closes into a loop of the closed graph,
just as a tour closes into a cycle.
-/

namespace Hamtour

variable {V : Type} {G : Graph V} {kind : Kind} {t : List V}

def IsPartial (G : Graph V) (kind : Kind) (t : List V) : Prop :=
  (∀ v ∈ t, G.IsVertex v) ∧ IsTour { G with IsVertex := (· ∈ t) } kind t

theorem IsTour.isPartial (h : IsTour G kind t) : IsPartial G kind t :=
  ⟨fun v => (h.visits v).1, fun _ => .rfl, h.once, h.legal, h.long⟩

namespace IsPartial

variable (N : Numbering G) (part : IsPartial G kind t)
include part

theorem numbers_lt : ∀ i ∈ t.map N.number, i < N.size :=
  List.forall_mem_map.2 fun v h => N.number_lt.2 (part.1 v h)

theorem numbers_nodup : (t.map N.number).Nodup :=
  List.pairwise_map.2 <| part.2.once.imp_of_mem fun hu _ differ same =>
    differ (N.number_inj (part.1 _ hu) same)

theorem length_le : t.length ≤ N.size := by
  simpa using length_le_of_subset (part.numbers_nodup N) fun i h =>
    List.mem_range.2 (part.numbers_lt N i h)

theorem isTour (long : N.size ≤ t.length) : IsTour G kind t := by
  refine ⟨fun v => ⟨part.1 v, fun hv => ?_⟩, part.2.once, part.2.legal, part.2.long⟩
  have ⟨u, listed, same⟩ := List.mem_map.1 <| mem_of_length (part.numbers_nodup N)
    (part.numbers_lt N) (by simpa) (N.number_lt.2 hv)
  exact N.number_inj (part.1 u listed) same ▸ listed

end IsPartial

def Numbering.checkPartial (N : Numbering G) (kind : Kind) (s : List Nat) : Bool :=
  distinctBelow N.size s && allSteps N.isMove kind s &&
    s.length ≥ if kind = .path then 1 else if N.directed then 2 else 3

theorem Numbering.isPartial_of_check (N : Numbering G) {s} (h : N.checkPartial kind s) :
    IsPartial G kind (s.map N.vertex) := by
  simp only [checkPartial, Bool.and_eq_true, decide_eq_true_eq] at h
  have ⟨once, below⟩ := distinctBelow_sound h.1.1
  refine ⟨List.forall_mem_map.2 fun i hi => N.isVertex_vertex (below i hi), fun _ => .rfl,
    ?_, ?_, by simpa [N.directed_eq] using h.2⟩
  · refine List.pairwise_map.2 (once.imp_of_mem fun hi hj differ same => differ ?_)
    rw [← N.number_vertex (below _ hi), same, N.number_vertex (below _ hj)]
  · intro u v image
    rw [steps_map] at image
    obtain ⟨⟨i, j⟩, step, ⟨⟩⟩ := List.mem_map.1 image
    have ⟨hi, hj⟩ := (mem_of_mem_steps step).imp (below i) (below j)
    exact (N.mem_out hi hj).1 ((N.isMove_iff hi hj).1 (of_allSteps h.1.2 step))

namespace Problem

variable {P : Problem V} (N : Numbering G) {i j : Nat}

theorem mem_hubs : i ∈ P.hubs N ↔ P.kind = .path ∧ i = N.size := by
  unfold hubs; cases P.kind <;> simp

theorem length_close : (P.close N t).length = t.length + (P.hubs N).length := by simp [close]

variable (part : IsPartial G P.kind t)
include part

theorem isLoop_close : IsLoop (P.close N t) where
  once := List.nodup_append.2 ⟨part.numbers_nodup N, by unfold hubs; split <;> simp,
    fun i hi _ hub => ((mem_hubs N).1 hub).2 ▸ Nat.ne_of_lt (part.numbers_lt N i hi)⟩
  pos := by have := List.length_pos_iff.2 part.2.ne_nil; rw [length_close]; omega

theorem lt_of_mem_close (h : i ∈ P.close N t) : i < (P.closed N).size := by
  rw [closed_size]
  obtain cell | hub := List.mem_append.1 h
  · exact Nat.lt_add_right _ (part.numbers_lt N i cell)
  · have := List.length_pos_of_mem hub; have := ((mem_hubs N).1 hub).2; omega

/-- Away from the hub, the loop's steps are the tour's. -/
theorem mem_steps_close (hi : i < N.size) (hj : j < N.size) :
    (i, j) ∈ steps .cycle (P.close N t) ↔ (N.vertex i, N.vertex j) ∈ steps P.kind t := by
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  rw [P.steps_close N head tail, ← N.mem_steps_number part.1, N.number_vertex hi,
    N.number_vertex hj]
  unfold hubs; cases P.kind <;> simp [Nat.ne_of_lt hi, Nat.ne_of_lt hj]

theorem step_close {u v} (step : (u, v) ∈ steps P.kind t) :
    (N.number u, N.number v) ∈ steps .cycle (P.close N t) := by
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  rw [P.steps_close N head tail]
  exact List.mem_append_left _ ((N.mem_steps_number part.1).2 step)

variable (holds : P.Holds G t)
include holds

theorem allowed_of_step (image : (i, j) ∈ steps P.kind (t.map N.number)) :
    j ∈ (P.allowed N).out i := by
  have unmade (a b) (made : Makes N.graph P.kind (t.map N.number) a b) :
      (a, b) ∉ P.forbidden.map (Prod.map N.number N.number) := fun listed => by
    obtain ⟨move, forbidden, ⟨⟩⟩ := List.mem_map.1 listed
    exact holds.forbidden move forbidden ((N.makes_number part.1).1 made)
  refine Network.mem_out_without.2 ⟨?_, unmade i j (.inl image), fun d =>
    unmade j i (.inr ⟨d, image⟩)⟩
  rw [steps_map] at image
  obtain ⟨⟨u, v⟩, step, ⟨⟩⟩ := List.mem_map.1 image
  have ⟨hu, hv⟩ := (mem_of_mem_steps step).imp (part.1 u) (part.1 v)
  exact (N.number_mem_out hu hv).2 (part.2.legal u v step)

theorem legal_close (step : (i, j) ∈ steps .cycle (P.close N t)) : j ∈ (P.closed N).out i := by
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  have allowed := allowed_of_step N part holds (i := i) (j := j)
  have ends : P.mayEnd N (N.number first) ∧ P.mayEnd N (N.number last) := by
    have := holds.start; have := holds.finish
    clear allowed step
    unfold mayEnd; split <;> simp_all
  rw [P.steps_close N head tail] at step
  unfold closed
  cases kind : P.kind <;> simp only [hubs, kind] at step allowed
  · exact allowed (by simpa using step)
  refine mem_besideHub (n := N.size) |>.2 ?_
  obtain own | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ : (i, j) ∈ steps .path (t.map N.number) ∨
      i = N.number last ∧ j = N.size ∨ i = N.size ∧ j = N.number first := by simpa using step
  · simp [part.numbers_lt N i (mem_of_mem_steps own).1, allowed own]
  · simp [N.number_lt.2 (part.1 _ (List.mem_of_getLast? tail)), ends]
  · simp [N.number_lt.2 (part.1 _ (List.mem_of_head? head)), ends]

theorem fixed_close {move} (listed : move ∈ P.fixed N) : move ∈ steps .cycle (P.close N t) := by
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  have start := holds.start; have finish := holds.finish
  rw [P.steps_close N head tail]
  clear part holds
  cases kind : P.kind <;> simp [fixed, hubs, kind] at listed ⊢
  · rw [steps_cycle_eq (u := N.number last) (v := N.number first) (by simp [head]) (by simp [tail])]
    grind
  · grind

omit part holds

/-- Every partial tour that meets the condition has fewer than `least` vertices. -/
def Shorter (P : Problem V) (G : Graph V) (extra : List (Constraint V)) (least : Nat) : Prop :=
  ∀ t, IsPartial G P.kind t ∧ P.condition G extra t → t.length < least

theorem shorter_of_no_tour (P : Problem V) (N : Numbering G) (extra) {least}
    (h : ¬ HasTour G P.kind (P.condition G extra)) (all : N.size ≤ least) :
    P.Shorter G extra least :=
  fun t good => Nat.lt_of_not_le fun long => h ⟨t, good.1.isTour N (by omega), good.2⟩

theorem shorter_than_all (P : Problem V) (N : Numbering G) (extra) {least} (h : N.size < least) :
    P.Shorter G extra least := fun _ good => Nat.lt_of_le_of_lt (good.1.length_le N) h

theorem Shorter.no_tour {extra} (N : Numbering G) {least} (h : P.Shorter G extra least)
    (all : least ≤ N.size) : ¬ HasTour G P.kind (P.condition G extra) :=
  fun ⟨t, tour, condition⟩ => Nat.not_lt.2 all (N.length_eq tour ▸ h t ⟨tour.isPartial, condition⟩)

theorem Shorter.none {extra} (h : P.Shorter G extra 1) :
    ¬ ∃ t, IsPartial G P.kind t ∧ P.condition G extra t :=
  fun ⟨t, good⟩ => good.1.2.ne_nil (by simpa using h t good)

theorem exists_partial [DecidableEq V] (P : Problem V) (N : Numbering G) (extra) (s : List Nat) {m}
    (h : N.checkPartial P.kind s ∧ P.condition G extra (s.map N.vertex) ∧ s.length = m) :
    ∃ t, (IsPartial G P.kind t ∧ P.condition G extra t) ∧ t.length = m :=
  ⟨_, ⟨N.isPartial_of_check h.1, h.2.1⟩, by simpa using h.2.2⟩

end Problem

end Hamtour
