import Hamtour.Bounds.Sums

/-! # Refuting linear inequalities in variables that are 0 or 1

A *case* gives values to some variables. A step of a proof either splits the current case on a
variable, or adds up rows with whole multipliers, which are negative only on equations. The left
side of the sum is least at a point that is easy to find. If the sum fails even there, the case is
refuted. If not, it fixes each variable whose other value would use up more than the slack.

Positive and negative coefficients are kept apart, since Lean's natural numbers stay machine words
up to 2^63, and its integers only up to 2^31.
-/

namespace Hamtour.Farkas

abbrev Point := Nat → Bool

/-- Pairs of a variable and its coefficient. -/
abbrev Terms := List (Nat × Nat)

def Terms.value (terms : Terms) (x : Point) : Int := sumOver terms fun (i, k) => k * bit (x i)

/-- `plus` - `minus` is at most `most`, or is just that. -/
structure Row where
  plus : Terms := []
  minus : Terms := []
  most : Int := 0
  isEquation : Bool := false

def Row.Holds (row : Row) (x : Point) : Prop :=
  row.plus.value x - row.minus.value x ≤ row.most ∧
    (row.isEquation → row.plus.value x - row.minus.value x = row.most)

/-- The row with these pairs of a variable and its coefficient. -/
def Row.ofTerms (terms : List (Nat × Int)) (most : Int) (isEquation : Bool) : Row where
  plus := terms.filterMap fun (i, k) => if 0 < k then some (i, k.natAbs) else none
  minus := terms.filterMap fun (i, k) => if k < 0 then some (i, k.natAbs) else none
  most := most
  isEquation := isEquation

theorem Row.value_ofTerms (terms most isEquation) (x : Point) :
    (ofTerms terms most isEquation).plus.value x - (ofTerms terms most isEquation).minus.value x =
      sumOver terms fun (i, k) => k * bit (x i) := by
  induction terms with
  | nil => rfl
  | cons term terms ih =>
    simp only [ofTerms, Terms.value, List.filterMap_cons, sumOver_cons] at ih ⊢
    by_cases pos : 0 < term.2 <;> by_cases neg : term.2 < 0 <;> cases value : x term.1 <;>
      simp [pos, neg, value] <;> omega

/-! ## Adding up rows -/

variable {n : Nat} {x : Point}

def dot (coefficients : Vector Nat n) (x : Point) : Int :=
  sumOver (List.range n) fun i => coefficients[i]! * bit (x i)

def addTerms (total : Vector Nat n) (times : Nat) : Terms → Vector Nat n
  | [] => total
  | (i, k) :: terms => addTerms (total.setIfInBounds i (total[i]! + times * k)) times terms

theorem dot_addTerms (inside : ∀ i, x i → i < n) (total : Vector Nat n) (times) (terms : Terms) :
    dot (addTerms total times terms) x = dot total x + times * terms.value x := by
  induction terms generalizing total with
  | nil => simp [addTerms, Terms.value]
  | cons term terms ih =>
    obtain ⟨i, k⟩ := term
    have one : dot (total.setIfInBounds i (total[i]! + times * k)) x =
        dot total x + if i < n then times * k * bit (x i) else 0 := by
      rw [← sumOver_range_single n i fun j => times * k * bit (x j), dot, dot, ← sumOver_add]
      refine sumOver_congr fun j hj => ?_
      rw [List.mem_range] at hj
      by_cases same : j = i
      · subst same; simp [hj, Int.add_mul]
      · simp [hj, same, Ne.symm same]
    simp only [addTerms, ih, one, Terms.value, sumOver_cons]
    cases value : x i
    · simp
    · simp [inside i value, Int.mul_add, Int.add_assoc]

/-- A row with a coefficient for every variable. -/
structure Total (n : Nat) where
  plus : Vector Nat n := .replicate n 0
  minus : Vector Nat n := .replicate n 0
  most : Int := 0

def Total.Holds (total : Total n) (x : Point) : Prop :=
  dot total.plus x - dot total.minus x ≤ total.most

/-- An inequality with a negative multiplier is left out. -/
def Total.add (total : Total n) (row : Row) (multiplier : Int) : Total n :=
  let ⟨plus, minus, most⟩ := total
  let times := multiplier.natAbs
  if 0 ≤ multiplier then
    ⟨addTerms plus times row.plus, addTerms minus times row.minus, most + times * row.most⟩
  else if row.isEquation then
    ⟨addTerms plus times row.minus, addTerms minus times row.plus, most - times * row.most⟩
  else ⟨plus, minus, most⟩

theorem Total.holds_add (inside : ∀ i, x i → i < n) {total : Total n} {row : Row} (multiplier)
    (before : total.Holds x) (holds : row.Holds x) : (total.add row multiplier).Holds x := by
  have scaled := Int.mul_le_mul_of_nonneg_left holds.1 (Int.natCast_nonneg multiplier.natAbs)
  simp only [add, Holds] at before ⊢
  split
  · simp only [dot_addTerms inside]; rw [Int.mul_sub] at scaled; omega
  · split
    next equation => simp only [dot_addTerms inside, ← holds.2 equation, Int.mul_sub]; omega
    · exact before

/-- Each row is made when it is first used. -/
abbrev Rows := Array (Thunk Row)

def Rows.Hold (rows : Rows) (x : Point) : Prop := ∀ row ∈ rows, row.get.Holds x

def addUp (rows : Rows) (total : Total n) : List (Nat × Int) → Total n
  | [] => total
  | (place, multiplier) :: rest =>
    if h : place < rows.size then addUp rows (total.add rows[place].get multiplier) rest
    else addUp rows total rest

theorem holds_addUp (inside : ∀ i, x i → i < n) {rows : Rows} (hold : rows.Hold x) (multiples)
    {total : Total n} (before : total.Holds x) : (addUp rows total multiples).Holds x := by
  fun_induction addUp rows total multiples with
  | case1 => exact before
  | case2 _ _ _ _ h ih => exact ih (Total.holds_add inside _ before (hold _ (Array.getElem_mem h)))
  | case3 _ _ _ _ _ ih => exact ih before

theorem Total.holds_empty : ({} : Total n).Holds x := by
  simp [Holds]

/-! ## What a sum says about a case -/

abbrev Case (n : Nat) := Vector (Option Bool) n

def Case.Allows (case : Case n) (x : Point) : Prop :=
  ∀ i (h : i < n) value, case[i] = some value → x i = value

/-- The point of the case at which the left side is least. -/
def best (total : Total n) (case : Case n) : Point :=
  fun i => case[i]!.getD (total.plus[i]! < total.minus[i]!)

/-- `dot`, in natural numbers. -/
@[inline] def quickDot (coefficients : Vector Nat n) (x : Point) : Nat :=
  n.fold (fun i _ sum => if coefficients[i]! ≠ 0 && x i then sum + coefficients[i]! else sum) 0

theorem quickDot_eq (coefficients : Vector Nat n) :
    quickDot coefficients x = dot coefficients x := by
  suffices ∀ (f : Nat → Nat) (m : Nat),
      (m.fold (fun i _ sum => if f i ≠ 0 && x i then sum + f i else sum) 0 : Nat) =
        sumOver (List.range m) fun i => f i * bit (x i) from this (coefficients[·]!) n
  intro f m
  induction m with
  | zero => rfl
  | succ m ih =>
    simp only [Nat.fold_succ, List.range_succ, sumOver_append, ← ih, sumOver_cons, sumOver_nil]
    grind [bit]

def slack (total : Total n) (case : Case n) : Int :=
  total.most + quickDot total.minus (best total case) - quickDot total.plus (best total case)

/-- What variable `i` adds to the left side, if it leaves its best value. -/
def Total.gap (total : Total n) (i : Nat) : Nat :=
  (total.plus[i]! - total.minus[i]!) + (total.minus[i]! - total.plus[i]!)

theorem slack_bounds {total : Total n} {case : Case n} (holds : total.Holds x)
    (allows : case.Allows x) :
    0 ≤ slack total case ∧ ∀ i < n, x i ≠ best total case i → total.gap i ≤ slack total case := by
  let term (y : Point) (i : Nat) := total.plus[i]! * bit (y i) + -1 * (total.minus[i]! * bit (y i))
  have sum (y) : sumOver (List.range n) (term y) = dot total.plus y - dot total.minus y := by
    simp only [term, sumOver_add, sumOver_mul, dot]; omega
  have differs (i) (hi : i < n) (h : x i ≠ best total case i) :
      term x i = term (best total case) i + total.gap i := by
    have := allows i hi
    cases given : case[i] <;> cases value : x i <;> simp_all [term, best, Total.gap] <;>
      grind [bit]
  have least (i) (hi : i ∈ List.range n) : term (best total case) i ≤ term x i := by
    by_cases h : x i = best total case i
    · simp [term, h]
    · have := differs i (List.mem_range.1 hi) h; omega
  simp only [slack, quickDot_eq, Total.Holds] at holds ⊢
  refine ⟨?_, fun i hi h => ?_⟩
  · have := sumOver_le least; rw [sum, sum] at this; omega
  · have := sumOver_gap least (List.mem_range.2 hi)
    rw [sum, sum, differs i hi h] at this; omega

def fix (total : Total n) (case : Case n) (slack : Nat) : Case n :=
  case.mapIdx fun i value => if slack < total.gap i then some (best total case i) else value

theorem allows_fix {total : Total n} {case : Case n} (holds : total.Holds x)
    (allows : case.Allows x) : (fix total case (slack total case).toNat).Allows x := by
  intro i hi value
  have ⟨_, small⟩ := slack_bounds holds allows
  have := small i hi; have := allows i hi value
  simp only [fix, Vector.getElem_mapIdx]
  grind

/-- The row less the variables that are 0 in this case. That only saves time. -/
def Row.within (case : Case n) (row : Row) : Row :=
  let live (term : Nat × Nat) := case[term.1]? != some (some false)
  { row with plus := row.plus.filter live, minus := row.minus.filter live }

theorem Row.holds_within {case : Case n} {row : Row} (allows : case.Allows x)
    (holds : row.Holds x) :
    (row.within case).Holds x := by
  have same (terms : Terms) :
      Terms.value (terms.filter fun term => case[term.1]? != some (some false)) x =
        terms.value x := by
    rw [Terms.value, sumOver_filter]
    refine sumOver_congr fun (i, k) _ => ?_
    have := allows i
    grind [bit]
  simpa only [Holds, within, same] using holds

/-! ## Proofs -/

inductive Step
  /-- The case with this variable 1 comes first. -/
  | split (i : Nat)
  /-- Pairs of a row's place and its multiplier. -/
  | sum (multiples : List (Nat × Int))

/-- The part of a case in which variable `i` has this value. `none` is a case with no point. -/
def Case.given (case : Case n) (i : Nat) (value : Bool) : Option (Case n) :=
  if case[i]? = some (some !value) then none else some (case.setIfInBounds i value)

theorem Case.allows_given {case : Case n} (allows : case.Allows x) (i : Nat) :
    ∃ part, case.given i (x i) = some part ∧ part.Allows x := by
  refine ⟨_, if_neg ?_, fun j hj value => ?_⟩
  · have := allows i; grind
  · have := allows j hj value; grind

/-- Whether these steps refute all these cases, the first case first. -/
def refutes (rows : Rows) : List Step → List (Option (Case n)) → Bool
  | _, [] => true
  | [], _ :: _ => false
  | .split i :: steps, case :: cases =>
    refutes rows steps (case.bind (·.given i true) :: case.bind (·.given i false) :: cases)
  | .sum _ :: steps, none :: cases => refutes rows steps cases
  | .sum multiples :: steps, some case :: cases =>
    let total := addUp rows {} multiples
    if slack total case < 0 then refutes rows steps cases
    else
      let fixed := fix total case (slack total case).toNat
      cases.isEmpty && refutes (rows.map (·.map (Row.within fixed))) steps [some fixed]

theorem refutes_sound (inside : ∀ i, x i → i < n) {rows : Rows} {steps} {cases} {case : Case n}
    (refuted : refutes rows steps cases) (hold : rows.Hold x) (listed : some case ∈ cases)
    (allows : case.Allows x) : False := by
  induction steps generalizing rows cases case with
  | nil => cases cases <;> contradiction
  | cons step steps ih =>
    match step, cases with
    | .split i, first :: cases =>
      rcases List.mem_cons.1 listed with rfl | later
      · have ⟨part, given, allowed⟩ := Case.allows_given allows i
        refine ih refuted hold ?_ allowed
        cases value : x i <;> simp [value ▸ given]
      · exact ih refuted hold (by simp [later]) allows
    | .sum _, none :: cases => exact ih refuted hold (by simpa using listed) allows
    | .sum multiples, some first :: cases =>
      have holds := holds_addUp inside hold multiples (Total.holds_empty (n := n))
      simp only [refutes] at refuted
      split at refuted
      next negative =>
        rcases List.mem_cons.1 listed with same | later
        · cases same
          exact Int.not_le.2 negative (slack_bounds holds allows).1
        · exact ih refuted hold later allows
      rw [Bool.and_eq_true, List.isEmpty_iff] at refuted
      obtain rfl : case = first := by simpa [refuted.1] using listed
      have allowed := allows_fix holds allows
      refine ih refuted.2 (fun _ mem => ?_) (List.mem_singleton_self _) allowed
      obtain ⟨row, old, rfl⟩ := Array.mem_map.1 mem
      exact Row.holds_within allowed (hold row old)

end Hamtour.Farkas
