import Hamtour.Sizes.Jumps

/-! # Covering every size

A *family* has sides that are numbers or letters. A theorem lists the *exceptions*, and perhaps some
sizes that it leaves open. Each of these, and each fact, is a condition that puts every letter in
some sets of lengths.

Past the greatest first length, whether a number is in those sets depends only on its residue modulo
the least common multiple of the steps. So finitely many values of the first letter stand for all.
For each of them, keep the conditions that allow it, and do the same with the next letter. When all
letters have values, some fact must be left that agrees with the theorem.
-/

namespace Hamtour.Sizes

/-! ## Finitely many values stand for all -/

/-- Values from `low` on, among which each larger number has one that is in the same sets. -/
def samples (low : Nat) (sets : List Lengths) : List Nat :=
  let threshold := (sets.map (·.first + 1)).foldr max low
  let period := sets.foldr (fun L p => Nat.lcm (max L.step 1) p) 1
  List.range' low (threshold - low + period)

theorem exists_sample (sets : List Lengths) {low n : Nat} (h : low ≤ n) :
    ∃ m ∈ samples low sets, m ≤ n ∧ ∀ L ∈ sets, L.has m = L.has n := by
  have past (x) := @le_foldr_max (sets.map (·.first + 1)) x low
  have divides : 0 < sets.foldr (fun L p => Nat.lcm (max L.step 1) p) 1 ∧
      ∀ L ∈ sets, max L.step 1 ∣ sets.foldr (fun L p => Nat.lcm (max L.step 1) p) 1 := by
    clear past
    induction sets with
    | nil => simp
    | cons L sets ih =>
      exact ⟨Nat.lcm_pos (by omega) ih.1, List.forall_mem_cons.2
        ⟨Nat.dvd_lcm_left .., fun M hM => Nat.dvd_trans (ih.2 M hM) (Nat.dvd_lcm_right ..)⟩⟩
  simp only [samples, List.mem_range'_1]
  generalize (sets.map (·.first + 1)).foldr max low = threshold at *
  generalize sets.foldr (fun L p => Nat.lcm (max L.step 1) p) 1 = period at *
  have := past low (.inl rfl)
  by_cases small : n < threshold
  · exact ⟨n, by omega, Nat.le_refl n, fun _ _ => rfl⟩
  obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt small)
  have := Nat.mod_lt more divides.1
  have := Nat.mod_le more period
  refine ⟨threshold + more % period, by omega, by omega, fun L hL => ?_⟩
  have first : L.first + 1 ≤ threshold := past _ (.inr (List.mem_map_of_mem hL))
  have step := divides.2 L hL
  rw [Bool.eq_iff_iff]
  simp only [Lengths.has, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq]
  by_cases fixed : L.step = 0
  · simp only [fixed, Nat.mod_zero]; omega
  · rw [Nat.max_eq_left (by omega)] at step
    rw [Nat.sub_add_comm (by omega), Nat.sub_add_comm (by omega), Nat.add_mod,
      Nat.mod_mod_of_dvd _ step, ← Nat.add_mod]
    omega

/-! ## Letter by letter -/

inductive Verdict | found | none | exception | unsettled
  deriving DecidableEq

/-- For each letter, the sets that it is in; and what is said of such sizes. -/
abbrev Entry := List (List Lengths) × Verdict

def meets : List Nat → List (List Lengths) → Bool
  | [], _ => true
  | n :: values, sets => (sets.headD []).all (·.has n) && meets values sets.tail

/-- The values are from `low` on; and, if `ascending`, each is at least the one before. -/
def From (ascending : Bool) (low : Nat) : List Nat → Prop
  | [] => True
  | n :: values => low ≤ n ∧ From ascending (if ascending then n else 1) values

theorem From.mono {ascending low high values} (h : From ascending high values) (le : low ≤ high) :
    From ascending low values := by
  cases values
  · trivial
  · exact ⟨Nat.le_trans le h.1, h.2⟩

theorem From.pos {ascending low values} (h : From ascending low values) (pos : 1 ≤ low) :
    ∀ n ∈ values, 1 ≤ n := by
  induction values generalizing low with
  | nil => simp
  | cons n values ih =>
    have := h.1
    exact List.forall_mem_cons.2 ⟨by omega, ih h.2 (by split <;> omega)⟩

def agrees (verdicts : List Verdict) : Bool :=
  .unsettled ∈ verdicts || if .exception ∈ verdicts then .none ∈ verdicts else .found ∈ verdicts

def coversAll (ascending : Bool) : (letters low : Nat) → List Entry → Bool
  | 0, _, entries => agrees (entries.map (·.2))
  | letters + 1, low, entries => (samples low (entries.flatMap (·.1.headD []))).all fun n =>
    coversAll ascending letters (if ascending then n else 1) <|
      (entries.filter fun entry => (entry.1.headD []).all (·.has n)).map fun entry =>
        (entry.1.tail, entry.2)

theorem agrees_of_coversAll {ascending low entries} {values : List Nat}
    (h : coversAll ascending values.length low entries) (range : From ascending low values) :
    agrees ((entries.filter (meets values ·.1)).map (·.2)) := by
  induction values generalizing low entries with
  | nil =>
    rwa [show entries.filter (meets [] ·.1) = entries from List.filter_eq_self.2 fun _ _ => rfl]
  | cons n values ih =>
    obtain ⟨m, sample, le, same⟩ := exists_sample (entries.flatMap (·.1.headD [])) range.1
    have := ih (List.all_eq_true.1 h m sample) (range.2.mono (by split <;> omega))
    rw [List.filter_map, List.map_map, List.filter_filter] at this
    refine Eq.trans (congrArg (fun l : List Entry => agrees (l.map (·.2)))
      (List.filter_congr fun entry listed => ?_)) this
    rw [meets, Bool.and_comm]
    refine congrArg _ (Bool.eq_iff_iff.2 ?_)
    simp only [List.all_eq_true]
    exact forall_congr' fun L => forall_congr' fun hL => by
      rw [same L (List.mem_flatMap.2 ⟨entry, listed, hL⟩)]

theorem meets_iff {values sets} :
    meets values sets ↔ ∀ i < values.length, ∀ L ∈ sets.getD i [], L.Has (values.getD i 1) := by
  induction values generalizing sets with
  | nil => simp [meets]
  | cons n values ih =>
    cases sets <;> simp [meets, ih, Nat.forall_lt_succ_left, Lengths.has_iff]

/-! ## Conditions on the sides -/

inductive Side | letter (place : Nat) | number (n : Nat)
  deriving DecidableEq

def Side.value (values : List Nat) : Side → Nat
  | .letter i => values.getD i 1
  | .number n => n

/-- Each of these sides is in its set. -/
abbrev Clause := List (Side × Lengths)

def Clause.Holds (clause : Clause) (values : List Nat) : Prop :=
  ∀ test ∈ clause, test.2.Has (test.1.value values)

/-- Whether the sides that do not depend on the letters are in their sets. -/
def Clause.possible (letters : Nat) (clause : Clause) : Bool :=
  clause.all fun
    | (.letter i, L) => i < letters || L.has 1
    | (.number n, L) => L.has n

def Clause.byLetter (letters : Nat) (clause : Clause) : List (List Lengths) :=
  (List.range letters).map fun i => (clause.filter (·.1 = .letter i)).map (·.2)

theorem Clause.holds_iff {clause : Clause} {values : List Nat} : clause.Holds values ↔
    clause.possible values.length ∧ meets values (clause.byLetter values.length) := by
  have sets {i L} (hi : i < values.length) :
      L ∈ (clause.byLetter values.length).getD i [] ↔ (.letter i, L) ∈ clause := by
    simp [byLetter, hi]
  have absent {i} (hi : ¬ i < values.length) : values.getD i 1 = 1 := by simp [hi]
  simp only [meets_iff, possible, List.all_eq_true]
  constructor
  · refine fun h => ⟨fun (side, L) listed => ?_, fun i hi L hL => h _ ((sets hi).1 hL)⟩
    have := h _ listed
    cases side <;> simp only [Side.value, Bool.or_eq_true, decide_eq_true_eq, Lengths.has_iff] at *
    · exact (Decidable.em _).imp_right fun hi => absent hi ▸ this
    · exact this
  · intro ⟨possible, h⟩ (side, L) listed
    have := possible _ listed
    cases side <;> simp only [Side.value, Bool.or_eq_true, decide_eq_true_eq, Lengths.has_iff] at *
    next i =>
      by_cases hi : i < values.length
      · exact h i hi L ((sets hi).2 listed)
      · exact (absent hi).symm ▸ this.resolve_left hi
    · exact this

theorem fits_of_holds {family : List Side} {sizes values} (same : family.length = sizes.length)
    (h : Clause.Holds (family.zip sizes) values) : Fits sizes (family.map (·.value values)) := by
  induction family generalizing sizes with
  | nil => simpa using same.symm
  | cons side family ih =>
    match sizes, same with
    | L :: sizes, same =>
      have ⟨first, rest⟩ := List.forall_mem_cons.1 h
      exact .cons first (ih (Nat.succ.inj same) rest)

/-! ## Clauses as a reader would write them

For given clauses these unfold to plain formulas, such as `m % 2 = 1 ∧ n % 2 = 1 ∨ m = 4`. So a
theorem can state the formula, and need not mention clauses. -/

def Lengths.Reads : Lengths → Nat → Prop
  | ⟨first, 0⟩, n => n = first
  | ⟨first, 1⟩, n => first ≤ n
  | ⟨first, step⟩, n =>
    if first ≤ step then n % step = first % step else first ≤ n ∧ n % step = first % step

theorem Lengths.reads_iff {L : Lengths} {n} (pos : 1 ≤ n) : L.Reads n ↔ L.Has n := by
  have residue {first step} : Has ⟨first, step⟩ n ↔ first ≤ n ∧ n % step = first % step := by
    refine ⟨by rintro ⟨k, rfl⟩; simp, fun ⟨le, same⟩ => has_iff.1 ?_⟩
    simp [has, le, Nat.sub_mod_eq_zero_of_mod_eq same]
  unfold Reads
  split
  · simp
  · simp [residue, Nat.mod_one]
  rename_i first step _ _ _
  rw [residue]
  split
  next low =>
    refine (and_iff_right_of_imp fun same => Nat.le_of_not_lt fun lt => ?_).symm
    rw [Nat.mod_eq_of_lt (by omega), mod_of_lt_twice (by omega)] at same
    split at same <;> omega
  · rfl

def allOf (values : List Nat) : Clause → Prop
  | [] => True
  | [(side, L)] => L.Reads (side.value values)
  | (side, L) :: clause => L.Reads (side.value values) ∧ allOf values clause

def anyOf (values : List Nat) : List Clause → Prop
  | [] => False
  | [clause] => allOf values clause
  | clause :: clauses => allOf values clause ∨ anyOf values clauses

theorem anyOf_iff {values : List Nat} {clauses : List Clause} (pos : ∀ n ∈ values, 1 ≤ n)
    (lettered : ∀ clause ∈ clauses, ∀ test ∈ clause, test.1 ≠ .number 0) :
    anyOf values clauses ↔ ∃ clause ∈ clauses, clause.Holds values := by
  have reads {side : Side} {L : Lengths} (ne : side ≠ .number 0) :
      L.Reads (side.value values) ↔ L.Has (side.value values) := Lengths.reads_iff <| by
    cases side with
    | number n => exact Nat.pos_of_ne_zero (by simpa [Side.value] using ne)
    | letter i => by_cases hi : i < values.length <;> simp [Side.value, hi, pos]
  have all (clause : Clause) (h : ∀ test ∈ clause, test.1 ≠ .number 0) :
      allOf values clause ↔ clause.Holds values := by
    unfold Clause.Holds
    fun_induction allOf values clause with
    | case1 => simp
    | case2 => simp [reads (h _ List.mem_cons_self)]
    | case3 _ _ _ _ ih =>
      rw [List.forall_mem_cons] at h ⊢
      rw [reads h.1, ih h.2]
  fun_induction anyOf values clauses with
  | case1 => simp
  | case2 => simp [all _ (lettered _ List.mem_cons_self)]
  | case3 _ _ _ ih =>
    rw [List.forall_mem_cons] at lettered
    simp only [all _ lettered.1, ih lettered.2, List.mem_cons, exists_eq_or_imp]

/-! ## The theorem -/

structure Classification where
  family : List Side
  /-- Whether the theorem speaks only of letters in ascending order. -/
  ascending : Bool
  exceptions : List Clause
  unsettled : List Clause

variable {property : List Nat → Prop}

def Classification.verdicts (C : Classification) (facts : List (Fact property)) :
    List (Clause × Verdict) :=
  C.unsettled.map (·, .unsettled) ++ C.exceptions.map (·, .exception) ++
    (facts.filter (C.family.length = ·.sizes.length)).map fun fact =>
      (C.family.zip fact.sizes, if fact.found then .found else .none)

def Classification.check (C : Classification) (letters : Nat) (facts : List (Fact property)) :
    Bool :=
  (C.exceptions ++ C.unsettled).all (·.all (·.1 ≠ .number 0)) &&
    coversAll C.ascending letters 1 (((C.verdicts facts).filter (·.1.possible letters)).map
      fun (clause, verdict) => (clause.byLetter letters, verdict))

/-- Outside the sizes left open, a size has the property exactly when it is no exception. -/
theorem Classification.sound (C : Classification) (facts : List (Fact property)) {letters : Nat}
    (h : C.check letters facts) (values : List Nat) (length : values.length = letters)
    (range : From C.ascending 1 values) (settled : ¬ anyOf values C.unsettled) :
    property (C.family.map (·.value values)) ↔ ¬ anyOf values C.exceptions := by
  subst length
  simp only [check, Bool.and_eq_true, List.all_append, List.all_eq_true, decide_eq_true_eq] at h
  rw [anyOf_iff (range.pos (Nat.le_refl 1)) h.1.2] at settled
  rw [anyOf_iff (range.pos (Nat.le_refl 1)) h.1.1]
  have agreed := agrees_of_coversAll h.2 range
  generalize left : List.map _ _ = verdicts at agreed
  have said (verdict) : verdict ∈ verdicts ↔
      ∃ clause, (clause, verdict) ∈ C.verdicts facts ∧ clause.Holds values := by
    simp only [← left, Clause.holds_iff, List.mem_map, List.mem_filter]
    constructor
    · rintro ⟨_, ⟨⟨⟨clause, _⟩, ⟨listed, possible⟩, rfl⟩, met⟩, rfl⟩
      exact ⟨clause, listed, possible, met⟩
    · exact fun ⟨_, listed, possible, met⟩ => ⟨_, ⟨⟨_, ⟨listed, possible⟩, rfl⟩, met⟩, rfl⟩
  have known (found : Bool) (h : (if found then .found else .none) ∈ verdicts) :
      property (C.family.map (·.value values)) ↔ found := by
    obtain ⟨clause, listed, holds⟩ := (said _).1 h
    obtain ⟨fact, same, rfl, rfl⟩ : ∃ fact : Fact property, C.family.length = fact.sizes.length ∧
        C.family.zip fact.sizes = clause ∧ fact.found = found := by
      cases found <;> simp [Classification.verdicts] at listed <;> grind
    exact fact.proof _ (fits_of_holds same holds)
  have neither (found : Bool) : (if found then Verdict.found else .none) ≠ .unsettled ∧
      (if found then Verdict.found else .none) ≠ .exception := by cases found <;> simp
  have unsettled : .unsettled ∉ verdicts := by
    simpa [said, Classification.verdicts, neither] using settled
  have exception : .exception ∈ verdicts ↔ ∃ clause ∈ C.exceptions, clause.Holds values := by
    simp [said, Classification.verdicts, neither]
  rw [← exception]
  by_cases excepted : .exception ∈ verdicts
  · simpa [excepted] using known false (by simpa [agrees, unsettled, excepted] using agreed)
  · simpa [excepted] using known true (by simpa [agrees, unsettled, excepted] using agreed)

end Hamtour.Sizes
