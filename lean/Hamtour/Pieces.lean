import Hamtour.Lists
import Hamtour.Definitions

/-! # Listing the moves of a piece

A piece is any property of jumps. If that can be decided, and the jumps have finitely many lengths,
then the jumps that fit a board can be listed, and so can the cells on which each may land.
-/

namespace Hamtour

/-- The square of a jump's length. -/
def square (jump : List Nat) : Nat := (jump.map (· ^ 2)).sum

class Piece.Bounded (piece : Piece) where
  decidable : DecidablePred piece
  /-- The squares of the lengths that its jumps may have. -/
  squares : List Nat
  square_mem {jump} : piece jump → square jump ∈ squares

instance (piece : Piece) [bounded : piece.Bounded] : DecidablePred piece := bounded.decidable

theorem square_filter (jump : List Nat) : square (jump.filter (· ≠ 0)) = square jump := by
  unfold square
  induction jump with
  | nil => rfl
  | cons d jump ih => by_cases h : d = 0 <;> simp_all

theorem square_of_leaper {a b jump} (h : leaper a b jump) : square jump = square [a, b] := by
  rw [← square_filter, ← square_filter [a, b]]
  exact (h.map _).sum_nat

instance (a b : Nat) : (leaper a b).Bounded where
  decidable _ := inferInstanceAs (Decidable (List.Perm _ _))
  squares := [square [a, b]]
  square_mem h := List.mem_singleton.2 (square_of_leaper h)

instance : knight.Bounded := inferInstanceAs (leaper 1 2).Bounded

instance (h : Nat) : (euclidean h).Bounded where
  decidable _ := inferInstanceAs (Decidable (_ = _))
  squares := [h]
  square_mem := List.mem_singleton.2

instance (p q : Piece) [first : p.Bounded] [second : q.Bounded] : (p.or q).Bounded where
  decidable _ := inferInstanceAs (Decidable (_ ∨ _))
  squares := first.squares ++ second.squares
  square_mem h := List.mem_append.2 (h.imp first.square_mem second.square_mem)

/-! ## The jumps that fit a board -/

/-- The jumps whose square is at most `most`, and whose parts are below these limits. -/
def shortJumps : (limits : List Nat) → (most : Nat) → List (List Nat)
  | [], _ => [[]]
  | limit :: limits, most => ((List.range limit).filter (· ^ 2 ≤ most)).flatMap fun d =>
    (shortJumps limits (most - d ^ 2)).map (d :: ·)

theorem mem_shortJumps {limits most jump} : jump ∈ shortJumps limits most ↔
    jump.length = limits.length ∧ (∀ i < limits.length, jump[i]! < limits[i]!) ∧
      square jump ≤ most := by
  induction limits generalizing jump most with
  | nil => cases jump <;> simp [shortJumps, square]
  | cons limit limits ih =>
    cases jump with
    | nil => simp [shortJumps]
    | cons d jump =>
      have : d :: jump ∈ shortJumps (limit :: limits) most ↔
          (d < limit ∧ d ^ 2 ≤ most) ∧ jump ∈ shortJumps limits (most - d ^ 2) := by
        simp [shortJumps]
      simp only [this, ih, List.length_cons, Nat.forall_lt_succ_left, List.getElem!_cons_zero,
        List.getElem!_cons_succ, square, List.map_cons, List.sum_cons]
      grind

theorem le_sum_of_mem {l : List Nat} {x} (h : x ∈ l) : x ≤ l.sum := by
  induction l <;> grind

theorem getElem!_le_square {jump : List Nat} {i} (hi : i < jump.length) : jump[i]! ≤ square jump :=
  Nat.le_trans (Nat.le_self_pow (by decide) _)
    (le_sum_of_mem (List.mem_map_of_mem (f := (· ^ 2)) (by simp [hi])))

theorem getElem!_map_range {α : Type} [Inhabited α] {f : Nat → α} {i n} (hi : i < n) :
    ((List.range n).map f)[i]! = f i := by simp [hi]

/-- The cell is in the box with these sides. -/
def InBox (sides : List Nat) (c : Cell) : Prop :=
  c.length = sides.length ∧ ∀ i < sides.length, c[i]! < sides[i]!

instance (sides c) : Decidable (InBox sides c) := inferInstanceAs (Decidable (_ ∧ _))

variable (piece : Piece) [bounded : piece.Bounded] (B : Board) {u v : Cell} {jump : List Nat}

/-- This jump joins `u` and `v`, on any board. -/
def Board.Joins (jump : List Nat) (u v : Cell) : Prop :=
  if B.twisted then B.Twists jump u v ∨ B.Twists jump v u else B.Carries jump u v

instance (axis d x y) : Decidable (B.Leads axis d x y) := by unfold Board.Leads; infer_instance
instance : Decidable (B.Carries jump u v) := by unfold Board.Carries; infer_instance
instance : Decidable (B.Twists jump u v) := inferInstanceAs (Decidable (_ ∧ _))
instance : Decidable (B.Joins jump u v) := by unfold Board.Joins; infer_instance

theorem Board.Carries.symm {B : Board} (h : B.Carries jump u v) : B.Carries jump v u :=
  fun i hi => (h i hi).symm

/-- The same cell, with the rows upside down. -/
def Board.flip (c : Cell) : Cell := c.set 0 (B.sides[0]! - 1 - c[0]!)

theorem Board.flip_spec (hu : InBox B.sides u) :
    InBox B.sides (B.flip u) ∧ B.flip (B.flip u) = u := by
  obtain _ | ⟨x, u⟩ := u
  · exact ⟨hu, rfl⟩
  have row : x < B.sides[0]! := hu.2 0 (hu.1 ▸ Nat.succ_pos _)
  simp only [flip, List.set_cons_zero, List.getElem!_cons_zero]
  refine ⟨⟨hu.1, fun | 0, _ => ?_ | i + 1, hi => by simpa using hu.2 _ hi⟩, by congr 1; omega⟩
  rw [List.getElem!_cons_zero]; omega

/-- A twist changes a jump only by turning one of its ends upside down. -/
theorem Board.Joins.carries {B : Board} (h : B.Joins jump u v) :
    B.Carries jump u v ∨ B.Carries jump (B.flip u) v ∨ B.Carries jump u (B.flip v) := by
  unfold Joins at h
  split at h
  · obtain ⟨_, h⟩ | ⟨_, h⟩ := h <;> split at h
    · exact .inl h
    · exact .inr (.inl h)
    · exact .inl h.symm
    · exact .inr (.inr h.symm)
  · exact .inl h

def Piece.jumps : List (List Nat) :=
  let most := bounded.squares.sum
  let limit i := if i ∈ B.wraps then most + 1 else min (most + 1) B.sides[i]!
  (shortJumps ((List.range B.sides.length).map limit) most).filter (piece ·)

theorem Piece.move_iff (hu : InBox B.sides u) (hv : InBox B.sides v) :
    (piece.on B).Move u v ↔ u ≠ v ∧ ∃ jump ∈ piece.jumps B, B.Joins jump u v := by
  simp only [Piece.jumps, List.mem_filter, mem_shortJumps, List.length_map, List.length_range,
    decide_eq_true_eq]
  refine and_congr_right fun _ => exists_congr fun jump =>
    ⟨fun ⟨legal, length, joins⟩ => ?_, fun h => ⟨h.1.2, h.1.1.1, h.2⟩⟩
  have short := le_sum_of_mem (bounded.square_mem legal)
  refine ⟨⟨⟨length, fun i hi => ?_, short⟩, legal⟩, joins⟩
  obtain ⟨u, v, hu, hv, carries⟩ :
      ∃ u v, InBox B.sides u ∧ InBox B.sides v ∧ B.Carries jump u v := by
    obtain h | h | h := Board.Joins.carries joins
    · exact ⟨_, _, hu, hv, h⟩
    · exact ⟨_, _, (B.flip_spec hu).1, hv, h⟩
    · exact ⟨_, _, hu, (B.flip_spec hv).1, h⟩
  have := getElem!_le_square (length ▸ hi)
  have := hu.2 i hi; have := hv.2 i hi; have leads := carries i hi
  rw [getElem!_map_range hi]
  split
  · omega
  next flat => simp only [Board.Leads, flat, if_false] at leads; omega

omit bounded in
theorem Piece.move_symm (h : (piece.on B).Move u v) : (piece.on B).Move v u := by
  have ⟨differ, jump, legal, length, joins⟩ := h
  refine ⟨differ.symm, jump, legal, length, ?_⟩
  split at joins
  · exact (if_pos ‹_›).mpr joins.symm
  · exact (if_neg ‹_›).mpr joins.symm

/-- How far apart two cells are along each axis. -/
def gaps (u v : Cell) : List Nat := List.zipWith (fun x y => (x - y) + (y - x)) u v

omit bounded in
/-- Where no ends are joined, only one jump leads from one cell to another. -/
theorem Piece.move_iff_gaps (flat : B.wraps = [] ∧ B.twisted = false)
    (hu : u.length = B.sides.length) (hv : v.length = B.sides.length) :
    (piece.on B).Move u v ↔ u ≠ v ∧ piece (gaps u v) := by
  have length : (gaps u v).length = B.sides.length := by simp [gaps, hu, hv]
  have leads {i} (hi : i < B.sides.length) (d) :
      B.Leads i d u[i]! v[i]! ∨ B.Leads i d v[i]! u[i]! ↔ d = (gaps u v)[i]! := by
    simp [Board.Leads, flat, gaps, hu, hv, hi]; omega
  simp only [Piece.on, flat.2, Bool.false_eq_true, if_false]
  refine and_congr_right fun _ => ⟨fun ⟨jump, legal, same, carries⟩ => ?_,
    fun legal => ⟨_, legal, length, fun i hi => (leads hi _).2 rfl⟩⟩
  rwa [List.ext_getElem (same.trans length.symm) fun i hi hi' => by
    simpa [hi, hi'] using (leads (same ▸ hi) _).1 (carries i (same ▸ hi))] at legal

/-! ## Where a jump lands -/

/-- The coordinates that are `d` from `x` along an axis. -/
def Board.ends (axis d x : Nat) : List Nat :=
  let side := B.sides[axis]!
  if axis ∈ B.wraps then sortedSet [(x + d) % side, (x + (side - d % side)) % side]
  else (if 0 < d ∧ d ≤ x then [x - d] else []) ++ (if x + d < side then [x + d] else [])

theorem mod_of_lt_twice {a side : Nat} (h : a < 2 * side) :
    a % side = if a < side then a else a - side := by
  split
  · exact Nat.mod_eq_of_lt ‹_›
  · rw [Nat.mod_eq_sub_mod (by omega), Nat.mod_eq_of_lt (by omega)]

theorem Board.mem_ends {axis d x y} (hx : x < B.sides[axis]!) :
    y ∈ B.ends axis d x ↔ y < B.sides[axis]! ∧ (B.Leads axis d x y ∨ B.Leads axis d y x) := by
  unfold ends Leads
  generalize B.sides[axis]! = side at *
  split
  · have small : d % side < side := Nat.mod_lt _ (by omega)
    simp only [mem_sortedSet, List.mem_cons, List.not_mem_nil, or_false, ← Nat.add_mod_mod _ d]
    generalize d % side = r at *
    have := @mod_of_lt_twice (x + r) side
    have := @mod_of_lt_twice (y + r) side
    have := @mod_of_lt_twice (x + (side - r)) side
    generalize (x + r) % side = a, (y + r) % side = b, (x + (side - r)) % side = c at *
    grind
  · simp only [List.mem_append, List.mem_ite_nil_right, List.mem_singleton]; omega

/-- The ways to choose one member of each list. -/
def choices : List (List Nat) → List (List Nat)
  | [] => [[]]
  | l :: ls => let rest := choices ls; l.flatMap fun x => rest.map (x :: ·)

theorem mem_choices {ls c} :
    c ∈ choices ls ↔ c.length = ls.length ∧ ∀ i < ls.length, c[i]! ∈ ls[i]! := by
  induction ls generalizing c with
  | nil => simp [choices]
  | cons l ls ih =>
    cases c with
    | nil => simp [choices]
    | cons x c =>
      have : x :: c ∈ choices (l :: ls) ↔ x ∈ l ∧ c ∈ choices ls := by simp [choices]
      simp only [this, ih, List.length_cons, Nat.forall_lt_succ_left, List.getElem!_cons_zero,
        List.getElem!_cons_succ, Nat.add_right_cancel_iff, and_left_comm]

def Board.landings (u : Cell) (jump : List Nat) : List Cell :=
  choices ((List.range B.sides.length).map fun i => B.ends i jump[i]! u[i]!)

theorem Board.mem_landings (hu : InBox B.sides u) :
    v ∈ B.landings u jump ↔ InBox B.sides v ∧ B.Carries jump u v := by
  simp only [landings, mem_choices, List.length_map, List.length_range, InBox, Carries, and_assoc,
    ← forall_and]
  refine and_congr_right fun _ => forall_congr' fun i => forall_congr' fun hi => ?_
  rw [getElem!_map_range hi, B.mem_ends (hu.2 i hi)]

/-- The cells that a jump joins to `u`, on any board. -/
def Board.targets (u : Cell) (jump : List Nat) : List Cell :=
  let plain := B.landings u jump
  if B.twisted then
    (plain ++ (B.landings (B.flip u) jump ++ plain.map B.flip)).filter (B.Joins jump u ·)
  else plain

theorem Board.mem_targets (hu : InBox B.sides u) :
    v ∈ B.targets u jump ↔ InBox B.sides v ∧ B.Joins jump u v := by
  unfold targets
  split
  · simp only [List.mem_filter, List.mem_append, List.mem_map, B.mem_landings hu,
      B.mem_landings (B.flip_spec hu).1, decide_eq_true_eq]
    refine and_congr_left fun joins => ⟨?_, fun hv => ?_⟩
    · rintro (h | h | ⟨_, h, rfl⟩)
      · exact h.1
      · exact h.1
      · exact (B.flip_spec h.1).1
    · have ⟨inside, back⟩ := B.flip_spec hv
      exact joins.carries.imp (⟨hv, ·⟩) (.imp (⟨hv, ·⟩) (⟨_, ⟨inside, ·⟩, back⟩))
  next plain => rw [B.mem_landings hu, Joins, if_neg plain]

end Hamtour
