import Hamtour.Tables.LookAhead

/-! # The sweep counts the sets of edges that complete the paths

The proof is by induction on the edges. The sets without the first edge are those that complete the
same paths. The sets with it are those that complete the joined paths. Where a layer refuses either,
there is no such set.
-/

namespace Hamtour.Tables

variable {required : Edge → Bool} {spare : Nat → Nat} {looksAhead : Bool} {n a b : Nat}
  {edges : List Edge} {s : Paths} {frontier : List Nat}

open Classical in
/-- How many of these sets have the property. -/
noncomputable def howMany (sets : List (List Edge)) (P : List Edge → Prop) : Int :=
  sets.countP (P ·)

theorem howMany_eq_zero {sets P} (none : ∀ F ∈ sets, ¬ P F) : howMany sets P = 0 := by
  simpa [howMany] using none

theorem howMany_choices_cons {e P} : howMany (choices required (e :: edges)) P =
    howMany (choices required edges) (fun F => P (e :: F)) +
      if required e then 0 else howMany (choices required edges) P := by
  cases h : required e <;> simp [howMany, choices, h, Function.comp_def]

/-- What holds of the paths when these edges are still to come. -/
structure Reached (spare : Nat → Nat) (frontier : List Nat) (edges : List Edge) (s : Paths) :
    Prop where
  valid : s.Valid
  /-- A vertex off the frontier is finished, or has no edge yet. -/
  others : ∀ v ∉ frontier, s.need v = if degree edges v = 0 then 0 else 2
  spared : ∀ v, degree edges v ≤ s.need v + spare v

namespace Reached

theorem hasEnds (h : Reached spare frontier edges s) :
    s.HasEnds (onesOf frontier (pattern frontier s.need)) := fun {v} => by
  have := h.others v
  rw [onesOf_pattern h.valid.le_two]
  grind

theorem finished_iff (h : Reached spare frontier edges s) :
    pattern frontier s.need = 0 ∧ areWithin frontier edges ↔ ∀ v, s.need v = 0 := by
  simp only [pattern_eq_zero, areWithin, List.all_eq_true, decide_eq_true_eq]
  refine ⟨fun ⟨zero, within⟩ v => ?_, fun zero => ⟨fun v _ => zero v, fun (a, b) mem => ?_⟩⟩
  · by_cases mem : v ∈ frontier
    · exact zero v mem
    · rw [h.others v mem,
      if_pos (degree_eq_zero.2 fun e listed => by have := within e listed; grind)]
  · have := degree_pos mem; have := h.others a; have := h.others b
    grind

/-- The later edges can give the two vertices of an edge what they need. -/
abbrev Fits (s : Paths) (a b : Nat) (later : List Edge) : Prop :=
  s.need a ≤ degree later a ∧ s.need b ≤ degree later b

theorem next {t : Paths} (h : Reached spare frontier ((a, b) :: edges) s) (valid : t.Valid)
    (needs : ∀ v, t.need v ≤ s.need v ∧ s.need v ≤ t.need v + incidence (a, b) v)
    (fits : Fits t a b edges) : Reached spare (advance frontier (a, b) edges) edges t := by
  refine ⟨valid, fun v => ?_, fun v => ?_⟩
  · have others := h.others v; have needs := needs v
    simp only [mem_advance, degree_cons, incidence] at others needs ⊢
    grind
  · have spared := h.spared v; have := needs v
    rw [degree_cons] at spared
    omega

theorem forwards_apply (h : Reached spare frontier ((a, b) :: edges) s) (times) :
    (forwards frontier (a, b) edges times).apply (pattern frontier s.need) =
      if (times ≤ s.need a ∧ s.need a ≤ degree edges a + times) ∧
          times ≤ s.need b ∧ s.need b ≤ degree edges b + times then
        some (pattern (advance frontier (a, b) edges)
          fun v => s.need v - times * incidence (a, b) v)
      else none := by
  refine Rewrite.apply_of h.valid.le_two fun v mem => ?_
  have others := h.others v
  simp only [List.mem_cons, mem_advance, degree_cons, incidence] at mem others
  grind

/-- The sieve stops only paths that no choice completes. -/
theorem none_of_sieve (h : Reached spare frontier edges s)
    (stopped : ¬ Sieve.has (if looksAhead then
        .of (prepare required spare looksAhead frontier edges).2
      else .empty) (pattern frontier s.need)) : howMany (choices required edges) s.Completes = 0 :=
  howMany_eq_zero fun F mem completes => stopped <| by
    have same : degree F = s.need := funext completes.degrees
    cases looksAhead
    · rfl
    · exact same ▸ Sieve.has_of (mem_covers mem (same ▸ h.valid.le_two) (same ▸ h.spared))

theorem none_of_unfit (unfit : ¬ Fits s a b edges) :
    howMany (choices required edges) s.Completes = 0 :=
  howMany_eq_zero fun _ mem completes =>
    have few (v) : s.need v ≤ degree edges v :=
      completes.degrees v ▸ degree_le_of_sublist (sublist_of_mem_choices mem) v
    unfit ⟨few a, few b⟩

end Reached

/-- These layers count the completions of all paths that may come before them. -/
def Counts (required : Edge → Bool) (spare : Nat → Nat) (frontier : List Nat) (edges : List Edge)
    (layers : List Layer) : Prop :=
  ∀ s, Reached spare frontier edges s →
    completions layers (pattern frontier s.need)
      (keyOf (onesOf frontier (pattern frontier s.need)) s.mate) =
      howMany (choices required edges) s.Completes

section

variable {layers : List Layer} {sieve : Sieve}
  (counts : Counts required spare (advance frontier (a, b) edges) edges layers)
  (sifts : ∀ t, Reached spare (advance frontier (a, b) edges) edges t →
    ¬ sieve.has (pattern (advance frontier (a, b) edges) t.need) →
      howMany (choices required edges) t.Completes = 0)
  (reached : Reached spare frontier ((a, b) :: edges) s)

include counts sifts reached

theorem skipping_eq :
    (layerOf required frontier (a, b) edges sieve).skipping (completions layers)
      (pattern frontier s.need)
        (keyOf (onesOf frontier (pattern frontier s.need)) s.mate) =
      if required (a, b) then 0 else howMany (choices required edges) s.Completes := by
  simp only [Layer.skipping, layerOf, reached.forwards_apply, Nat.zero_le, true_and, Nat.add_zero,
    Nat.zero_mul, Nat.sub_zero]
  cases required (a, b)
  case true => rfl
  by_cases fits : Reached.Fits s a b edges
  case neg => simp [if_neg fits, Reached.none_of_unfit fits]
  have next := reached.next reached.valid (by simp) fits
  by_cases alive : sieve.has (pattern (advance frontier (a, b) edges) s.need)
  case neg => simp [if_pos fits, Option.filter_some, alive, sifts s next alive]
  have ends : onesOf (advance frontier (a, b) edges)
      (pattern (advance frontier (a, b) edges) s.need) =
      onesOf frontier (pattern frontier s.need) := by
    simp only [onesOf_pattern reached.valid.le_two, advance, List.filter_append, List.filter_filter]
    rw [(List.filter_eq_nil_iff (l := [a, b])).2 fun v _ => by have := reached.others v; grind,
      List.append_nil]
    exact List.filter_congr fun v _ => by grind
  simp [if_pos fits, Option.filter_some, alive, ← counts s next, ends]

theorem taking_eq (differ : a ≠ b) :
    (layerOf required frontier (a, b) edges sieve).taking (completions layers)
      (pattern frontier s.need)
        (keyOf (onesOf frontier (pattern frontier s.need)) s.mate) =
      howMany (choices required edges) fun F => s.Completes ((a, b) :: F) := by
  simp only [Layer.taking, layerOf, reached.forwards_apply, Nat.one_mul]
  by_cases needed : 1 ≤ s.need a ∧ 1 ≤ s.need b
  case neg =>
    rw [if_neg fun h => needed ⟨h.1.1, h.2.1⟩, howMany_eq_zero fun F _ completes => needed ?_]
    · rfl
    · exact completes.degrees a ▸ completes.degrees b ▸ degree_pos List.mem_cons_self
  have takes : s.Takes a b := ⟨reached.valid, differ, needed.1, needed.2⟩
  have fits_iff : s.need a ≤ degree edges a + 1 ∧ s.need b ≤ degree edges b + 1 ↔
      Reached.Fits (s.join a b) a b edges := by
    simp [Reached.Fits, Paths.join, incidence, differ, differ.symm]
  have need : (fun v => s.need v - incidence (a, b) v) = (s.join a b).need := rfl
  have split : howMany (choices required edges) (fun F => s.Completes ((a, b) :: F)) =
      open Classical in if s.mate a = b → ∀ v, (s.join a b).need v = 0 then
        howMany (choices required edges) (s.join a b).Completes else 0 := by
    simp only [takes.completes_cons]
    split
    next last => simp only [eq_true last, true_and]
    next early => exact howMany_eq_zero fun _ _ h => early h.1
  simp only [needed, true_and, fits_iff, need, split]
  by_cases fits : Reached.Fits (s.join a b) a b edges
  case neg => simp [if_neg fits, Reached.none_of_unfit fits]
  have next := reached.next takes.valid_join (fun v => by simp only [Paths.join]; omega) fits
  by_cases alive : sieve.has (pattern (advance frontier (a, b) edges) (s.join a b).need)
  case neg => simp [if_pos fits, Option.filter_some, alive, sifts _ next alive]
  simp only [if_pos fits, Option.filter_some, if_pos alive, Join.before,
    Join.apply_of reached.hasEnds takes next.hasEnds, counts _ next]
  congr 1
  rw [Join.allows_of reached.hasEnds takes, Bool.and_eq_true, decide_eq_true_eq, next.finished_iff]

end

theorem counts_prepare (noLoop : ∀ e ∈ edges, e.1 ≠ e.2) :
    Counts required spare frontier edges (prepare required spare looksAhead frontier edges).1 := by
  induction edges generalizing frontier with
  | nil =>
    intro s reached
    have finished := reached.finished_iff
    simp only [areWithin, List.all_nil, and_true, ← Paths.completes_nil] at finished
    by_cases done : s.Completes [] <;> simp [prepare, completions, choices, howMany, finished, done]
  | cons e edges ih =>
    intro s reached
    obtain ⟨differ, noLoop⟩ := List.forall_mem_cons.1 noLoop
    rw [howMany_choices_cons,
      ← taking_eq (ih noLoop) (fun _ next => next.none_of_sieve (looksAhead := looksAhead))
        reached differ,
      ← skipping_eq (ih noLoop) (fun _ next => next.none_of_sieve (looksAhead := looksAhead))
        reached]
    rfl

/-- How many sets of these edges are a cycle through the vertices below `n`. A vertex with no edge
is on the frontier from the start, and never leaves it. -/
def countCycles (n : Nat) (edges : List Edge) (required : Edge → Bool) (looksAhead : Bool) : Int :=
  let need := (Paths.start n).need
  let lone := (List.range n).filter (degree edges · = 0)
  let layers := (prepare required (fun v => degree edges v - need v) looksAhead lone edges).1
  sweep layers [⟨pattern lone need, ⟨#[keyOf (onesOf lone (pattern lone need)) id], #[1], rfl⟩⟩]

theorem countCycles_eq (inside : ∀ e ∈ edges, e.1 < n ∧ e.2 < n) (noLoop : ∀ e ∈ edges, e.1 ≠ e.2) :
    countCycles n edges required looksAhead =
      howMany (choices required edges) (Paths.start n).Completes := by
  have reached : Reached (fun v => degree edges v - (Paths.start n).need v)
      ((List.range n).filter (degree edges · = 0)) edges (Paths.start n) := by
    refine ⟨Paths.valid_start n, fun v => ?_, fun v => by omega⟩
    have : n ≤ v → degree edges v = 0 := fun _ =>
      degree_eq_zero.2 fun e mem => by have := inside e mem; omega
    simp only [Paths.start]; grind
  rw [← counts_prepare (looksAhead := looksAhead) noLoop _ reached]
  simp [countCycles, sweep_eq, Group.value, Ways.value, weighted, Paths.start]

end Hamtour.Tables
