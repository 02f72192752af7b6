import Hamtour.Tables.Sweep

/-! # The frontier, and looking ahead

The *frontier* is the vertices that have both an earlier edge and a later one. Only these need a
digit in a pattern, which so stays a machine word.

A pass from the last edge to the first finds the *covers*: the patterns of degrees that the later
edges can give. It ignores how paths connect, so it is far smaller than the sweep, which then makes
no row whose need is not a cover. That takes in the colours, the corners and the forced moves.

A cycle skips only so many of the edges at a vertex: these are its `spare` ones. A cover that has
already skipped more is dropped.
-/

namespace Hamtour.Tables

/-- A set of numbers that may hold some by mistake: 0 marks a remainder that occurs. With no byte it
holds everything. -/
abbrev Sieve := ByteArray

def Sieve.has (sieve : Sieve) (number : Nat) : Bool := sieve.get! (number % sieve.size) = 0

def Sieve.insert (sieve : Sieve) (number : Nat) : Sieve := sieve.set! (number % sieve.size) 0

def Sieve.of (numbers : List Nat) : Sieve :=
  numbers.foldl insert ⟨.replicate (8 * numbers.length + 7) 1⟩

theorem Sieve.has_insert {sieve : Sieve} {m number} (h : sieve.has m ∨ m = number) :
    (sieve.insert number).has m := by
  obtain ⟨bytes⟩ := sieve
  have : (default : UInt8) = 0 := rfl
  simp only [has, insert, ByteArray.get!, ByteArray.set!, ByteArray.size] at h ⊢
  grind

theorem Sieve.has_of {numbers : List Nat} {m} (mem : m ∈ numbers) : (of numbers).has m := by
  suffices ∀ sieve : Sieve, sieve.has m ∨ m ∈ numbers → (numbers.foldl insert sieve).has m from
    this _ (.inr mem)
  clear mem
  induction numbers with
  | nil => simp
  | cons number numbers ih =>
    intro sieve h
    rw [List.mem_cons, ← or_assoc] at h
    exact ih _ (h.imp_left has_insert)

/-- Merges two sorted lists. -/
def union : List Nat → List Nat → List Nat → List Nat
  | [], rest, done | rest, [], done => done.reverseAux rest
  | x :: xs, y :: ys, done =>
    if x < y then union xs (y :: ys) (x :: done)
    else if x = y then union xs ys (x :: done)
    else union (x :: xs) ys (y :: done)

theorem mem_union {xs ys done m} : m ∈ union xs ys done ↔ m ∈ xs ∨ m ∈ ys ∨ m ∈ done := by
  fun_induction union xs ys done <;> simp_all [List.reverseAux_eq] <;> grind

variable (required : Edge → Bool) (spare : Nat → Nat) (looksAhead : Bool)

/-- The sets of these edges that have the required ones. -/
def choices : List Edge → List (List Edge)
  | [] => [[]]
  | e :: later => (choices later).map (e :: ·) ++ if required e then [] else choices later

/-- The frontier after the edge `e`. The vertices that stay keep their order. -/
def advance (frontier : List Nat) (e : Edge) (later : List Edge) : List Nat :=
  (frontier ++ [e.1, e.2].filter (· ∉ frontier)).filter
    fun v => v ≠ e.1 ∧ v ≠ e.2 ∨ degree later v ≠ 0

/-- From the needs before `e` to those after it, if it is taken so many `times`, 0 or 1. A vertex
that is new to the frontier needs 2, and none may need more than the later edges can give. -/
def forwards (frontier : List Nat) (e : Edge) (later : List Edge) (times : Nat) : Rewrite :=
  .of frontier (advance frontier e later) e (plus := fun v => if v ∈ frontier then 0 else 2)
    (low := fun _ => times) (high := fun v => degree later v + times)
    (minus := (times * incidence e ·))

/-- From the covers after `e` to those before it. -/
def backwards (frontier : List Nat) (e : Edge) (later : List Edge) (times : Nat) : Rewrite :=
  .of (advance frontier e later) frontier e (plus := (times * incidence e ·))
    (low := fun v => degree (e :: later) v - spare v) (high := fun _ => 2) (minus := fun _ => 0)

/-- Whether these edges bring no new vertex to the frontier. -/
def areWithin (frontier : List Nat) (edges : List Edge) : Bool :=
  edges.all fun e => e.1 ∈ frontier ∧ e.2 ∈ frontier

def layerOf (frontier : List Nat) (e : Edge) (later : List Edge) (sieve : Sieve) : Layer :=
  let next := advance frontier e later
  let skip := forwards frontier e later 0
  let take := forwards frontier e later 1
  let isRequired := required e
  let isWithin := areWithin next later
  { skip need := if isRequired then none else (skip.apply need).filter sieve.has
    take need := (take.apply need).filter sieve.has
    join old new := .of (onesOf frontier old) (onesOf next new) e.1 e.2 (new = 0 && isWithin) }

/-- The layers of these edges, and their covers. -/
def prepare (frontier : List Nat) : List Edge → List Layer × List Nat
  | [] => ([], if looksAhead then [0] else [])
  | e :: later =>
    let (layers, covers) := prepare (advance frontier e later) later
    let layer := layerOf required frontier e later (if looksAhead then .of covers else .empty)
    let taking := covers.filterMap (backwards spare frontier e later 1).apply
    let skipping :=
      if required e then [] else covers.filterMap (backwards spare frontier e later 0).apply
    (layer :: layers, union taking skipping [])

variable {required spare looksAhead} {frontier : List Nat} {edges F : List Edge} {a b : Nat}

theorem mem_advance {v} : v ∈ advance frontier (a, b) edges ↔
    if v = a ∨ v = b then degree edges v ≠ 0 else v ∈ frontier := by
  simp only [advance, List.mem_filter, List.mem_append]
  grind

theorem mem_choices_cons {e} : F ∈ choices required (e :: edges) ↔
    (∃ rest ∈ choices required edges, e :: rest = F) ∨
      required e = false ∧ F ∈ choices required edges := by
  cases h : required e <;> simp [choices, h]

theorem sublist_of_mem_choices (mem : F ∈ choices required edges) : F.Sublist edges := by
  induction edges generalizing F with
  | nil => simpa [choices] using mem
  | cons e edges ih =>
    rcases mem_choices_cons.1 mem with ⟨rest, later, rfl⟩ | ⟨_, mem⟩
    · exact (ih later).cons_cons e
    · exact (ih mem).cons e

theorem degree_le_of_sublist (h : F.Sublist edges) (v) : degree F v ≤ degree edges v := by
  induction h <;> (try simp only [degree_cons]) <;> omega

theorem backwards_apply {times} (subset : F.Sublist edges) {G : List Edge}
    (degrees : ∀ v, degree G v = times * incidence (a, b) v + degree F v)
    (most : ∀ v, degree G v ≤ 2)
    (least : ∀ v, degree ((a, b) :: edges) v ≤ degree G v + spare v) :
    (backwards spare frontier (a, b) edges times).apply
      (pattern (advance frontier (a, b) edges) (degree F)) =
        some (pattern frontier (degree G)) := by
  rw [backwards, Rewrite.apply_of (h := degree G)
    (fun v => Nat.le_trans (degrees v ▸ Nat.le_add_left ..) (most v)) fun v mem => ?_]
  · simp [most, least]
  · have := degree_le_of_sublist subset v
    simp only [degrees, mem_advance]
    clear degrees most least; grind

theorem mem_covers (mem : F ∈ choices required edges) (most : ∀ v, degree F v ≤ 2)
    (least : ∀ v, degree edges v ≤ degree F v + spare v) :
    pattern frontier (degree F) ∈ (prepare required spare true frontier edges).2 := by
  induction edges generalizing F frontier with
  | nil => simp_all [choices, prepare, pattern_eq_zero]
  | cons e edges ih =>
    simp only [prepare, mem_union]
    rcases mem_choices_cons.1 mem with ⟨rest, later, rfl⟩ | ⟨optional, later⟩
    · refine .inl (List.mem_filterMap.2 ⟨_, ih later (fun v => ?_) (fun v => ?_),
        backwards_apply (sublist_of_mem_choices later) (by simp [degree_cons]) most least⟩)
      · have := most v; simp only [degree_cons] at this; omega
      · have := least v; simp only [degree_cons] at this; omega
    · simp only [optional, Bool.false_eq_true, if_false]
      refine .inr (.inl (List.mem_filterMap.2 ⟨_, ih later most fun v => ?_,
        backwards_apply (sublist_of_mem_choices later) (by simp) most least⟩))
      have := least v; simp only [degree_cons] at this; omega

end Hamtour.Tables
