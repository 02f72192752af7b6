import Hamtour.Tables.Paths

/-! # Small numbers as the digits of one -/

namespace Hamtour.Tables

/-- The number with these digits of `width` bits, the lowest first. -/
def pack (width : Nat) (digits : List Nat) : Nat :=
  digits.foldr (fun d rest => d + 2 ^ width * rest) 0

@[inline] def digit (width number place : Nat) : Nat := number >>> (width * place) &&& 2 ^ width - 1

theorem pack_cons (width d digits) :
    pack width (d :: digits) = d + 2 ^ width * pack width digits := rfl

theorem digit_pack {width : Nat} {digits : List Nat} (small : ∀ d ∈ digits, d < 2 ^ width) (place) :
    digit width (pack width digits) place = digits[place]?.getD 0 := by
  simp only [digit, Nat.and_two_pow_sub_one_eq_mod]
  induction digits generalizing place with
  | nil => simp [pack]
  | cons d digits ih =>
    rw [List.forall_mem_cons] at small
    cases place with
    | zero => simp [pack_cons, Nat.mod_eq_of_lt small.1]
    | succ place =>
      rw [Nat.mul_succ, Nat.add_comm, Nat.shiftRight_add, Nat.shiftRight_eq_div_pow _ width,
        pack_cons,
        Nat.add_mul_div_left _ _ (Nat.two_pow_pos _), Nat.div_eq_of_lt small.1]
      simpa using ih small.2 place

/-- A *pattern* has a digit of two bits for each of some vertices. -/
def pattern (vertices : List Nat) (f : Nat → Nat) : Nat := pack 2 (vertices.map f)

variable {vertices source target : List Nat} {f h : Nat → Nat}

theorem pattern_cons {v} : pattern (v :: vertices) f = f v + 4 * pattern vertices f := rfl

theorem digit_pattern (small : ∀ v, f v ≤ 2) (v) :
    digit 2 (pattern vertices f) (vertices.idxOf v) = if v ∈ vertices then f v else 0 := by
  rw [pattern, digit_pack (by simpa using fun v _ => Nat.lt_of_le_of_lt (small v) (by decide))]
  by_cases mem : v ∈ vertices <;> simp [mem, List.idxOf_lt_length_of_mem, List.idxOf_eq_length]

theorem pattern_eq_zero : pattern vertices f = 0 ↔ ∀ v ∈ vertices, f v = 0 := by
  induction vertices with
  | nil => simp [pattern, pack]
  | cons v vertices ih => simp [pattern_cons, Nat.mul_eq_zero, ih]

/-- The vertices whose digit is 1. -/
def onesOf : List Nat → Nat → List Nat
  | [], _ => []
  | v :: vertices, p => if p % 4 = 1 then v :: onesOf vertices (p / 4) else onesOf vertices (p / 4)

theorem onesOf_pattern (small : ∀ v, f v ≤ 2) :
    onesOf vertices (pattern vertices f) = vertices.filter (f · = 1) := by
  induction vertices with
  | nil => rfl
  | cons v vertices ih =>
    have := small v
    have low : (f v + 4 * pattern vertices f) % 4 = f v := by omega
    have high : (f v + 4 * pattern vertices f) / 4 = pattern vertices f := by omega
    simp only [onesOf, pattern_cons, low, high, ih, List.filter_cons, decide_eq_true_eq]

/-! ## From one pattern to another -/

/-- The digit at `place` gains `plus`, and then loses `minus`. -/
structure DigitRule where
  (place plus minus : Nat)

@[inline] def DigitRule.read (rule : DigitRule) (p : Nat) : Nat := digit 2 p rule.place + rule.plus

/-- In between, it is to lie from `low` to `high`. -/
structure DigitTest extends DigitRule where
  (low high : Nat)

@[inline] def DigitTest.fits (test : DigitTest) (p : Nat) : Bool :=
  test.low ≤ test.read p && test.read p ≤ test.high

/-- What an edge does to patterns. Only at its two vertices can a digit fail to fit. -/
structure Rewrite where
  (first second : DigitTest)
  digits : Array DigitRule

def Rewrite.of (source target : List Nat) (e : Edge) (plus low high minus : Nat → Nat) : Rewrite :=
  let rule (v : Nat) : DigitRule := ⟨source.idxOf v, plus v, minus v⟩
  let test (v : Nat) : DigitTest := ⟨rule v, low v, high v⟩
  ⟨test e.1, test e.2, (target.map rule).toArray⟩

def Rewrite.apply (R : Rewrite) (p : Nat) : Option Nat :=
  if R.first.fits p && R.second.fits p then
    some (R.digits.foldr (fun rule rest => rule.read p - rule.minus + 4 * rest) 0)
  else none

theorem Rewrite.apply_of {a b plus low high minus} (small : ∀ v, f v ≤ 2)
    (reads : ∀ v ∈ a :: b :: target, (if v ∈ source then f v else 0) + plus v = h v) :
    (of source target (a, b) plus low high minus).apply (pattern source f) =
      if (low a ≤ h a ∧ h a ≤ high a) ∧ low b ≤ h b ∧ h b ≤ high b then
        some (pattern target fun v => h v - minus v)
      else none := by
  simp only [List.forall_mem_cons] at reads
  have digits : pattern target (fun v => (if v ∈ source then f v else 0) + plus v - minus v) =
      pattern target fun v => h v - minus v :=
    congrArg (pack 2) (List.map_congr_left fun v mem => by rw [reads.2.2 v mem])
  simp only [apply, of, DigitTest.fits, DigitRule.read, digit_pattern small, reads.1, reads.2.1,
    ← Array.foldr_toList, List.foldr_map, ← digits, Bool.and_eq_true, decide_eq_true_eq]
  simp only [pattern, pack, List.foldr_map]

end Hamtour.Tables
