import Hamtour.Clauses.Setting

/-! # Premises about the steps between clues

Between the first known step and the last, a vertex can stand at a step only if a walk leads there
from the known step before, and on to the known step after, without meeting another clue. Those are
the step's *places*. Each step has one of its places, each vertex has one step at most, and arcs
join successive steps.
-/

namespace Hamtour

/-- For each of so many steps, the vertices that a walk can reach from the last known one. -/
def reachable (size : Nat) (near : Nat → List Nat) (known : Nat → Option Nat) (taken : List Nat) :
    Nat → Array (Std.HashSet Nat)
  | 0 => #[]
  | t + 1 =>
    let earlier := reachable size near known taken t
    let here := match known t with
      | some v => [v]
      | none =>
        if t = 0 then List.range size
        else (earlier[t - 1]!.toList.flatMap near).filter (· ∉ taken)
    earlier.push (.ofList here)

theorem mem_reachable {size near known taken} (w : Nat → Nat) (span : Nat) (below : w 0 < size)
    (given : ∀ t < span, ∀ v, known t = some v → w t = v)
    (free : ∀ t < span, known t = none → w t ∉ taken)
    (moves : ∀ t, t + 1 < span → w (t + 1) ∈ near (w t)) :
    (reachable size near known taken span).size = span ∧
      ∀ t < span, w t ∈ (reachable size near known taken span)[t]! := by
  induction span with
  | zero => exact ⟨rfl, nofun⟩
  | succ span ih =>
    have ⟨length, earlier⟩ := ih (fun t _ => given t (by omega)) (fun t _ => free t (by omega))
      fun t _ => moves t (by omega)
    simp only [reachable]
    generalize reachable size near known taken span = sets at *
    refine ⟨by simp [length], fun t ht => ?_⟩
    rw [getElem!_pos _ t (by simpa [length]), Array.getElem_push]
    split
    next old => exact getElem!_pos sets t old ▸ earlier t (length ▸ old)
    obtain rfl : t = span := by omega
    rw [Std.HashSet.mem_ofList, List.contains_iff_mem]
    cases found : known t with
    | some v => simp [given t ht v found]
    | none => cases t with
      | zero => simpa
      | succ t => simpa using ⟨⟨_, earlier t t.lt_succ_self, moves t ht⟩, free _ ht found⟩

namespace Setting

variable (S : Setting) {l : List Nat} {first : Nat} {places : Array (List Nat)}

/-- The places of `span` steps from the `first`. `clues` pairs steps with vertices. -/
def placesOf (clues : List (Nat × Nat)) (first span : Nat) : Array (List Nat) :=
  let known t := clues.lookup (first + t)
  let taken := (List.range span).filterMap known
  let forwards := reachable S.size S.out known taken span
  let backwards := reachable S.size S.into (fun t => known (span - 1 - t)) taken span
  .ofFn (n := span) fun t =>
    (List.range S.size).filter fun v => v ∈ forwards[t.val]! ∧ v ∈ backwards[span - 1 - t.val]!

structure ArePlaces (l : List Nat) (first : Nat) (places : Array (List Nat)) : Prop where
  short : places.size ≤ l.length
  mem : ∀ t < places.size, atStep l (first + t) ∈ places[t]! ∧ places[t]!.Nodup

def stepRule (first : Nat) (places : Array (List Nat)) (t : Nat) : List (Group Var) :=
  provided (t < places.size) fun _ =>
    exactlyOne (places[t]!.map (.step · (first + t))) ++ provided (0 < t) fun _ =>
      let now v := Var.step v (first + t)
      let before u := Var.step u (first + (t - 1))
      plain <| (places[t]!.flatMap fun v =>
        let tails := (S.into v).filter (· ∈ places[t - 1]!)
        (no (now v) :: tails.map (yes <| before ·)) ::
          tails.map fun u => [no (before u), no (now v), yes (.arc u v)]) ++
        places[t - 1]!.map fun u =>
          no (before u) :: ((S.out u).filter (· ∈ places[t]!)).map (yes <| now ·)

def placeRule (first : Nat) (places : Array (List Nat)) (v : Nat) : List (Group Var) :=
  let names := ((List.range places.size).filter (v ∈ places[·]!)).map fun t =>
    Var.step v (first + t)
  provided (places.size = S.size ∧ v < S.size) (fun _ => plain [names.map yes]) ++ atMostOne names

variable {S} (h : S.Allows l)
include h

theorem Allows.step_atStep (first t : Nat) :
    (atStep l (first + t), atStep l (first + (t + 1))) ∈ steps .cycle l := h.step_walk _

theorem Allows.arePlaces {clues span} (given : ∀ a ∈ clues, atStep l a.1 = a.2)
    (short : span ≤ l.length) : ArePlaces l first (S.placesOf clues first span) := by
  have known (t v) (found : clues.lookup (first + t) = some v) : atStep l (first + t) = v := by
    obtain ⟨_, _, rfl, _⟩ := List.lookup_eq_some_iff.1 found
    exact given (first + t, v) (by simp)
  have free (t) (ht : t < span) (unknown : clues.lookup (first + t) = none) :
      atStep l (first + t) ∉ (List.range span).filterMap fun t => clues.lookup (first + t) := by
    intro taken
    have ⟨s, hs, found⟩ := List.mem_filterMap.1 taken
    have := List.mem_range.1 hs
    obtain rfl : s = t := by have := h.walk_inj (known s _ found) (by omega); omega
    rw [unknown] at found; contradiction
  have below (s) : atStep l s < S.size := h.below _ (h.walk_mem _)
  have forwards := (mem_reachable (near := S.out) (fun t => atStep l (first + t)) span (below _)
    (fun t _ => known t) free fun t _ => (h.legal (h.step_atStep first t)).1).2
  have backwards := (mem_reachable (near := S.into) (fun t => atStep l (first + (span - 1 - t)))
    span (below _) (fun t _ => known _) (fun t _ => free _ (by omega)) fun t _ => by
      rw [show span - 1 - t = span - 1 - (t + 1) + 1 by omega]
      exact (h.legal (h.step_atStep first _)).2).2
  refine ⟨by simpa [placesOf], fun t ht => ?_⟩
  rw [getElem!_pos _ t ht]
  simp only [placesOf, Array.size_ofFn, Array.getElem_ofFn] at ht ⊢
  have back := backwards (span - 1 - t) (by omega)
  rw [show span - 1 - (span - 1 - t) = t by omega] at back
  exact ⟨List.mem_filter.2 ⟨List.mem_range.2 (below _), decide_eq_true ⟨forwards t ht, back⟩⟩,
    List.nodup_range.filter _⟩

theorem Allows.stepRule (given : ArePlaces l first places) {t} :
    Obeyed l (S.stepRule first places t) := .provided fun ht => by
  have ⟨here, once⟩ := given.mem t ht
  refine .append (.exactlyOne once _ here fun _ => .rfl) (.provided fun pos => .plain ?_)
  have earlier := (given.mem (t - 1) (by omega)).1
  have step := h.step_atStep first (t - 1)
  rw [Nat.sub_add_cancel pos] at step
  have legal := h.legal step
  refine satisfies_append.2 ⟨satisfies_flatMap.2 fun v _ =>
    satisfies_cons.2 ⟨?_, satisfies_map.2 fun u _ => ?_⟩,
    satisfies_map.2 fun u _ => ?_⟩
  · by_cases now : atStep l (first + t) = v
    · subst now; simp [earlier, legal]
    · simp [now]
  · suffices atStep l (first + (t - 1)) = u → atStep l (first + t) = v → (u, v) ∈ steps .cycle l by
      simpa [← Decidable.imp_iff_not_or]
    rintro rfl rfl; exact step
  · by_cases before : atStep l (first + (t - 1)) = u
    · subst before; simp [here, legal]
    · simp [before]

theorem Allows.placeRule (given : ArePlaces l first places) {v} :
    Obeyed l (S.placeRule first places v) := by
  have short := given.short
  refine .append (.provided fun ⟨all, hv⟩ => .plain ?_)
    (.unique (List.nodup_range.filter _) fun s hs t ht here there => ?_)
  · have origin : atStep l first ∈ l := h.walk_mem _
    have found : atStep l (first + offset l (atStep l first) v) = v := by
      rw [atStep, ← Nat.add_assoc]
      exact (h.walk_add _ (walk_idxOf origin).symm).trans
        (h.walk_offset origin (h.mem (by omega) hv))
    have small := all ▸ Nat.lt_of_lt_of_le
      (h.offset_lt (origin := atStep l first) (v := v)) h.length_le
    generalize offset l _ v = t at found small
    rw [List.map_map]
    exact List.forall_mem_singleton.2 (someHolds_map.2 ⟨t,
      List.mem_filter.2 ⟨List.mem_range.2 small, decide_eq_true (found ▸ (given.mem t small).1)⟩,
      holds_yes.2 found⟩)
  · have := List.mem_range.1 (List.mem_filter.1 hs).1
    have := List.mem_range.1 (List.mem_filter.1 ht).1
    have := h.walk_inj (Eq.trans here (Eq.symm there)) (by omega)
    omega

end Setting

end Hamtour
