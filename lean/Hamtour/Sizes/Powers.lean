import Hamtour.Cube.Basis
import Hamtour.Sizes.Colours
import Hamtour.Sizes.Divisibility

/-! # The boards N^K

A size is now two numbers, the side and the dimension. Jumps cannot be listed for every dimension at
once, so the rules `colours` and `divisibility` look at the piece's leaps and lengths. This file
also has the shortest rules for powers: `point`, `stuck` and `basis`.
-/

namespace Hamtour.Sizes

abbrev OnPower (piece : Piece) (kind : Kind) (size : List Nat) : Prop :=
  OnBox piece kind (List.replicate (size.tail.headD 0) (size.headD 0))

variable {piece : Piece} {kind : Kind} {base k a b : Nat} {jump : List Nat} {side : Lengths}

/-- A fact about these sides, in the dimensions from `first` on. -/
def Fact.sidesFrom (side : Lengths) (first : Nat) (found : Bool)
    (h : ∀ base, side.Has base →
      ∀ more, OnBox piece kind (List.replicate (first + more) base) ↔ found) :
    Fact (OnPower piece kind) where
  sizes := [side, ⟨first, 1⟩]
  found := found
  proof := by
    rintro _ (_ | ⟨has, _ | ⟨⟨more, rfl⟩, -⟩⟩)
    simpa [OnPower] using h _ has more

/-- The same for one side. -/
def Fact.from (base first : Nat) (found : Bool)
    (h : ∀ more, OnBox piece kind (List.replicate (first + more) base) ↔ found) :
    Fact (OnPower piece kind) :=
  .sidesFrom ⟨base, 0⟩ first found fun _ has => Lengths.has_fixed.1 has ▸ h

theorem fits_replicate (has : side.Has base) :
    Fits (List.replicate k side) (List.replicate k base) :=
  each_iff_getElem!.2 (by simp +contextual [has])

/-- In one dimension the powers are boxes, so a fact about boxes applies. -/
def Fact.cubes (side : Lengths) (k : Nat) (fact : Fact (OnBox piece kind))
    (h : fact.sizes = List.replicate k side) : Fact (OnPower piece kind) where
  sizes := [side, ⟨k, 0⟩]
  found := fact.found
  proof := by
    rintro _ (_ | ⟨has, _ | ⟨⟨_, rfl⟩, -⟩⟩)
    simpa [OnPower] using fact.proof _ (h ▸ fits_replicate has)

/-- The rule `point`: with side 1, a board of any dimension is one cell. -/
def Fact.point : Fact (OnPower piece kind) :=
  .from 1 1 (kind = .path) fun more => by
    have one (k) (c : Cell) : Inside c (List.replicate k 1) ↔ c = List.replicate k 0 := by
      induction k generalizing c <;> cases c <;> simp [List.replicate_succ, *]
    rw [OnBox, hasTour_iff, decide_eq_true_eq]
    constructor
    · rintro ⟨t, tour⟩
      have long := tour.long
      rw [((List.perm_ext_iff_of_nodup tour.once (l₂ := [List.replicate (1 + more) 0]) (by simp)).2
        (by simp [tour.visits, one])).length_eq] at long
      cases kind <;> simp at long ⊢
    · rintro rfl
      exact ⟨[List.replicate (1 + more) 0], by simp [one], by simp, by simp [steps], by simp⟩

theorem lt_of_inside {c} (h : Inside c (List.replicate k base)) : ∀ x ∈ c, x < base := by
  induction k generalizing c with
  | zero => cases h; simp
  | succ k ih => obtain _ | ⟨hx, rest⟩ := h; exact List.forall_mem_cons.2 ⟨hx, ih rest⟩

theorem mem_of_leaper (h : leaper a b jump) {d} (ne : d ≠ 0) : d ∈ jump ↔ d = a ∨ d = b := by
  simpa only [List.mem_filter, ne, decide_not, decide_false, Bool.not_false, and_true,
    List.mem_cons, List.not_mem_nil, or_false] using h.mem_iff (a := d)

theorem square_parity (jump : List Nat) : square jump % 2 = jump.sum % 2 := by
  unfold square
  induction jump with
  | nil => rfl
  | cons d jump ih =>
    have : d ^ 2 % 2 = d % 2 := by
      rw [Nat.pow_mod]; rcases Nat.mod_two_eq_zero_or_one d with h | h <;> rw [h]
    simp only [List.map_cons, List.sum_cons]; omega

variable [described : Described piece]

abbrev Lengths.Allows (side : Lengths) (d : Nat) : Prop := d = 0 ∨ side.step ≠ 0 ∨ d < side.first

/-- The leaps that fit a side of one of these lengths. -/
def fitting (piece : Piece) [described : Described piece] (side : Lengths) : List (Nat × Nat) :=
  described.leaps.filter fun l => side.Allows l.1 ∧ side.Allows l.2

theorem jump_on_power (has : side.Has base) (inside : Inside jump (List.replicate k base))
    (h : piece jump) :
    (∃ l ∈ fitting piece side, leaper l.1 l.2 jump) ∨ square jump ∈ described.lengths := by
  refine (described.iff.1 h).imp (fun ⟨l, listed, h⟩ => ?_)
    fun ⟨_, listed, h⟩ => by cases h; exact listed
  have fits {d} (part : d = l.1 ∨ d = l.2) : side.Allows d :=
    (Decidable.em _).imp_right fun ne => (Decidable.em _).symm.imp_right fun fixed => by
      obtain ⟨_, rfl⟩ := has
      simpa [fixed] using lt_of_inside inside d ((mem_of_leaper h ne).2 part)
  exact ⟨l, List.mem_filter.2 ⟨listed, decide_eq_true ⟨fits (.inl rfl), fits (.inr rfl)⟩⟩, h⟩

/-- Every jump that fits has a sum of this parity. -/
abbrev HasParity (piece : Piece) [described : Described piece] (side : Lengths) (parity : Nat) :
    Prop :=
  (∀ l ∈ fitting piece side, (l.1 + l.2) % 2 = parity) ∧ ∀ h ∈ described.lengths, h % 2 = parity

theorem HasParity.sum {parity} (h : HasParity piece side parity) (has : side.Has base)
    (inside : Inside jump (List.replicate k base)) (legal : piece jump) :
    jump.sum % 2 = parity := by
  rw [← square_parity]
  rcases jump_on_power has inside legal with ⟨l, listed, leap⟩ | listed
  · simpa [square_of_leaper leap, square_parity] using h.1 l listed
  · exact h.2 _ listed

def Fact.powerColours (side : Lengths)
    (h : (side.first % 2 = 1 ∧ side.step % 2 = 0) ∧ HasParity piece side 1) :
    Fact (OnPower piece .cycle) :=
  .sidesFrom side 1 false fun _ has _ => iff_of_false (no_cycle_of_colours
    ((fits_replicate has).odd (by simp +contextual [h.1])) fun _ => h.2.sum has) nofun

def Fact.powerDivisibility (side : Lengths) (modulus : Nat)
    (h : 2 ≤ side.first ∧ 2 ≤ modulus ∧
      (modulus = 2 ∧ HasParity piece side 0 ∨
        described.lengths = [] ∧ ∀ l ∈ fitting piece side, l.1 % modulus = 0 ∧ l.2 % modulus = 0)) :
    Fact (OnPower piece kind) :=
  .sidesFrom side 1 false fun _ has _ => iff_of_false (no_tour_of_divisibility h.2.1
    ((fits_replicate has).long ⟨side, by simp, h.1⟩)
    fun jump inside legal => h.2.2.imp (fun even => ⟨even.1, even.2.sum has inside legal⟩)
      fun ⟨noLength, factor⟩ d hd => by
        obtain ⟨l, listed, leap⟩ :=
          (jump_on_power has inside legal).resolve_right (by simp [noLength])
        by_cases zero : d = 0
        · simp [zero]
        · rcases (mem_of_leaper leap zero).1 hd with rfl | rfl <;> simp [factor l listed]) nofun

/-! ## The rule `stuck`

The cell whose coordinates are all `x` is too near the middle for the longer part of any leap. So it
has no move, and the board has other cells. -/

theorem gaps_from_middle {x v} (h : Inside v (List.replicate k base)) :
    ∀ d ∈ gaps (List.replicate k x) v, d ≤ max x (base - 1 - x) := by
  induction k generalizing v with
  | zero => simp
  | succ k ih =>
    obtain _ | ⟨hy, rest⟩ := h
    exact List.forall_mem_cons.2 ⟨by dsimp only; omega, ih rest⟩

theorem no_tour_of_stuck {x} (two : 2 ≤ base) (pos : 0 < k) (hx : x < base)
    (noLength : described.lengths = []) (long : ∀ l ∈ described.leaps, max x (base - 1 - x) < l.2) :
    ¬ OnBox piece kind (List.replicate k base) := fun h => by
  obtain ⟨t, tour⟩ := hasTour_iff.1 h
  have middle : Inside (List.replicate k x) (List.replicate k base) :=
    each_iff_getElem!.2 (by simp +contextual [hx])
  have stuck {v} (hv : Inside v (List.replicate k base)) : ¬ piece (gaps (List.replicate k x) v) :=
    fun legal => by
      obtain ⟨l, listed, leap⟩ := (described.iff.1 legal).resolve_right (by simp [noLength])
      have := long l listed
      have := gaps_from_middle hv l.2 ((mem_of_leaper leap (by omega)).2 (.inr rfl))
      omega
  have alone := eq_of_steps (kind := kind) (t := t) (· = List.replicate k x) (fun u v step => by
    have legal := tour.legal u v step
    refine propext (iff_of_false ?_ ?_) <;> rintro rfl
    · exact stuck (tour.inside step).2 legal
    · exact stuck (tour.inside step).1 (gaps_comm .. ▸ legal)) _ ((tour.visits _).2 middle)
  obtain ⟨⟨u, hu, zero⟩, beside⟩ := exists_corner middle
  obtain ⟨v, hv, one⟩ := beside ⟨base, by simp; omega, two⟩
  rw [cast (alone u ((tour.visits u).2 hu)) rfl] at zero
  rw [cast (alone v ((tour.visits v).2 hv)) rfl] at one
  omega

def Fact.stuck (base x : Nat)
    (h : 2 ≤ base ∧ x < base ∧ described.lengths = [] ∧
      ∀ l ∈ described.leaps, max x (base - 1 - x) < l.2) :
    Fact (OnPower piece kind) :=
  .from base 1 false fun _ =>
    iff_of_false (no_tour_of_stuck h.1 (by omega) h.2.1 h.2.2.1 h.2.2.2) nofun

/-! ## The rule `basis`

Moves that span {0,1}^k are moves in one more dimension too. Any of them, with one of its ones moved
to the new coordinate, completes the span. -/

open Cube

theorem Described.pad (h : piece jump) : piece (0 :: jump) := Described.congr h (by simp)

theorem spans_succ (spans : Spans piece k) (pos : 0 < k) : Spans piece (k + 1) := by
  intro S space has
  have old : ∀ w < 2 ^ k, S w := spans S space fun w short move => has w (by omega) <| by
    refine Described.perm (Described.pad move) ?_
    simpa [cell, List.range_succ, Nat.testBit_lt_two_pow short] using
      (List.perm_append_singleton 0 (cell k w)).symm
  obtain ⟨w, move, odd⟩ : ∃ w, piece (cell k w) ∧ w.testBit 0 :=
    Classical.byContradiction fun none => by
      have := spans (·.testBit 0 = false)
        ⟨by simp, fun hu hv => by rw [Nat.testBit_xor, hu, hv]; rfl⟩
        (fun w _ move => Bool.eq_false_iff.2 fun odd => none ⟨w, move, odd⟩)
        1 (Nat.one_lt_two_pow (by omega))
      simp at this
  obtain ⟨k, rfl⟩ := Nat.exists_eq_succ_of_ne_zero (Nat.ne_of_gt pos)
  rw [cell_succ, show w % 2 = 1 by simpa using odd] at move
  obtain ⟨v, short, same⟩ : ∃ v < 2 ^ (k + 2), cell (k + 2) v = 0 :: cell k (w / 2) ++ [1] :=
    exists_word <| .cons Nat.two_pos <| by
      show Inside (_ ++ _) (List.replicate (k + 1) 2)
      rw [List.replicate_succ']
      exact inside_cell.append (.cons Nat.one_lt_two .nil)
  refine space.grow old (has v short ?_) short ?_
  · exact same ▸ Described.pad (Described.perm move (List.perm_append_singleton ..).symm)
  · rw [cell, List.range_succ, List.map_append] at same
    simpa using (List.append_inj' same rfl).2

def Fact.basis [DecidablePred piece] (k : Nat) (words : List Nat)
    (h : checkBasis piece k words ∧ 1 ≤ k ∧ (kind = .cycle → 2 ≤ k)) :
    Fact (OnPower piece kind) :=
  .from 2 k true fun more => iff_of_true (by
    have spans : Spans piece (k + more) := by
      induction more with
      | zero => exact spans_of_basis h.1
      | succ more ih => exact spans_succ ih (Nat.le_add_right_of_le h.2.1)
    exact spans.hasTour fun cycle => Nat.le_add_right_of_le (h.2.2 cycle)) rfl

end Hamtour.Sizes
