import Hamtour.Bounds.Costs
import Hamtour.Clauses.Formula

/-! # A weighted sum of literals lies in a range

The sum is added up in binary, by a circuit of gates. Each gate sets a variable of the group from
earlier ones, so all the gates can be satisfied at once. Their last outputs are then the digits of
the sum, and a few clauses compare those with each end of the range.
-/

namespace Hamtour

variable {β : Type} {value : β → Prop}

def Literal.not (l : Literal β) : Literal β := ⟨l.name, !l.sign⟩

open Classical in
noncomputable def Literal.truth (value : β → Prop) (l : Literal β) : Bool := l.Holds value

theorem Literal.holds_iff {l : Literal β} : l.Holds value ↔ l.truth value := by simp [truth]

@[simp] theorem Literal.truth_not {l : Literal β} : l.not.truth value = !l.truth value := by
  by_cases value l.name <;> cases sign : l.sign <;> simp [truth, Holds, Literal.not, *]

namespace Adder

/-! ## Gates -/

/-- A clause for each row of the truth table of `rule`. -/
def truthTable (output : Literal β) (rule : List Bool → Bool) : List (Literal β) → Clauses β
  | [] => [[if rule [] then output else output.not]]
  | x :: rest => (truthTable output (fun row => rule (false :: row)) rest).map (x :: ·) ++
      (truthTable output (fun row => rule (true :: row)) rest).map (x.not :: ·)

theorem satisfies_truthTable {output : Literal β} {rule inputs}
    (h : output.truth value = rule (inputs.map (Literal.truth value))) :
    Satisfies value (truthTable output rule inputs) := by
  induction inputs generalizing rule with
  | nil => cases made : rule [] <;> simp_all [truthTable, Literal.holds_iff]
  | cons x rest ih =>
    have no := @ih fun row => rule (false :: row)
    have yes := @ih fun row => rule (true :: row)
    cases input : x.truth value <;> rw [List.map_cons, input] at h <;>
      simp only [truthTable, satisfies_append, satisfies_map, someHolds_cons, Literal.holds_iff]
    · exact ⟨fun c listed => .inr (no h c listed), by simp [input]⟩
    · exact ⟨by simp [input], fun c listed => .inr (yes h c listed)⟩

/-- The output of gate `k`. -/
abbrev wire (k : Nat) : Literal (Local β) := yes (.own k 0)

structure Gate (β : Type) where
  number : Nat
  inputs : List (Literal (Local β))
  rule : List Bool → Bool

def Gate.Holds (value : Local β → Prop) (g : Gate β) : Prop :=
  (wire g.number).truth value = g.rule (g.inputs.map (·.truth value))

def isBefore (k : Nat) (l : Literal (Local β)) : Bool :=
  match l.name with
  | .shared _ => true
  | .own i _ => i < k

/-- The gates are numbered in turn, and each reads only what comes before it. -/
def inOrder (k : Nat) : List (Gate β) → Bool
  | [] => true
  | g :: later => g.number = k && g.inputs.all (isBefore k) && inOrder (k + 1) later

theorem exists_outputs {k gates} (h : inOrder (β := β) k gates) (given : Nat → Nat → Prop) :
    ∃ own, (∀ i < k, own i = given i) ∧ ∀ g ∈ gates, g.Holds (Local.meaning value own) := by
  induction gates generalizing k given with
  | nil => exact ⟨given, fun _ _ => rfl, nofun⟩
  | cons g later ih =>
    simp only [inOrder, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
    let output := g.rule (g.inputs.map (·.truth (Local.meaning value given)))
    have ⟨own, same, hold⟩ := ih h.2 fun i => if i = k then fun _ => output else given i
    have earlier (i) (hi : i < k) : own i = given i := by rw [same i (by omega), if_neg (by omega)]
    refine ⟨own, earlier, List.forall_mem_cons.2 ⟨?_, hold⟩⟩
    have inputs : g.inputs.map (·.truth (Local.meaning value own)) =
        g.inputs.map (·.truth (Local.meaning value given)) :=
      List.map_congr_left fun l listed => by
        have before := h.1.2 l listed
        rw [Bool.eq_iff_iff, ← Literal.holds_iff, ← Literal.holds_iff]
        obtain ⟨_ | ⟨i, _⟩, _⟩ := l
        · rfl
        · simp [Literal.Holds, earlier i (of_decide_eq_true before)]
    rw [Gate.Holds, inputs, h.1.1, Bool.eq_iff_iff, ← Literal.holds_iff]
    simp [same k (Nat.lt_succ_self k), output]

/-! ## Adding -/

/-- How many of these literals are true. -/
noncomputable def count (value : β → Prop) (column : List (Literal β)) : Int :=
  sumOver column fun l => bit (l.truth value)

/-- The number with these digits, the lowest first. -/
noncomputable def binary (value : β → Prop) : List (Literal β) → Int
  | [] => 0
  | digit :: higher => bit (digit.truth value) + 2 * binary value higher

noncomputable def weighted (value : β → Prop) (terms : List (Nat × Literal β)) : Int :=
  sumOver terms fun term => term.1 * bit (term.2.truth value)

def isOdd (bits : List Bool) : Bool := bits.count true % 2 = 1

def overflows (bits : List Bool) : Bool := 1 < bits.count true

structure Column (β : Type) where
  digit : Literal (Local β)
  carries : List (Literal (Local β)) := []
  gates : List (Gate β) := []

/-- The first two or three bits become one at the end, and a carry, until one is left. -/
def addColumn (k : Nat) : List (Literal (Local β)) → Column β
  | [] => { digit := wire k, gates := [⟨k, [], isOdd⟩] }
  | [x] => { digit := x }
  | x :: y :: rest =>
    let bits := x :: y :: rest.take 1
    let next := addColumn (k + 2) (rest.drop 1 ++ [wire k])
    ⟨next.digit, wire (k + 1) :: next.carries,
      ⟨k, bits, isOdd⟩ :: ⟨k + 1, bits, overflows⟩ :: next.gates⟩
termination_by column => column.length
decreasing_by simp; omega

variable {val : Local β → Prop}

theorem count_addColumn {k column} (hold : ∀ g ∈ (addColumn (β := β) k column).gates, g.Holds val) :
    count val column =
      bit ((addColumn k column).digit.truth val) + 2 * count val (addColumn k column).carries := by
  fun_induction addColumn k column with
  | case1 k => simp_all [count, Gate.Holds, isOdd]
  | case2 => simp [count]
  | case3 k x y rest bits next ih =>
    simp only [List.forall_mem_cons] at hold
    have ⟨sum, carry, later⟩ := hold
    have gates :
        count val bits = bit ((wire k).truth val) + 2 * bit ((wire (k + 1)).truth val) := by
      rw [Eq.trans sum rfl, Eq.trans carry rfl]
      obtain _ | ⟨z, _⟩ := rest <;>
        simp only [bits, count, List.take, List.map, sumOver_cons, sumOver_nil] <;>
        cases x.truth val <;> cases y.truth val <;> (try cases z.truth val) <;> rfl
    have parts : count val rest = count val (rest.take 1) + count val (rest.drop 1) := by
      simp only [count, ← sumOver_append, List.take_append_drop]
    have ih := ih later
    simp only [count, bits, next, sumOver_cons, sumOver_append, sumOver_nil] at gates parts ih ⊢
    omega

/-- The digits of the terms plus the carries, and the gates that make them. -/
def addUp (k : Nat) (terms : List (Nat × Literal (Local β))) (carries : List (Literal (Local β))) :
    (mostDigits : Nat) → Option (List (Literal (Local β)) × List (Gate β))
  | 0 => none
  | most + 1 =>
    if terms.all (·.1 = 0) && carries.isEmpty then some ([], []) else
    let column := addColumn k ((terms.filter (·.1 % 2 = 1)).map (·.2) ++ carries)
    (addUp (k + column.gates.length) (terms.map (.map (· / 2) id)) column.carries most).map
      fun higher => (column.digit :: higher.1, column.gates ++ higher.2)

theorem weighted_halves (terms : List (Nat × Literal β)) : weighted value terms =
    count value ((terms.filter (·.1 % 2 = 1)).map (·.2)) +
      2 * weighted value (terms.map (.map (· / 2) id)) := by
  simp only [weighted, count, sumOver_map, sumOver_filter, ← sumOver_mul, ← sumOver_add]
  refine sumOver_congr fun (w, l) _ => ?_
  cases h : l.truth value <;> simp [h]
  omega

theorem binary_addUp {k terms carries most found}
    (h : addUp (β := β) k terms carries most = some found)
    (hold : ∀ g ∈ found.2, g.Holds val) :
    binary val found.1 = weighted val terms + count val carries := by
  induction most generalizing k terms carries found with
  | zero => contradiction
  | succ most ih =>
    rw [addUp] at h
    split at h
    next done =>
      cases h
      simp only [Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.isEmpty_iff] at done
      rw [weighted, sumOver_congr (g := fun _ => 0) fun term h => by simp [done.1 term h]]
      simp [binary, count, done.2]
    obtain ⟨higher, made, rfl⟩ := Option.map_eq_some_iff.1 h
    rw [List.forall_mem_append] at hold
    have column := count_addColumn hold.1
    rw [binary, ih made hold.2, weighted_halves terms]
    simp only [count, sumOver_append] at column ⊢
    omega

/-! ## Comparing -/

/-- Some digit is 0 where `most` has a 1. -/
def fallsShort (most : Nat) : List (Literal β) → List (Literal β)
  | [] => []
  | digit :: higher => (if most % 2 = 1 then [digit.not] else []) ++ fallsShort (most / 2) higher

/-- A greater number has a 1 where `most` has a 0, and falls short nowhere above that. -/
def notAbove (most : Nat) : List (Literal β) → Clauses β
  | [] => []
  | digit :: higher => (if most % 2 = 1 then [] else [digit.not :: fallsShort (most / 2) higher]) ++
      notAbove (most / 2) higher

def atMost (digits : List (Literal β)) (most : Int) : Clauses β :=
  if most < 0 then [[]]
    else if most.toNat < 2 ^ digits.length then notAbove most.toNat digits else []

theorem binary_not (digits : List (Literal β)) : 0 ≤ binary value digits ∧
    binary value (digits.map (·.not)) = (2 ^ digits.length : Nat) - 1 - binary value digits := by
  induction digits with
  | nil => simp [binary]
  | cons digit higher ih =>
    simp only [List.map_cons, binary, List.length_cons, Nat.pow_succ, Literal.truth_not]
    cases digit.truth value <;> simp only [Bool.not_true, Bool.not_false, bit_true, bit_false] <;>
      omega

theorem satisfies_notAbove {digits : List (Literal β)} {most : Nat}
    (small : most < 2 ^ digits.length) :
    (binary value digits < most → SomeHolds value (fallsShort most digits)) ∧
      (binary value digits ≤ most → Satisfies value (notAbove most digits)) := by
  induction digits generalizing most with
  | nil => simp_all [binary, notAbove]
  | cons digit higher ih =>
    have ⟨short, fits⟩ := @ih (most / 2) (by rw [List.length_cons, Nat.pow_succ] at small; omega)
    by_cases odd : most % 2 = 1 <;> cases h : digit.truth value <;>
      simp [binary, fallsShort, notAbove, Literal.holds_iff, odd, h] <;> grind

theorem satisfies_atMost {digits : List (Literal β)} {most} (h : binary value digits ≤ most) :
    Satisfies value (atMost digits most) := by
  have := (binary_not (value := value) digits).1
  rw [atMost, if_neg (by omega)]
  split
  next small => exact (satisfies_notAbove small).2 (by omega)
  · exact satisfies_nil

/-- The terms may use the outputs of the `given` gates. A term with a negative weight `w` is `w`,
plus -`w` times the opposite literal. -/
def inRange (given : List (Gate β)) (terms : List (Int × Literal (Local β)))
    (low high : Option Int) : List (Group β) :=
  let base := sumOver terms (min ·.1 0)
  let positive := terms.map fun term => (term.1.natAbs, if 0 < term.1 then term.2 else term.2.not)
  (addUp given.length positive [] ((positive.map (·.1)).sum + 1)).toList.flatMap fun found =>
    let (digits, gates) := (found.1, given ++ found.2)
    provided (inOrder 0 gates) fun _ =>
      [gates.flatMap (fun g => truthTable (wire g.number) g.rule g.inputs) ++
        high.toList.flatMap (fun b => atMost digits (b - base)) ++
        low.toList.flatMap fun a =>
          atMost (digits.map (·.not)) ((2 ^ digits.length : Nat) - 1 - (a - base))]

theorem inRange_sound {given : List (Gate β)} {terms low high}
    (h : ∀ own, (∀ g ∈ given, g.Holds (Local.meaning value own)) → Within low high
      (sumOver terms fun term : Int × Literal _ =>
        term.1 * bit (term.2.truth (Local.meaning value own)))) :
    AllHold value (inRange given terms low high) := by
  refine .flatMap fun found made => .provided fun ordered => List.forall_mem_singleton.2 ?_
  have ⟨own, _, hold⟩ := exists_outputs (value := value) ordered fun _ _ => True
  have ⟨first, second⟩ := List.forall_mem_append.1 hold
  have ⟨above, below⟩ := h own first
  refine ⟨own, ?_⟩
  generalize Local.meaning value own = val at *
  have total : binary val found.1 + sumOver terms (min ·.1 0) =
      sumOver terms fun term => term.1 * bit (term.2.truth val) := by
    rw [binary_addUp (Option.mem_toList.1 made) second]
    simp only [weighted, count, sumOver_nil, Int.add_zero, sumOver_map, ← sumOver_add]
    refine sumOver_congr fun (w, l) _ => ?_
    by_cases pos : 0 < w <;> cases h : l.truth val <;> simp [pos, h] <;> omega
  have := (binary_not (value := val) found.1).2
  simp only [satisfies_append, satisfies_flatMap, Option.mem_toList]
  exact ⟨⟨fun g listed => satisfies_truthTable (hold g listed),
    fun b given => satisfies_atMost (by have := below b given; omega)⟩,
    fun a given => satisfies_atMost (by have := above a given; omega)⟩

end Adder

end Hamtour
