import Hamtour.Rules.Colours
import Hamtour.Symmetric

/-! # A symmetry that no tour can have

A symmetry that keeps a cycle acts on it as a rotation or a reflection of a polygon. A reflection
has order 2, and its axis meets the polygon twice: in a vertex that is fixed, or in a move whose
ends are swapped. A rotation of order `d` fixes no vertex, and moves each on by an odd multiple of
`n / d` steps, which must agree with the colours.
-/

namespace Hamtour

namespace IsLoop

variable {l : List Nat} {image : Nat → Nat} {k : Nat} (loop : IsLoop l)
include loop

theorem beside_walk {i v} (h : Beside l (walk l i) v) :
    v = walk l (i + 1) ∨ v = walk l (i + (l.length - 1)) := by
  refine Or.imp (loop.next_unique · (loop.step_walk i)) (loop.prev_unique · ?_) h
  have step := loop.step_walk (i + (l.length - 1))
  rwa [Nat.add_assoc, Nat.sub_add_cancel loop.pos, walk_add_length] at step

/-- The image of the loop goes round it, forwards or backwards, since it cannot turn back. -/
theorem goes_round (three : 3 ≤ l.length) (keeps : KeepsLoop image l)
    (inj : ∀ u ∈ l, ∀ v ∈ l, image u = image v → u = v) :
    ∃ k < l.length, ∃ d, (d = 1 ∨ d = l.length - 1) ∧
      ∀ i, image (walk l i) = walk l (k + i * d) := by
  have move (i) := keeps _ _ (.inl (loop.step_walk i))
  have member := (move 0).mem.1
  have zero := (walk_idxOf member).symm
  refine ⟨_, List.idxOf_lt_length_of_mem member, ?_⟩
  generalize l.idxOf _ = k at zero
  have ⟨d, sense, one⟩ : ∃ d, (d = 1 ∨ d = l.length - 1) ∧ image (walk l 1) = walk l (k + d) :=
    (loop.beside_walk (zero ▸ move 0)).elim (⟨_, .inl rfl, ·⟩) (⟨_, .inr rfl, ·⟩)
  suffices ∀ i, image (walk l i) = walk l (k + i * d) ∧
      image (walk l (i + 1)) = walk l (k + i * d + d) from ⟨d, sense, fun i => (this i).1⟩
  intro i
  induction i with
  | zero => simpa using ⟨zero, one⟩
  | succ i ih =>
    rw [Nat.succ_mul, ← Nat.add_assoc]
    refine ⟨ih.2, ?_⟩
    have onwards : image (walk l (i + 1 + 1)) ≠ walk l (k + i * d + l.length) := fun back => by
      rw [walk_add_length, ← ih.1] at back
      have := loop.walk_inj (inj _ (loop.walk_mem _) _ (loop.walk_mem _) back) (by omega)
      omega
    obtain next | next := loop.beside_walk (ih.2 ▸ move (i + 1)) <;> obtain sense | sense := sense
    · exact next.trans (congrArg _ (by omega))
    · exact absurd (next.trans (congrArg _ (by omega))) onwards
    · exact absurd (next.trans (congrArg _ (by omega))) onwards
    · exact next.trans (congrArg _ (by omega))

theorem reflects (h : ∀ i, image (walk l i) = walk l (k + i * (l.length - 1))) {i j}
    (opposite : i + j = k ∨ i + j = k + l.length) : image (walk l i) = walk l j := by
  have rounds : i * (l.length - 1) + i = i * l.length := by
    rw [← Nat.mul_succ, Nat.succ_eq_add_one, Nat.sub_add_cancel loop.pos]
  rw [h, loop.walk_eq_iff, ← Nat.add_mul_mod_self_right j i]
  obtain same | same := opposite
  · exact congrArg (· % _) (by omega)
  · rw [← Nat.add_mod_right]; exact congrArg (· % _) (by omega)

omit loop in
theorem exists_walk {v} (h : v ∈ l) : ∃ i < l.length, walk l i = v :=
  ⟨_, List.idxOf_lt_length_of_mem h, walk_idxOf h⟩

/-- A reflection is its own inverse, and fixes no vertex but the two on its axis. -/
theorem reflection (small : k < l.length)
    (h : ∀ i j, i + j = k ∨ i + j = k + l.length → image (walk l i) = walk l j)
    {v} (member : v ∈ l) :
    image (image v) = v ∧ (image v = v → v ∈ [walk l (k / 2), walk l ((k + l.length) / 2)]) := by
  obtain ⟨i, hi, rfl⟩ := exists_walk member
  have ⟨j, hj, opposite⟩ : ∃ j < l.length, i + j = k ∨ i + j = k + l.length :=
    if _ : i ≤ k then ⟨k - i, by omega⟩ else ⟨k + l.length - i, by omega⟩
  rw [h i j opposite]
  refine ⟨h j i (by omega), fun fixed => ?_⟩
  have := loop.walk_inj fixed (by omega)
  obtain rfl | rfl : i = k / 2 ∨ i = (k + l.length) / 2 := by omega
  all_goals simp

/-- The axis of a reflection meets the loop in two places. -/
theorem axis (three : 3 ≤ l.length) (small : k < l.length)
    (h : ∀ i j, i + j = k ∨ i + j = k + l.length → image (walk l i) = walk l j) :
    ∃ u v, u ≠ v ∧ ∀ w ∈ [u, v], w ∈ l ∧ (image w = w ∨ w < image w ∧ Beside l w (image w)) := by
  have meets (s) (hs : s = k ∨ s = k + l.length) : ∃ i, (i = s / 2 ∨ i = (s + 1) / 2) ∧
      (image (walk l i) = walk l i ∨ walk l i < image (walk l i) ∧
          Beside l (walk l i) (image (walk l i))) := by
    have there := h (s / 2) ((s + 1) / 2) (by omega)
    have back := h ((s + 1) / 2) (s / 2) (by omega)
    have step (differ : walk l (s / 2) ≠ walk l ((s + 1) / 2)) :
        (walk l (s / 2), walk l ((s + 1) / 2)) ∈ steps .cycle l := by
      have : s / 2 ≠ (s + 1) / 2 := fun same => differ (congrArg _ same)
      exact (show s / 2 + 1 = (s + 1) / 2 by omega) ▸ loop.step_walk _
    obtain lt | same | gt := Nat.lt_trichotomy (walk l (s / 2)) (walk l ((s + 1) / 2))
    · exact ⟨_, .inl rfl, .inr (there ▸ ⟨lt, .inl (step (Nat.ne_of_lt lt))⟩)⟩
    · exact ⟨_, .inl rfl, .inl (there.trans same.symm)⟩
    · exact ⟨_, .inr rfl, .inr (back ▸ ⟨gt, .inr (step (Nat.ne_of_gt gt))⟩)⟩
  have ⟨i, near, first⟩ := meets k (.inl rfl)
  have ⟨j, far, second⟩ := meets (k + l.length) (.inr rfl)
  refine ⟨walk l i, walk l j, fun same => ?_, by simp [loop.walk_mem, first, second]⟩
  have := loop.walk_inj same (by omega)
  omega

theorem colour_walk {colour : Nat → Nat}
    (changes : ∀ u v, (u, v) ∈ steps .cycle l → (colour u + colour v) % 2 = 1) (i k : Nat) :
    (colour (walk l i) + colour (walk l (k + i))) % 2 = k % 2 := by
  induction k with
  | zero => rw [Nat.zero_add]; omega
  | succ k ih => have := changes _ _ (loop.step_walk (k + i)); rw [Nat.add_right_comm]; omega

/-- A rotation whose fourth power is the identity is by a half or a quarter of the loop. -/
theorem rotation (small : k < l.length) (pos : 0 < k) (h : ∀ i, image (walk l i) = walk l (k + i))
    (four : image (image (image (image (walk l 0)))) = walk l 0) :
    (∀ v ∈ l, image v ≠ v) ∧ (2 * k = l.length ↔ ∀ v ∈ l, image (image v) = v) ∧
      (2 * k = l.length ∨ 4 * k = l.length ∨ 4 * k = 3 * l.length) := by
  have rounds {m} (back : walk l m = walk l 0) : ∃ q, m = l.length * q :=
    Nat.dvd_of_mod_eq_zero (loop.walk_eq_iff.1 back)
  refine ⟨fun v member fixed => ?_, ⟨fun half v member => ?_, fun twice => ?_⟩, ?_⟩
  · obtain ⟨i, _, rfl⟩ := exists_walk member
    have := loop.walk_inj ((h i).symm.trans fixed) (by omega)
    omega
  · obtain ⟨i, _, rfl⟩ := exists_walk member
    rw [h, h, show k + (k + i) = i + l.length by omega, walk_add_length]
  · have back := twice _ (loop.walk_mem 0)
    rw [h, h, ← walk_add_length (i := 0)] at back
    have := loop.walk_inj back (by omega)
    omega
  · rw [h, h, h, h] at four
    have ⟨q, whole⟩ := rounds four
    have : q < 4 := Nat.lt_of_mul_lt_mul_left (a := l.length) (by omega)
    obtain rfl | rfl | rfl | rfl : q = 0 ∨ q = 1 ∨ q = 2 ∨ q = 3 := by omega
    all_goals omega

end IsLoop

/-- Whether a map can be neither a reflection nor a rotation of a cycle. `shift` is the parity of a
rotation, if the colours settle it. -/
def Network.breaks (C : Network) (image : Nat → Nat) (shift : Option Nat) : Bool :=
  let vertices := List.range C.size
  let fixed := vertices.filter fun v => image v = v
  let axis := vertices.filter fun v => image v = v ∨ v < image v ∧ image v ∈ C.out v
  let twice := ∀ v ∈ vertices, image (image v) = v
  let order := if twice then 2 else 4
  vertices.any (fun v => image v ≠ v) ∧ ¬ (twice ∧ fixed.length ≤ 2 ∧ 2 ≤ axis.length) ∧
    ¬ (fixed = [] ∧ C.size % order = 0 ∧ shift.all (· = C.size / order % 2))

theorem Cycle.not_breaks {C : Closed} (c : Cycle C) {image shift} (undirected : C.directed = false)
    (keeps : KeepsLoop image c.list) (four : ∀ v < C.size, image (image (image (image v))) = v)
    (parity : ∀ k, (∀ i, image (walk c.list i) = walk c.list (k + i)) → ∀ s, shift = some s →
      s = k % 2) :
    ¬ C.breaks image shift := by
  have three := c.length_eq ▸ c.three_le undirected
  have loop : IsLoop c.list := ⟨c.isTour.once, by omega⟩
  have mem (v) : v ∈ c.list ↔ v < C.size := c.isTour.visits v
  have ⟨k, small, d, sense, round⟩ := loop.goes_round three keeps fun u hu v hv same => by
    rw [← four u ((mem u).1 hu), same, four v ((mem v).1 hv)]
  simp only [Network.breaks, decide_eq_true_eq, List.mem_range, List.any_eq_true, ← mem]
  rintro ⟨⟨v, member, moved⟩, noReflection, noRotation⟩
  obtain rfl | rfl := sense
  · simp only [Nat.mul_one] at round
    have pos : 0 < k := Nat.pos_of_ne_zero fun zero => moved <| by
      obtain ⟨i, _, rfl⟩ := IsLoop.exists_walk member
      simp [round, zero]
    have ⟨free, half, part⟩ := loop.rotation small pos round (four _ ((mem _).1 (loop.walk_mem 0)))
    have parity := parity k round
    rw [c.length_eq] at half part
    refine noRotation ⟨by simpa [mem] using free, ?_⟩
    simp only [← half, Option.all_eq_true, decide_eq_true_eq]
    split <;> exact ⟨by omega, fun s known => by have := parity s known; omega⟩
  · have reflects i j := loop.reflects round (i := i) (j := j)
    have ⟨a, b, differ, onAxis⟩ := loop.axis three small reflects
    refine noReflection ⟨fun v h => (loop.reflection small reflects h).1,
      length_le_of_subset (t := [_, _]) (List.nodup_range.filter _) fun v h =>
        have ⟨listed, fixed⟩ := List.mem_filter.1 h
        (loop.reflection small reflects ((mem v).2 (List.mem_range.1 listed))).2
          (of_decide_eq_true fixed),
      length_le_of_subset (s := [a, b]) (by simpa) fun w h => ?_⟩
    have ⟨member, place⟩ := onAxis w h
    have legal (h : Beside c.list w (image w)) : image w ∈ C.out w :=
      Cycle.Joins.mem_out (c := c) (Or.imp_right (⟨undirected, ·⟩) h)
    simpa [← mem, member] using place.imp_right (·.imp_right legal)

variable (piece : Piece) [piece.Bounded] (B : Board) (P : Problem Cell)
    (extra : List (Constraint Cell))

def Problem.checkSymmetry : Bool :=
  let N := piece.numbering B
  2 ≤ N.size && extra.any fun
    | .symmetry f =>
      let shift := (piece.colour B 0 + piece.colour B (N.image f 0)) % 2
      IsTurn N.size (N.image f) &&
        (P.closed N).breaks (N.image f)
          (if P.kind = .cycle ∧ piece.changes B 1 then some shift else none)
    | _ => false

theorem Problem.no_tour_of_symmetry (h : P.checkSymmetry piece B extra) :
    ¬ HasTour (piece.on B) P.kind (P.condition (piece.on B) extra) := fun ⟨t, tour, condition⟩ => by
  simp only [checkSymmetry, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true] at h
  have ⟨two, constraint, listed, check⟩ := h
  have ⟨holds, more⟩ := condition_iff.1 condition
  obtain _ | f := constraint <;> try contradiction
  let N := piece.numbering B
  simp only [Bool.and_eq_true, decide_eq_true_eq] at check
  have loop := isLoop_close N tour.isPartial
  refine (cycle N two tour holds).not_breaks (P.closed_directed N)
    (keepsLoop N tour.isPartial (fun _ => N.length_eq tour ▸ two) check.1 (more _ listed))
    (fun v _ => ?_) (fun k round s known => ?_) check.2
  · by_cases hv : v < N.size
    · exact (check.1 v (List.mem_range.2 hv)).2
    · simp [Numbering.image, hv]
  · obtain ⟨⟨closed, changes⟩, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 known
    have numbers : IsTour N.graph .cycle (P.close N t) := by
      simpa [close, hubs, closed] using N.isTour_number tour
    have ⟨i, _, zero⟩ := IsLoop.exists_walk ((numbers.visits 0).2 (Nat.zero_lt_of_lt two))
    have shift := loop.colour_walk (fun _ _ => (piece.changes_colour B changes).of_step numbers) i k
    have round : N.image f (walk (P.close N t) i) = walk (P.close N t) (k + i) := round i
    rwa [← round, zero] at shift

end Hamtour
