import Hamtour.Sizes.Box

/-! # Sets of sizes

A lemma is about the boxes whose sides are its `first` sides plus any multiples of its `step`s.
-/

namespace Hamtour.Sizes

/-- The numbers `first`, `first + step`, `first + 2 step`, …; with step 0, just the first. -/
structure Lengths where
  first : Nat
  step : Nat
  deriving DecidableEq, Inhabited

def Lengths.Has (L : Lengths) (n : Nat) : Prop := ∃ k, n = L.first + k * L.step

def Lengths.has (L : Lengths) (n : Nat) : Bool := L.first.ble n && ((n - L.first) % L.step).beq 0

theorem Lengths.has_iff {L : Lengths} {n : Nat} : L.has n ↔ L.Has n := by
  simp only [has, Has, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq, ← Nat.dvd_iff_mod_eq_zero]
  constructor
  · rintro ⟨le, k, h⟩; exact ⟨k, by rw [Nat.mul_comm]; omega⟩
  · rintro ⟨k, rfl⟩; exact ⟨by omega, k, by rw [Nat.mul_comm]; omega⟩

@[simp] theorem Lengths.has_fixed {a n : Nat} : Has ⟨a, 0⟩ n ↔ n = a := by simp [Has]

/-- These sides are one of the sizes. -/
abbrev Fits (sizes : List Lengths) (sides : List Nat) : Prop := Each Lengths.Has sizes sides

/-- The sides of the least box. -/
def firsts (sizes : List Lengths) : List Nat := sizes.map (·.first)

/-- The set that has just one size. -/
def only (sides : List Nat) : List Lengths := sides.map (⟨·, 0⟩)

theorem Fits.eq_firsts {sizes sides} (h : Fits sizes sides) (fixed : sizes.all (·.step == 0)) :
    sides = firsts sizes := by
  induction h with
  | nil => rfl
  | cons has _ ih => obtain ⟨k, rfl⟩ := has; simp_all [firsts]

theorem Fits.eq_of_only {sides others} (h : Fits (only sides) others) : others = sides := by
  simpa [firsts, only, Function.comp_def] using h.eq_firsts (by simp [only])

/-- All these sizes have the property, if `found`; and otherwise none has. -/
structure Fact (property : List Nat → Prop) where
  sizes : List Lengths
  found : Bool
  proof : ∀ sides, Fits sizes sides → (property sides ↔ found)

def Fact.yes {property} (sizes) (h : ∀ sides, Fits sizes sides → property sides) : Fact property :=
  ⟨sizes, true, fun sides fits => by simp [h sides fits]⟩

def Fact.no {property} (sizes) (h : ∀ sides, Fits sizes sides → ¬ property sides) : Fact property :=
  ⟨sizes, false, fun sides fits => by simp [h sides fits]⟩

/-- The rule `single`: one size that is known by other means to have the property. -/
def Fact.has {property} (sides : List Nat) (h : property sides) : Fact property :=
  .yes (only sides) fun _ fits => fits.eq_of_only ▸ h

/-- The same for one size that lacks it. -/
def Fact.lacks {property} (sides : List Nat) (h : ¬ property sides) : Fact property :=
  .no (only sides) fun _ fits => fits.eq_of_only ▸ h

/-- The piece has a tour of the box with these sides. -/
abbrev OnBox (piece : Piece) (kind : Kind) (sides : List Nat) : Prop :=
  HasTour (piece.on (box sides)) kind

/-- A list of `count` numbers below `modulus`, written compactly. It begins with `first`. Each digit
of `code`, from the lowest, says which of the `differences` leads to the next number. -/
def unpack (modulus : Nat) (differences : List Nat) : (count first code : Nat) → List Nat
  | 0, _, _ => []
  | count + 1, first, code => first :: unpack modulus differences count
    ((first + differences.getD (code % differences.length) 0) % modulus) (code / differences.length)

end Hamtour.Sizes
