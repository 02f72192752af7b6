import Std.Data.HashSet

/-! # Replaying a clausal proof

A proof adds lemmas to a formula until one is empty. Suppose a lemma false. Its hints then name
clauses that each force one literal, until one fails; so the lemma follows.

A lemma `C` whose first literal is `p` need not follow, if it is a resolution asymmetric tautology.
Take a model that makes `C` false. Each clause that has the opposite of `p` is shown to have another
literal that the model makes true. So the model with `p` made true satisfies `C` and all the rest.
Either way, a formula that has a model keeps one.
-/

namespace Hamtour.Replay

/-- The variable `x` has the literals `2 * x` and `2 * x + 1`. -/
def opposite (l : Nat) : Nat := if l % 2 = 0 then l + 1 else l - 1

/-- What stands in the place of a deleted clause. -/
def tautology : List Nat := [0, 1]

inductive Line
  /-- `others` has the hints for each clause that has the opposite of the first literal. -/
  | add (clause hints : List Nat) (others : List (Nat × List Nat))
  | delete (numbers : List Nat)

abbrev Literals := Std.HashSet Nat

/-- Adds to the literals that are `refuted`. There is no result if two are opposite. -/
def suppose (refuted : Literals) : List Nat → Option Literals
  | [] => some refuted
  | l :: rest => if refuted.contains (opposite l) then none else suppose (refuted.insert l) rest

/-- Adds the literals that the hints refute. There is no result if a clause fails. -/
def propagate (formula : Array (List Nat)) (refuted : Literals) : List Nat → Option Literals
  | [] => some refuted
  | hint :: hints => match (formula[hint]?.getD tautology).filter (!refuted.contains ·) with
    | [] => none
    | l :: rest =>
      if rest.all (· == l) then propagate formula (refuted.insert (opposite l)) hints
      else some refuted

def follow (formula : Array (List Nat)) (refuted : Literals) (clause hints : List Nat) :
    Option Literals :=
  (suppose refuted clause).bind (propagate formula · hints)

def allows (formula : Array (List Nat)) (clause hints : List Nat) (others : List (Nat × List Nat)) :
    Bool :=
  match follow formula (.emptyWithCapacity (clause.length + hints.length)) clause hints, clause with
  | none, _ => true
  | some _, [] => false
  | some refuted, p :: _ => formula.size.all fun i _ => !formula[i].contains (opposite p) ||
    (follow formula refuted (formula[i].filter (· != opposite p))
      ((others.lookup i).getD [])).isNone

def replay (formula : Array (List Nat)) : List Line → Bool
  | [] => false
  | .delete numbers :: lines => replay (numbers.foldl (·.setIfInBounds · tautology) formula) lines
  | .add clause hints others :: lines =>
    allows formula clause hints others && (clause.isEmpty || replay (formula.push clause) lines)

/-- `holds` says which literals are true. -/
structure Model (formula : Array (List Nat)) (holds : Nat → Prop) : Prop where
  consistent : ∀ l, holds (opposite l) ↔ ¬ holds l
  satisfies : ∀ clause ∈ formula, ∃ l ∈ clause, holds l

theorem opposite_opposite (l : Nat) : opposite (opposite l) = l := by unfold opposite; grind

theorem opposite_ne (l : Nat) : opposite l ≠ l := by unfold opposite; grind

variable {formula : Array (List Nat)} {holds : Nat → Prop} {refuted : Literals}
  {clause hints : List Nat}

/-- There is a result, and its literals are false. -/
def Sound (holds : Nat → Prop) (result : Option Literals) : Prop :=
  ∃ refuted, result = some refuted ∧ ∀ l ∈ refuted, ¬ holds l

namespace Model

variable (model : Model formula holds)
include model

theorem tautology : ∃ l ∈ tautology, holds l := by
  have : holds 1 ↔ ¬ holds 0 := model.consistent 0
  by_cases holds 0 <;> simp_all [Replay.tautology]

theorem suppose (known : ∀ l ∈ refuted, ¬ holds l) (fails : ∀ l ∈ clause, ¬ holds l) :
    Sound holds (suppose refuted clause) := by
  induction clause generalizing refuted with
  | nil => exact ⟨_, rfl, known⟩
  | cons l rest ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 fails
    rw [Replay.suppose, if_neg fun h : refuted.contains _ =>
      known _ h ((model.consistent l).2 first)]
    exact ih (by simpa [or_imp, forall_and, first] using known) others

theorem propagate (known : ∀ l ∈ refuted, ¬ holds l) :
    Sound holds (propagate formula refuted hints) := by
  induction hints generalizing refuted with
  | nil => exact ⟨_, rfl, known⟩
  | cons hint hints ih =>
    have ⟨k, listed, right⟩ : ∃ k ∈ formula[hint]?.getD Replay.tautology, holds k := by
      cases found : formula[hint]?
      · exact model.tautology
      · exact model.satisfies _ (Array.mem_of_getElem? found)
    have left : k ∈ (formula[hint]?.getD Replay.tautology).filter (!refuted.contains ·) :=
      List.mem_filter.2 ⟨listed, by simpa using fun h => known k h right⟩
    rw [Replay.propagate]
    split
    next empty => rw [empty] at left; contradiction
    next l rest remaining =>
      split
      next unit =>
        obtain rfl : k = l :=
          (List.mem_cons.1 (remaining ▸ left)).elim id fun h =>
            eq_of_beq (List.all_eq_true.1 unit k h)
        exact ih (by simpa [or_imp, forall_and, model.consistent, right] using known)
      · exact ⟨_, rfl, known⟩

theorem follow (known : ∀ l ∈ refuted, ¬ holds l) (fails : ∀ l ∈ clause, ¬ holds l) :
    Sound holds (follow formula refuted clause hints) := by
  have ⟨_, result, known⟩ := model.suppose known fails
  rw [Replay.follow, result]
  exact model.propagate known

theorem push {others} (allowed : allows formula clause hints others) :
    ∃ holds, Model (formula.push clause) holds := by
  by_cases satisfied : ∃ l ∈ clause, holds l
  · exact ⟨holds, model.consistent, fun c h =>
      (Array.mem_push.1 h).elim (model.satisfies c) fun same => same ▸ satisfied⟩
  have ⟨refuted, result, known⟩ := model.follow (clause := clause) (hints := hints)
    (refuted := .emptyWithCapacity (clause.length + hints.length)) (by simp)
    (by simpa using satisfied)
  unfold allows at allowed
  rw [result] at allowed
  obtain _ | ⟨p, rest⟩ := clause
  · contradiction
  refine ⟨fun l => l = p ∨ l ≠ opposite p ∧ holds l, fun l => ?_, fun c listed => ?_⟩
  · have := model.consistent l; have := opposite_ne l
    have := opposite_opposite l; have := opposite_opposite p
    clear allowed result known satisfied model
    grind
  obtain listed | rfl := Array.mem_push.1 listed
  case inr => exact ⟨p, List.mem_cons_self, .inl rfl⟩
  obtain ⟨i, hi, rfl⟩ := Array.getElem_of_mem listed
  simp only [Nat.all_eq_finRange_all, List.all_eq_true, Bool.or_eq_true] at allowed
  obtain without | resolved := allowed ⟨i, hi⟩ (List.mem_finRange _)
  · have ⟨l, member, right⟩ := model.satisfies _ listed
    exact ⟨l, member, .inr ⟨fun same => by simp [← same, member] at without, right⟩⟩
  refine Classical.byContradiction fun fails => ?_
  have ⟨_, result, _⟩ := model.follow (clause := formula[i].filter (· != opposite p))
    (hints := (others.lookup i).getD []) known fun l h right =>
      have ⟨member, differ⟩ := List.mem_filter.1 h
      fails ⟨l, member, .inr ⟨bne_iff_ne.1 differ, right⟩⟩
  simp [result] at resolved

theorem delete (numbers : List Nat) :
    Model (numbers.foldl (·.setIfInBounds · Replay.tautology) formula) holds := by
  induction numbers generalizing formula with
  | nil => exact model
  | cons _ _ ih =>
    exact ih ⟨model.consistent, fun c h =>
      (Array.mem_or_eq_of_mem_setIfInBounds h).elim (model.satisfies c) fun same =>
        same ▸ model.tautology⟩

theorem not_replay (lines : List Line) : ¬ replay formula lines := by
  induction lines generalizing formula holds with
  | nil => nofun
  | cons line lines ih =>
    cases line with
    | delete numbers => exact ih (model.delete numbers)
    | add clause hints others =>
      simp only [replay, Bool.and_eq_true, Bool.or_eq_true, List.isEmpty_iff]
      rintro ⟨allowed, rest⟩
      have ⟨_, model⟩ := model.push allowed
      obtain rfl | rest := rest
      · simpa using model.satisfies [] Array.mem_push_self
      · exact ih model rest

end Model

end Hamtour.Replay
