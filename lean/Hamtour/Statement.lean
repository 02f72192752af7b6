import Hamtour.Problem
import Hamtour.Tour

/-! # The condition that a claim spells out

A claim states its conditions in the words of `Definitions.lean`, as `fun t => … ∧ … ∧ …`. The rules
take them as data. `Problem.condition` turns the data into exactly those words, so Lean sees that
the two are the same by unfolding, and nothing here needs to be trusted.
-/

namespace Hamtour

variable {V : Type} {G : Graph V} {t : List V}

def allOf : List Prop → Prop
  | [] => True
  | [p] => p
  | p :: ps => p ∧ allOf ps

theorem allOf_iff {ps} : allOf ps ↔ ∀ p ∈ ps, p := by
  fun_induction allOf ps with
  | case1 => exact iff_of_true trivial nofun
  | case2 => exact (List.forall_mem_singleton (p := id)).symm
  | case3 _ _ _ ih => rw [ih, List.forall_mem_cons]

/-- What may be added up along a tour. -/
inductive Tally (V : Type)
  | weight (w : V → V → Int)
  /-- The times that it steps from `u` to `v` and on to `w`, with `bend u v w`. -/
  | bends (bend : V → V → V → Bool)
  /-- Ordered pairs of steps. -/
  | pairs (pair : V × V → V × V → Bool)

def Tally.of (tally : Tally V) (kind : Kind) (t : List V) : Int :=
  match tally with
  | weight w => Hamtour.weight w kind t
  | bends bend => (steps kind (steps kind t)).countP fun ((u, v), (_, w)) => bend u v w
  | pairs pair => ((steps kind t).flatMap fun a => (steps kind t).filter (pair a)).length

def Tally.turns : Tally Cell := bends fun u v w => List.zipWith (· + ·) u w ≠ v.map (2 * ·)

/-- A condition that the closed graph cannot express. -/
inductive Constraint (V : Type)
  /-- Positions, counted from 0, with their vertices. -/
  | clues (clues : List (Nat × V))
  | symmetry (image : V → V)
  | regions (region : V → Nat)
  | through (waypoints : List V)
  | uncrossed (cross : V × V → V × V → Bool)
  | within (tally : Tally V) (low high : Option Int)
  /-- `changes i step` says that the step changes coordinate `i`. -/
  | balanced (axes : Nat) (changes : Nat → V × V → Bool)

def Constraint.Holds (G : Graph V) (kind : Kind) (t : List V) : Constraint V → Prop
  | clues given => ∀ clue ∈ given, t[clue.1]? = some clue.2
  | symmetry image => ∀ step ∈ steps kind t, Makes G kind t (image step.1) (image step.2)
  | regions region =>
    let entered := ((steps kind t).filter fun step => region step.1 != region step.2).map (·.2)
    match kind with
    | .cycle => (entered.map region).Nodup
    | .path => ((t.take 1 ++ entered).map region).Nodup
  | through waypoints => match kind with
    | .cycle => ∃ i < t.length, waypoints.Sublist (t.drop i ++ t.take i)
    | .path => waypoints.Sublist t
  | uncrossed cross => ∀ a ∈ steps kind t, ∀ b ∈ steps kind t, cross a b = false
  | within tally low high =>
    allOf (low.toList.map (· ≤ tally.of kind t) ++ high.toList.map (tally.of kind t ≤ ·))
  | balanced axes changes => ∀ i ∈ List.range axes, ∀ j ∈ List.range axes,
    (steps kind t).countP (changes i) ≤ (steps kind t).countP (changes j) + 2

theorem Constraint.holds_within {kind tally low high} : (within tally low high).Holds G kind t ↔
    (∀ a ∈ low, a ≤ tally.of kind t) ∧ ∀ b ∈ high, tally.of kind t ≤ b := by
  simp only [Holds, allOf_iff, List.forall_mem_append, List.forall_mem_map, Option.mem_toList,
    Option.mem_def]

/-- A condition on each member of a list, which is left unsaid if there is none. -/
def ofEach {α : Type} (l : List α) (p : α → Prop) : List Prop :=
  match l with
  | [] => []
  | _ :: _ => [∀ x ∈ l, p x]

theorem forall_ofEach {α : Type} {l : List α} {p} : (∀ q ∈ ofEach l p, q) ↔ ∀ x ∈ l, p x := by
  cases l
  · simp [ofEach]
  · exact List.forall_mem_singleton

def Problem.condition (P : Problem V) (G : Graph V) (extra : List (Constraint V) := [])
    (t : List V) : Prop :=
  allOf <| P.start.toList.map (t.head? = some ·) ++ P.finish.toList.map (t.getLast? = some ·) ++
    ofEach P.required (fun move => Makes G P.kind t move.1 move.2) ++
    ofEach P.forbidden (fun move => ¬ Makes G P.kind t move.1 move.2) ++
    extra.map (·.Holds G P.kind t)

theorem Problem.condition_iff {P : Problem V} {extra} :
    P.condition G extra t ↔ P.Holds G t ∧ ∀ constraint ∈ extra, constraint.Holds G P.kind t := by
  simp only [condition, allOf_iff, List.forall_mem_append, List.forall_mem_map, forall_ofEach,
    Option.mem_toList]
  exact and_congr_left' ⟨fun ⟨⟨⟨a, b⟩, c⟩, d⟩ => ⟨a, b, c, d⟩, fun ⟨a, b, c, d⟩ => ⟨⟨⟨a, b⟩, c⟩, d⟩⟩

theorem Problem.condition_eq (P : Problem V) : P.condition G = P.Holds G :=
  funext fun _ => by simp [condition_iff]

theorem Problem.hasTour_of_holds {P : Problem V} (h : HasTour G P.kind (P.Holds G)) :
    HasTour G P.kind (P.condition G) := P.condition_eq ▸ h

/-- More conditions only remove tours. -/
theorem Problem.no_tour_with {P : Problem V} (extra) (h : ¬ HasTour G P.kind (P.Holds G)) :
    ¬ HasTour G P.kind (P.condition G extra) :=
  fun ⟨t, tour, holds⟩ => h ⟨t, tour, (condition_iff.1 holds).1⟩

/-- The positions that the ends and the clues give, each with the number of its vertex. -/
def Problem.positions (P : Problem V) (N : Numbering G) (extra : List (Constraint V)) :
    List (Nat × Nat) :=
  let clues := extra.flatMap fun | .clues given => given | _ => []
  (P.start.toList.map (0, ·) ++ P.finish.toList.map (N.size - 1, ·) ++ clues).map
    (Prod.map id N.number)

theorem Problem.getElem?_of_positions {P : Problem V} {N : Numbering G} {extra}
    (tour : IsTour G P.kind t) (h : P.condition G extra t) :
    ∀ clue ∈ P.positions N extra, (t.map N.number)[clue.1]? = some clue.2 := by
  have ⟨holds, more⟩ := condition_iff.1 h
  simp only [positions, List.forall_mem_map, List.forall_mem_append, List.forall_mem_flatMap,
    Option.mem_toList, Prod.map, id, List.getElem?_map]
  refine ⟨⟨fun v start => ?_, fun v finish => ?_⟩, fun constraint listed clue given => ?_⟩
  · rw [← List.head?_eq_getElem?, holds.start v start]; rfl
  · rw [← N.length_eq tour, ← List.getLast?_eq_getElem?, holds.finish v finish]; rfl
  · split at given
    · rw [more _ listed clue given]; rfl
    · contradiction

/-! ## Deciding the condition, for a tour that is given -/

variable [DecidableEq V]

instance {kind u v} : Decidable (Makes G kind t u v) := inferInstanceAs (Decidable (_ ∨ _))

instance {kind} (constraint : Constraint V) : Decidable (constraint.Holds G kind t) := by
  cases constraint
  case within => exact decidable_of_iff _ Constraint.holds_within.symm
  all_goals cases kind <;> dsimp only [Constraint.Holds] <;> infer_instance

instance (P : Problem V) : Decidable (P.Holds G t) :=
  decidable_of_iff ((∀ v ∈ P.start, t.head? = some v) ∧ (∀ v ∈ P.finish, t.getLast? = some v) ∧
      (∀ move ∈ P.required, Makes G P.kind t move.1 move.2) ∧
      ∀ move ∈ P.forbidden, ¬ Makes G P.kind t move.1 move.2)
    ⟨fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩, fun ⟨a, b, c, d⟩ => ⟨a, b, c, d⟩⟩

instance (P : Problem V) {extra} : Decidable (P.condition G extra t) :=
  decidable_of_iff _ Problem.condition_iff.symm

/-- Whether these numbers are those of a tour that meets the condition. -/
def Problem.accepts (P : Problem V) (N : Numbering G) (extra : List (Constraint V))
    (s : List Nat) : Bool :=
  N.checkTour P.kind s &&
    ((P.start, P.finish, P.required, P.forbidden) = (none, none, [], []) ∧ extra.isEmpty ||
      P.condition G extra (s.map N.vertex))

theorem Problem.of_accepts {P : Problem V} {N : Numbering G} {extra s} (h : P.accepts N extra s) :
    IsTour G P.kind (s.map N.vertex) ∧ P.condition G extra (s.map N.vertex) :=
  (Bool.and_eq_true_iff.1 h).imp N.isTour_of_check fun h =>
    (Bool.or_eq_true_iff.1 h).elim (by simp +contextual [condition, ofEach, allOf])
      of_decide_eq_true

theorem Problem.hasTour (P : Problem V) (N : Numbering G) (extra s) (h : P.accepts N extra s) :
    HasTour G P.kind (P.condition G extra) := ⟨_, of_accepts h⟩

end Hamtour
