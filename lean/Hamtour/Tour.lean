import Hamtour.Lists
import Hamtour.Numbering

/-! # Checking a tour

A list of `n` numbers below `n`, no two alike, has them all. It remains to look at each step.
-/

namespace Hamtour

/-- Whether the numbers differ from each other and from the bits of `seen`. The kernel computes
with large numbers quickly, but each step copies `seen`. -/
def differByBits (seen : Nat) : List Nat → Bool
  | [] => true
  | v :: rest => !seen.testBit v && differByBits (seen ||| 1 <<< v) rest

theorem differByBits_sound {seen l} (h : differByBits seen l) :
    l.Nodup ∧ ∀ v ∈ l, seen.testBit v = false := by
  induction l generalizing seen with
  | nil => simp
  | cons a l ih =>
    simp only [differByBits, Bool.and_eq_true, Bool.not_eq_true'] at h
    have := ih h.2
    simp only [Nat.testBit_or, Nat.one_shiftLeft, Nat.testBit_two_pow] at this
    grind

/-- The same with an array, which compiled code changes in place. -/
def differByArray (unseen : Array Bool) : List Nat → Bool
  | [] => true
  | v :: rest => unseen[v]?.getD false && differByArray (unseen.setIfInBounds v false) rest

theorem differByArray_sound {unseen l} (h : differByArray unseen l) :
    l.Nodup ∧ ∀ v ∈ l, unseen[v]?.getD false := by
  induction l generalizing unseen with
  | nil => simp
  | cons a l ih =>
    simp only [differByArray, Bool.and_eq_true] at h
    have := ih h.2
    grind

/-- Whether the numbers are below `n`, and no two are alike. -/
def distinctBelow (n : Nat) (l : List Nat) : Bool :=
  l.all (·.blt n) && bif n.ble 4096 then differByBits 0 l else differByArray (.replicate n true) l

theorem distinctBelow_sound {n l} (h : distinctBelow n l) : l.Nodup ∧ ∀ v ∈ l, v < n := by
  simp only [distinctBelow, Bool.and_eq_true, List.all_eq_true, Nat.blt_eq, cond_eq_ite] at h
  refine ⟨?_, h.1⟩
  split at h
  · exact (differByBits_sound h.2).1
  · exact (differByArray_sound h.2).1

/-- Whether each step of a path passes a test. It makes no list of the steps. -/
def allAlong (test : Nat → Nat → Bool) : List Nat → Bool
  | u :: v :: rest => test u v && allAlong test (v :: rest)
  | _ => true
  termination_by structural s => s

def allSteps (test : Nat → Nat → Bool) (kind : Kind) (s : List Nat) : Bool :=
  allAlong test s && (kind = .path || s.getLast?.all fun last => s.head?.all (test last))

theorem of_allSteps {test kind s} (h : allSteps test kind s) {u v} (step : (u, v) ∈ steps kind s) :
    test u v := by
  have along {s} (h : allAlong test s) : ∀ step ∈ steps .path s, test step.1 step.2 := by
    induction s with
    | nil => nofun
    | cons _ s ih =>
      obtain _ | ⟨_, s⟩ := s
      · nofun
      · rw [allAlong, Bool.and_eq_true] at h
        exact List.forall_mem_cons.2 (h.imp_right ih)
  have ⟨inner, closing⟩ := Bool.and_eq_true_iff.1 h
  cases kind
  case path => exact along inner _ step
  have nonempty := List.ne_nil_of_mem (mem_of_mem_steps step).1
  have head := List.head?_eq_some_head nonempty
  have tail := List.getLast?_eq_some_getLast nonempty
  rw [steps_cycle_eq head tail, List.mem_append, List.mem_singleton] at step
  obtain step | ⟨⟨⟩⟩ := step
  · exact along inner _ step
  · simpa [head, tail] using closing

variable {V : Type} {G : Graph V} (N : Numbering G) {kind : Kind} {s : List Nat}

def Numbering.checkTour (kind : Kind) (s : List Nat) : Bool :=
  s.length == N.size && distinctBelow N.size s && allSteps N.isMove kind s &&
    N.size ≥ if kind = .path then 1 else if N.directed then 2 else 3

theorem Numbering.isTour_network_of_check (h : N.checkTour kind s) : IsTour N.graph kind s := by
  simp only [checkTour, Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq] at h
  obtain ⟨⟨⟨length, distinct⟩, legal⟩, long⟩ := h
  have ⟨once, below⟩ := distinctBelow_sound distinct
  refine ⟨fun v => ⟨below v, fun hv => Decidable.byContradiction fun missing => ?_⟩, once,
    fun i j step => ?_, length ▸ long⟩
  · have := length_le_of_subset (List.nodup_cons.2 ⟨missing, once⟩) (t := List.range N.size)
      (by simpa using ⟨hv, below⟩)
    simp only [List.length_cons, List.length_range] at this
    omega
  · have ⟨hi, hj⟩ := mem_of_mem_steps step
    exact (N.isMove_iff (below i hi) (below j hj)).1 (of_allSteps legal step)

theorem Numbering.isTour_of_check (h : N.checkTour kind s) : IsTour G kind (s.map N.vertex) :=
  N.isTour_vertex (N.isTour_network_of_check h)

end Hamtour
