import Hamtour.Lists
import Hamtour.Steps

/-! # Loops

A *loop* is a cycle that need not have every vertex: a list with no repetition, read round and
round. `walk l i` is where it is after `i` steps.
-/

namespace Hamtour

structure IsLoop (l : List Nat) : Prop where
  once : l.Nodup
  pos : 0 < l.length

def walk (l : List Nat) (i : Nat) : Nat := l[i % l.length]!

/-- How many steps `v` comes after `origin`. -/
def offset (l : List Nat) (origin v : Nat) : Nat :=
  (l.length - l.idxOf origin + l.idxOf v) % l.length

/-- The loop makes this move, one way or the other. -/
def Beside (l : List Nat) (u v : Nat) : Prop := (u, v) ∈ steps .cycle l ∨ (v, u) ∈ steps .cycle l

variable {l : List Nat} {i j u v w origin : Nat}

theorem Beside.mem (h : Beside l u v) : u ∈ l ∧ v ∈ l :=
  h.elim mem_of_mem_steps fun back => (mem_of_mem_steps back).symm

/-- A list of `n` different numbers below `n` has them all. -/
theorem mem_of_length {n} (once : l.Nodup) (below : ∀ v ∈ l, v < n) (long : n ≤ l.length)
    (hv : v < n) : v ∈ l := Decidable.byContradiction fun missing => by
  have := length_le_of_subset (List.nodup_cons.2 ⟨missing, once⟩) (t := List.range n)
    (by simpa using ⟨hv, below⟩)
  simp only [List.length_cons, List.length_range] at this
  omega

theorem walk_of_getElem? (h : l[i]? = some v) : walk l i = v := by
  simp [walk, Nat.mod_eq_of_lt (List.getElem?_eq_some_iff.1 h).1, h]

theorem walk_idxOf (h : v ∈ l) : walk l (l.idxOf v) = v :=
  walk_of_getElem?
    (List.getElem?_eq_some_iff.2 ⟨List.idxOf_lt_length_of_mem h, List.getElem_idxOf _⟩)

theorem walk_add_length : walk l (i + l.length) = walk l i := by simp [walk]

namespace IsLoop

variable (loop : IsLoop l)
include loop

theorem getElem?_mod (i : Nat) : l[i % l.length]? = some (walk l i) := by
  simp [walk, Nat.mod_lt i loop.pos]

theorem walk_mem (i : Nat) : walk l i ∈ l := List.mem_of_getElem? (loop.getElem?_mod i)

theorem walk_eq_iff : walk l i = walk l j ↔ i % l.length = j % l.length := by
  rw [← List.getElem?_inj (Nat.mod_lt i loop.pos) loop.once, loop.getElem?_mod, loop.getElem?_mod,
    Option.some_inj]

theorem walk_add (k : Nat) (h : walk l i = walk l j) : walk l (i + k) = walk l (j + k) := by
  rw [loop.walk_eq_iff] at h ⊢
  rw [Nat.add_mod, h, ← Nat.add_mod]

/-- The loop does not come back in less than a round. -/
theorem walk_inj (h : walk l i = walk l j) (near : i < j + l.length ∧ j < i + l.length) :
    i = j := by
  have same := loop.walk_eq_iff.1 h
  have first := Nat.sub_mod_eq_zero_of_mod_eq same
  have second := Nat.sub_mod_eq_zero_of_mod_eq same.symm
  rw [Nat.mod_eq_of_lt (by omega)] at first second
  omega

theorem step_walk (i : Nat) : (walk l i, walk l (i + 1)) ∈ steps .cycle l :=
  mem_steps_cycle.2 ⟨_, loop.getElem?_mod i, by rw [Nat.mod_add_mod, loop.getElem?_mod]⟩

theorem walk_succ (step : (u, v) ∈ steps .cycle l) (h : walk l i = u) : walk l (i + 1) = v := by
  have ⟨j, hu, hv⟩ := mem_steps_cycle.1 step
  rw [loop.getElem?_mod, Option.some_inj] at hv
  exact hv ▸ loop.walk_add 1 (h.trans (walk_of_getElem? hu).symm)

theorem exists_next (h : u ∈ l) : ∃ v, (u, v) ∈ steps .cycle l :=
  ⟨_, by simpa only [walk_idxOf h] using loop.step_walk (l.idxOf u)⟩

theorem exists_prev (h : v ∈ l) : ∃ u, (u, v) ∈ steps .cycle l := by
  have step := loop.step_walk (l.idxOf v + l.length - 1)
  rw [Nat.sub_add_cancel (by have := loop.pos; omega), walk_add_length, walk_idxOf h] at step
  exact ⟨_, step⟩

theorem next_unique (first : (u, v) ∈ steps .cycle l) (second : (u, w) ∈ steps .cycle l) : v = w :=
  have here := walk_idxOf (mem_of_mem_steps first).1
  (loop.walk_succ first here).symm.trans (loop.walk_succ second here)

theorem prev_unique (first : (u, w) ∈ steps .cycle l) (second : (v, w) ∈ steps .cycle l) :
    u = v := by
  have hu := walk_idxOf (mem_of_mem_steps first).1
  have hv := walk_idxOf (mem_of_mem_steps second).1
  have same := loop.walk_add (l.length - 1)
    ((loop.walk_succ first hu).trans (loop.walk_succ second hv).symm)
  rwa [Nat.add_assoc, Nat.add_assoc, Nat.add_sub_cancel' loop.pos, walk_add_length,
    walk_add_length, hu, hv] at same

theorem offset_lt : offset l origin v < l.length := Nat.mod_lt _ loop.pos

theorem walk_offset (first : origin ∈ l) (second : v ∈ l) :
    walk l (l.idxOf origin + offset l origin v) = v := by
  have := List.idxOf_lt_length_of_mem first
  refine (loop.walk_eq_iff.2 ?_).trans (walk_idxOf second)
  rw [offset, Nat.add_mod_mod, ← Nat.add_assoc, Nat.add_sub_cancel' (by omega), Nat.add_mod_left]

theorem offset_eq {t} (first : walk l i = origin) (second : walk l (i + t) = v) :
    offset l origin v = t % l.length := by
  have member := first ▸ loop.walk_mem i
  have there := loop.walk_add t ((walk_idxOf member).trans first.symm)
  have same : walk l (l.idxOf origin + offset l origin v) =
      walk l (l.idxOf origin + t % l.length) := by
    rw [loop.walk_offset member (second ▸ loop.walk_mem _), ← second, ← there, loop.walk_eq_iff,
      Nat.add_mod_mod]
  have := loop.offset_lt (origin := origin) (v := v)
  have := Nat.mod_lt t loop.pos
  have := loop.walk_inj same (by omega)
  omega

theorem offset_self (h : origin ∈ l) : offset l origin origin = 0 :=
  loop.offset_eq (t := 0) (walk_idxOf h) (walk_idxOf h)

theorem offset_inj (h : origin ∈ l) (hu : u ∈ l) (hv : v ∈ l)
    (same : offset l origin u = offset l origin v) : u = v := by
  rw [← loop.walk_offset h hu, same, loop.walk_offset h hv]

theorem offset_step (h : origin ∈ l) (step : (u, v) ∈ steps .cycle l) :
    offset l origin v = (offset l origin u + 1) % l.length :=
  loop.offset_eq (walk_idxOf h) (loop.walk_succ step (loop.walk_offset h (mem_of_mem_steps step).1))

/-- A step adds one to the offset, unless it returns to the origin. -/
theorem offset_succ (h : origin ∈ l) (step : (u, v) ∈ steps .cycle l) :
    offset l origin u + 1 = if v = origin then l.length else offset l origin v := by
  have next := loop.offset_step h step
  have zero := loop.offset_self h
  obtain inside | last :=
    Nat.lt_or_eq_of_le (Nat.succ_le_of_lt (loop.offset_lt (origin := origin) (v := u)))
  · rw [Nat.mod_eq_of_lt inside] at next
    rw [if_neg (by rintro rfl; omega), next]
  · rw [← Nat.succ_eq_add_one, last, Nat.mod_self] at next
    rw [if_pos (loop.offset_inj h (mem_of_mem_steps step).2 h (next.trans zero.symm))]
    exact last

/-- A loop that meets a set and the rest leaves the set. -/
theorem leaves (S : Nat → Prop) (hu : u ∈ l) (hv : v ∈ l) (inside : S u) (outside : ¬ S v) :
    ∃ a b, (a, b) ∈ steps .cycle l ∧ S a ∧ ¬ S b := by
  rw [← loop.walk_offset hu hv] at outside
  generalize offset l u v = k at outside
  induction k with
  | zero => exact absurd ((walk_idxOf hu).symm ▸ inside) outside
  | succ k ih =>
    by_cases h : S (walk l (l.idxOf u + k))
    · exact ⟨_, _, loop.step_walk _, h, outside⟩
    · exact ih h

/-- A loop that takes an edge both ways has no other vertex. -/
theorem of_both_ways (there : (u, v) ∈ steps .cycle l) (back : (v, u) ∈ steps .cycle l) :
    ∀ w ∈ l, w ∈ [u, v] := fun w hw => Decidable.byContradiction fun other => by
  have ⟨a, b, step, inside, outside⟩ :=
    loop.leaves (· ∈ [u, v]) (mem_of_mem_steps there).1 hw (by simp) other
  obtain rfl | rfl : a = u ∨ a = v := by simpa using inside
  · simp [loop.next_unique step there] at outside
  · simp [loop.next_unique step back] at outside

/-- In a loop of three or more, each vertex has two moves. -/
theorem two_moves (three : 3 ≤ l.length) (h : v ∈ l) :
    ∃ a b, a ≠ b ∧ Beside l v a ∧ Beside l v b := by
  have ⟨a, there⟩ := loop.exists_next h
  have ⟨b, back⟩ := loop.exists_prev h
  refine ⟨a, b, fun same => ?_, .inl there, .inr back⟩
  have := length_le_of_subset loop.once (loop.of_both_ways there (same ▸ back))
  exact absurd (Nat.le_trans three this) (by simp)

/-- No vertex has three moves. -/
theorem at_most_two {a b c} (ha : Beside l v a) (hb : Beside l v b) (hc : Beside l v c) :
    a = b ∨ a = c ∨ b = c := by
  have next {a b} := loop.next_unique (u := v) (v := a) (w := b)
  have prev {a b} := loop.prev_unique (u := a) (v := b) (w := v)
  unfold Beside at ha hb hc
  grind

end IsLoop

/-- A loop leaves a set as often as it enters it. -/
theorem leaves_eq_enters (l : List Nat) (S : Nat → Bool) :
    (steps .cycle l).countP (fun step => S step.1 && !S step.2) =
      (steps .cycle l).countP fun step => !S step.1 && S step.2 := by
  have turned : (l.drop 1 ++ l.take 1).Perm l := by
    simpa only [List.take_append_drop] using List.perm_append_comm (l₁ := l.drop 1) (l₂ := l.take 1)
  have same : ((steps .cycle l).map (·.2)).countP S = ((steps .cycle l).map (·.1)).countP S := by
    rw [steps, List.map_fst_zip (Nat.le_of_eq turned.length_eq.symm),
      List.map_snd_zip (Nat.le_of_eq turned.length_eq), turned.countP_eq]
  have balance (pairs : List (Nat × Nat)) :
      pairs.countP (fun step => S step.1 && !S step.2) + (pairs.map (·.2)).countP S =
        pairs.countP (fun step => !S step.1 && S step.2) + (pairs.map (·.1)).countP S := by
    induction pairs with
    | nil => rfl
    | cons step _ ih =>
      simp only [List.countP_cons, List.map_cons]
      cases S step.1 <;> cases S step.2 <;> simp [-List.countP_map] <;> omega
  have := balance (steps .cycle l)
  omega

end Hamtour
