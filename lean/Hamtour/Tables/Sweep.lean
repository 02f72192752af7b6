import Hamtour.Tables.Ways

/-! # The sweep

Each edge in turn is skipped or taken. `completions` counts the ways to go on, by trying both. The
sweep gets the same number quickly: it keeps a *table* of the paths so far, in which equal ones are
merged. The sum over the table, of the ways so far times the completions, never changes.

A table is sorted by pattern, and an edge keeps that order. So the next table is a merge of two
sorted lists. Here too only speed rests on the order.
-/

namespace Hamtour.Tables

/-- What an edge does to a pattern, if it can be skipped or taken, and what it does to the keys. -/
structure Layer where
  skip : Nat → Option Nat
  take : Nat → Option Nat
  join : (old new : Nat) → Join

def Layer.skipping (L : Layer) (rest : (need key : Nat) → Int) (need key : Nat) : Int :=
  match L.skip need with
  | some new => rest new key
  | none => 0

def Layer.taking (L : Layer) (rest : (need key : Nat) → Int) (need key : Nat) : Int :=
  match L.take need with
  | some new => (L.join need new).before (rest new) key
  | none => 0

def completions : List Layer → (need key : Nat) → Int
  | [], need, _ => if need = 0 then 1 else 0
  | L :: layers, need, key =>
    L.taking (completions layers) need key + L.skipping (completions layers) need key

/-- The rows of a table that have one pattern. -/
structure Group where
  need : Nat
  ways : Ways

def Group.value (layers : List Layer) (g : Group) : Int := g.ways.value (completions layers g.need)

/-- Puts before `done` a group of these `ways`, with those of `g` once it has taken the edge. -/
def Layer.add (L : Layer) (g : Group) (need : Nat) (ways : Ways) (done : List Group) : List Group :=
  let ways := ways.absorb (L.join g.need need) g.ways
  if ways.keys.size = 0 then done else ⟨need, ways⟩ :: done

/-- Merges the groups that skip the edge with those that take it, which come with their new
patterns. Each old group is freed as soon as it has been passed. -/
def Layer.merge (L : Layer) : List Group → List (Nat × Group) → List Group → List Group
  | skipping, [], done => done.reverseAux skipping
  | [], (need, g) :: taking, done => L.merge [] taking (L.add g need {} done)
  | s :: skipping, (need, g) :: taking, done =>
    if s.need < need then L.merge skipping ((need, g) :: taking) (s :: done)
    else if s.need = need then L.merge skipping taking (L.add g s.need s.ways done)
    else L.merge (s :: skipping) taking (L.add g need {} done)

def Layer.next (L : Layer) (table : List Group) : List Group :=
  L.merge (table.filterMap fun g => (L.skip g.need).map (⟨·, g.ways⟩))
    (table.filterMap fun g => (L.take g.need).map (·, g)) []

variable (L : Layer) (layers : List Layer)

def Layer.valueTaking (need : Nat) (g : Group) : Int :=
  g.ways.value ((L.join g.need need).before (completions layers need))

theorem Layer.value_add (g need ways done) : sumOver (L.add g need ways done) (Group.value layers) =
    ways.value (completions layers need) + L.valueTaking layers need g +
      sumOver done (Group.value layers) := by
  rw [valueTaking, ← Ways.value_absorb, add]
  split
  next empty => simp [Ways.value_of_empty empty]
  · rfl

theorem Layer.value_merge (skipping taking done) :
    sumOver (L.merge skipping taking done) (Group.value layers) =
      sumOver skipping (Group.value layers) + sumOver done (Group.value layers) +
        sumOver taking fun (need, g) => L.valueTaking layers need g := by
  have own (g : Group) : g.ways.value (completions layers g.need) = g.value layers := rfl
  fun_induction merge L skipping taking done
  · simp [List.reverseAux_eq, sumOver_perm (List.reverse_perm _), Int.add_comm]
  all_goals simp only [*, sumOver_cons, value_add, Ways.value_of_empty (ways := {}) rfl]; omega

theorem Layer.value_next (table : List Group) :
    sumOver (L.next table) (Group.value layers) = sumOver table (Group.value (L :: layers)) := by
  simp only [next, value_merge, sumOver_filterMap, sumOver_nil, Int.add_zero, ← sumOver_add]
  refine sumOver_congr fun g _ => ?_
  cases takes : L.take g.need <;> cases skips : L.skip g.need <;>
    simp [Group.value, valueTaking, Ways.value, weighted, completions, taking, skipping,
      takes, skips,
      Int.mul_add, sumOver_add, Int.add_comm]

def sweep : List Layer → List Group → Int
  | [], table => sumOver table (Group.value [])
  | L :: layers, table => sweep layers (L.next table)

theorem sweep_eq (table : List Group) :
    sweep layers table = sumOver table (Group.value layers) := by
  induction layers generalizing table with
  | nil => rfl
  | cons L layers ih => rw [sweep, ih, L.value_next]

end Hamtour.Tables
