import Hamtour.Bounds.Sums
import Hamtour.Sizes.Colours

/-! # What the moves of a tour must weigh

Give each cell a weight and a part. *Charge* each move the weights of its two cells, and a toll if
they are in different parts. A closed tour is charged twice the total weight, and a toll for each
part, if there are two or more. A path is spared the weights of its ends, and one toll. No tour is
charged more than all moves of positive charge together.
-/

namespace Hamtour.Sizes

variable {V α : Type} {kind : Kind} {t : List V}

/-! ## No move is made twice -/

theorem not_back (once : t.Nodup) (long : kind = .cycle → 3 ≤ t.length) {u v}
    (forth : (u, v) ∈ steps kind t) : (v, u) ∉ steps kind t := fun back => by
  have index {i j w} (hi : t[i]? = some w) (hj : t[j]? = some w) : i = j ∧ i < t.length :=
    have lt := (List.getElem?_eq_some_iff.1 hi).1
    ⟨(List.getElem?_inj lt once).1 (hi.trans hj.symm), lt⟩
  cases kind
  · obtain ⟨i, hu, hv⟩ := mem_steps_cycle.1 forth
    obtain ⟨j, hv', hu'⟩ := mem_steps_cycle.1 back
    have ⟨one, _⟩ := index hu hu'
    have ⟨two, _⟩ := index hv' hv
    have := long rfl
    rw [mod_of_lt_twice (by omega)] at one two
    split at one <;> split at two <;> omega
  · obtain ⟨i, hu, hv⟩ := mem_steps_path.1 forth
    obtain ⟨j, hv', hu'⟩ := mem_steps_path.1 back
    have := index hu hu'; have := index hv' hv
    omega

/-- If a list has each step one way round or the other, the steps gain no more than the list. -/
theorem sumOver_steps_le (once : t.Nodup) (long : kind = .cycle → 3 ≤ t.length)
    {moves : List (V × V)}
    {gain : V × V → Int} (pos : ∀ move, 0 ≤ gain move) (symm : ∀ move, gain move.swap = gain move)
    (listed : ∀ step ∈ steps kind t, step ∈ moves ∨ step.swap ∈ moves) :
    sumOver (steps kind t) gain ≤ sumOver moves gain := by
  classical
  let orient (step : V × V) := if step ∈ moves then step else step.swap
  rw [sumOver_congr (g := fun step => gain (orient step)) fun _ _ => by
    unfold orient; split <;> simp only [symm], ← sumOver_map]
  refine sumOver_le_of_subset (List.pairwise_map.2 ((nodup_steps once).imp_of_mem ?_))
    (List.forall_mem_map.2 fun step made => ?_) pos
  · rintro ⟨u, v⟩ ⟨x, y⟩ one two ne
    have := not_back once long one
    unfold orient
    split <;> split <;> grind [Prod.swap]
  · unfold orient
    split
    · assumption
    · exact (listed step made).resolve_left ‹_›

/-! ## A tour enters every part -/

variable (weight : V → Int) (part : V → Nat) (toll : Nat)

/-- The part that each crossing step enters. -/
def entered (moves : List (V × V)) : List Nat :=
  (moves.filter fun move => part move.1 ≠ part move.2).map (part ·.2)

theorem entered_of_path {a v : V} (h : v ∈ a :: t) :
    part v ∈ part a :: entered part (steps .path (a :: t)) := by
  induction t generalizing a with
  | nil => simp_all
  | cons b t ih =>
    rcases List.mem_cons.1 h with rfl | later
    · exact List.mem_cons_self
    · have := ih later
      unfold entered at *
      by_cases same : part a = part b
      · rwa [steps_path_cons_cons, List.filter_cons_of_neg (by simpa), same]
      · rw [steps_path_cons_cons, List.filter_cons_of_pos (by simpa)]
        exact List.mem_cons_of_mem _ this

/-- Start the cycle in another part. -/
theorem entered_of_cycle {a v : V} (ha : a ∈ t) (hv : v ∈ t) (ne : part v ≠ part a) :
    part v ∈ entered part (steps .cycle t) := by
  obtain ⟨before, after, rfl⟩ := List.append_of_mem ha
  refine (((steps_rotate (a :: after) before).filter _).map _).mem_iff.1 ?_
  rw [List.cons_append, steps_cycle_cons]
  exact (List.mem_cons.1
    (entered_of_path part (t := after ++ before ++ [a]) (by grind))).resolve_left ne

/-- The least number of steps between parts. -/
def crossings (kind : Kind) (parts : Nat) : Nat :=
  if kind = .path ∨ parts ≤ 1 then parts - 1 else parts

theorem crossings_le {parts : List Nat} (once : parts.Nodup)
    (met : ∀ p ∈ parts, ∃ v ∈ t, part v = p) :
    crossings kind parts.length ≤ (entered part (steps kind t)).length := by
  match kind, parts, t with
  | _, [], _ | _, [_], _ => simp [crossings]
  | _, p :: _, [] => simpa using met p List.mem_cons_self
  | .path, parts, a :: t =>
    have := length_le_of_subset once fun p hp =>
      have ⟨_, hv, same⟩ := met p hp
      same ▸ entered_of_path part hv
    simpa [crossings] using this
  | .cycle, p :: q :: parts, t =>
    obtain ⟨a, ha, rfl⟩ := met p (by simp)
    obtain ⟨b, hb, rfl⟩ := met q (by simp)
    refine Nat.le_trans (by simp [crossings]) (length_le_of_subset once fun r hr => ?_)
    obtain ⟨v, hv, rfl⟩ := met r hr
    by_cases same : part v = part a
    · exact entered_of_cycle part hb hv (same ▸ List.rel_of_pairwise_cons once List.mem_cons_self)
    · exact entered_of_cycle part ha hv same

/-! ## The charge of a tour -/

def charge (move : V × V) : Int :=
  weight move.1 + weight move.2 + if part move.1 = part move.2 then 0 else toll

theorem sumOver_charge (moves : List (V × V)) : sumOver moves (charge weight part toll) =
    sumOver (moves.map (·.1)) weight + sumOver (moves.map (·.2)) weight +
      (toll * (entered part moves).length : Nat) := by
  induction moves with
  | nil => rfl
  | cons move moves ih =>
    by_cases same : part move.1 = part move.2 <;>
      simp [ih, entered, charge, same, Int.mul_add] <;> omega

theorem le_total_charge {parts : List Nat} {heaviest : Int} (ne : t ≠ []) (once : parts.Nodup)
    (met : ∀ p ∈ parts, ∃ v ∈ t, part v = p) (light : ∀ v ∈ t, weight v ≤ heaviest) :
    2 * sumOver t weight + (toll * crossings kind parts.length : Nat) ≤
      sumOver (steps kind t) (charge weight part toll) +
        if kind = .path then 2 * heaviest else 0 := by
  have := Nat.mul_le_mul_left toll (crossings_le (kind := kind) part once met)
  rw [sumOver_charge]
  cases kind
  · rw [map_fst_steps, sumOver_perm (map_snd_steps t), if_neg nofun]; omega
  · have last := congrArg (sumOver · weight) (List.dropLast_concat_getLast ne)
    have := light _ (List.getLast_mem ne)
    obtain ⟨a, t, rfl⟩ := List.exists_cons_of_ne_nil ne
    have := light a List.mem_cons_self
    rw [map_fst_steps_path, show (steps .path (a :: t)).map (·.2) = t by
      simp [steps, List.map_snd_zip], if_pos rfl]
    simp only [sumOver_append, sumOver_cons, sumOver_nil] at *
    omega

end Hamtour.Sizes
