import Hamtour.Sizes.Surfaces.Surface

/-! # The rule `ring`

Each row of a strip has a weight, and a move weighs the sum of its two cells'. Take each move of a
closed tour from both its ends. These weigh four times the cells' total, and different ones are made
by different jumps or from different cells. So if the jumps of positive weight come to no more than
that in each column, the tour has no move of negative weight, and if they come to less there is no
tour. The other moves keep a cell's *part*, which depends on its row and on its column modulo a
period.
-/

namespace Hamtour.Sizes

variable {piece : Piece} {S : Surface} {M N : Nat} {t : List Spot}

theorem sumOver_rows (f : Int → Int) :
    sumOver (spots M N) (fun c => f c.1) = N * sumOver (axis M) f := by
  rw [spots, sumOver_flatMap, ← sumOver_mul]
  exact sumOver_congr fun _ _ => by simp [sumOver, axis, Function.comp_def, List.map_const']

/-- The weight of the jump `d` from the row `x`, if it stays on the strip and that is positive. -/
def rowGain (M : Nat) (weight : Int → Int) (x : Int) (d : Spot) : Int :=
  if OnAxis M (x + 2 * d.1) then max 0 (weight x + weight (x + 2 * d.1)) else 0

def rowSlack (jumps : List Spot) (M : Nat) (weight : Int → Int) : Int :=
  sumOver (axis M) (fun x => sumOver jumps (rowGain M weight x)) - 4 * sumOver (axis M) weight

theorem Seam.flip_eq (seam : Seam) (j x : Int) :
    seam.flip j x = x ∨ seam.flip j x = seam.flip 1 x := by
  unfold flip; split <;> simp [*]

theorem Seam.onAxis_flip (seam : Seam) (j : Int) {x} (h : OnAxis M x) :
    OnAxis M (seam.flip j x) := by
  unfold flip OnAxis at *; split <;> omega

/-- The slack pays for all the tour's moves of negative weight. -/
theorem Surface.Tour.le_slack [piece.Bounded] (tour : S.Tour piece M N t) (rows : S.rows = .none)
    {weight : Int → Int} (even : ∀ x ∈ axis M, weight (S.cols.flip 1 x) = weight x) {u v}
    (made : Adjacent t u v) :
    max 0 (-(weight u.1 + weight v.1)) ≤ N * rowSlack (signedJumps piece) M weight := by
  let both := steps .cycle t ++ (steps .cycle t).map Prod.swap
  have mem {e} : e ∈ both ↔ Adjacent t e.1 e.2 :=
    List.mem_append.trans (or_congr_right mem_map_swap)
  have once : both.Nodup := List.nodup_append.2 ⟨nodup_steps tour.once,
    nodup_map (nodup_steps tour.once) fun _ _ _ _ => Prod.swap_inj.1,
    fun (_, _) forth _ back same =>
      not_back tour.once (fun _ => tour.long) forth (mem_map_swap.1 (same ▸ back))⟩
  have ⟨jump, lands⟩ : ∃ jump : Spot × Spot → Spot, ∀ e, e ∈ both → Jump piece (jump e) ∧
      ∃ j, e.1.1 + 2 * (jump e).1 = S.cols.flip j e.2.1 ∧
        e.1.2 + 2 * (jump e).2 = e.2.2 + 2 * (N * j) := by
    refine Classical.axiomOfChoice
      (r := fun (e : Spot × Spot) (d : Spot) => e ∈ both → Jump piece d ∧
        ∃ j, e.1.1 + 2 * d.1 = S.cols.flip j e.2.1 ∧ e.1.2 + 2 * d.2 = e.2.2 + 2 * (N * j))
      fun e => ?_
    refine (Classical.em (e ∈ both)).elim (fun h => ?_) fun h => ⟨(0, 0), (absurd · h)⟩
    obtain ⟨d, i, j, jump, hi, -, hx, hy⟩ := tour.legal _ _ (mem.1 h)
    cases hi rows
    exact ⟨d, fun _ => ⟨jump, j, by simpa using hx, by simpa using hy⟩⟩
  have inside {e} (h : e ∈ both) := (Adjacent.mem (mem.1 h)).imp tour.visits.1 tour.visits.1
  have gains : sumOver both (fun e => max 0 (weight e.1.1 + weight e.2.1)) ≤
      N * sumOver (axis M) fun x => sumOver (signedJumps piece) (rowGain M weight x) := by
    have := sumOver_le_of_subset (l := both.map fun e => (e.1, jump e))
      (m := (spots M N).flatMap fun c => (signedJumps piece).map (c, ·))
      (f := fun p => rowGain M weight p.1.1 p.2) (nodup_map once fun e he f hf same => ?_)
      (List.forall_mem_map.2 fun e he => List.mem_flatMap.2
        ⟨_, mem_spots.2 (inside he).1, List.mem_map_of_mem (mem_signedJumps.2 (lands e he).1)⟩)
      (fun _ => by unfold rowGain; omega)
    · simp only [sumOver_map, sumOver_flatMap] at this
      rw [← sumOver_rows]
      refine Int.le_trans (Int.le_of_eq (sumOver_congr fun e he => ?_)) this
      obtain ⟨-, j, hx, -⟩ := lands e he
      rw [rowGain, hx, if_pos (S.cols.onAxis_flip j (inside he).2.1)]
      obtain h | h := S.cols.flip_eq j e.2.1 <;> simp only [h, even _ (mem_axis.2 (inside he).2.1)]
    · obtain ⟨-, i, ex, ey⟩ := lands e he
      obtain ⟨-, j, fx, fy⟩ := lands f hf
      have ⟨start, leap⟩ := Prod.mk.inj same
      rw [start, leap] at ex ey
      have ⟨_, _, _⟩ := (inside he).2.2
      have ⟨_, _, _⟩ := (inside hf).2.2
      obtain rfl : i = j := by
        have less {i j : Int} (h : i < j) : N * (i + 1) ≤ N * j :=
          Int.mul_le_mul_of_nonneg_left h (by omega)
        have := @less i j
        have := @less j i
        simp only [Int.mul_add] at *
        omega
      refine Prod.ext start (Prod.ext ?_ (by omega))
      have := ex.symm.trans fx
      unfold Seam.flip at this; split at this <;> omega
  have whole : sumOver both (fun e => weight e.1.1 + weight e.2.1) =
      4 * (N * sumOver (axis M) weight) := by
    have first := congrArg (sumOver · fun c : Spot => weight c.1) (map_fst_steps t)
    have second := sumOver_perm (f := fun c : Spot => weight c.1) (map_snd_steps t)
    simp only [sumOver_map, sumOver_perm tour.all, sumOver_rows] at first second
    simp only [both, sumOver_add, sumOver_append, sumOver_map, Prod.fst_swap, Prod.snd_swap]
    omega
  have one := sumOver_le_of_subset (l := [(u, v)]) (m := both)
    (f := fun e => max 0 (-(weight e.1.1 + weight e.2.1)))
    (by simp) (List.forall_mem_singleton.2 (mem.2 made)) (by omega)
  rw [sumOver_congr
      (g := fun e => max 0 (-(weight e.1.1 + weight e.2.1)) + (weight e.1.1 + weight e.2.1))
      (by omega),
    sumOver_add, whole] at gains
  simp only [sumOver_cons, sumOver_nil] at one
  rw [rowSlack, Int.mul_sub, Int.mul_left_comm]
  omega

/-- A pattern that fits one pass of the join fits any number. -/
theorem Seam.fits_passes {seam : Seam} {part : Int → Int → Nat}
    (fits : ∀ x, OnAxis M x → ∀ c, part (seam.flip 1 x) (c + N) = part x c) {x}
    (hx : OnAxis M x) (c j : Int) : part (seam.flip j x) (c + N * j) = part x c := by
  have next (j : Int) :
      part (seam.flip (j + 1) x) (c + N * (j + 1)) = part (seam.flip j x) (c + N * j) := by
    rw [← fits _ (seam.onAxis_flip j hx), Int.mul_add, Int.mul_one, Int.add_assoc]
    refine congrArg (part · _) ?_
    cases seam <;> simp [flip]; omega
  obtain ⟨n, rfl | rfl⟩ := Int.eq_nat_or_neg j <;> induction n with
    | zero => simp
    | succ n ih => first
      | exact (next n).trans ih
      | exact (next _).symm.trans (by rwa [show -((n + 1 : Nat) : Int) + 1 = -n by omega])

/-- `part` is of a row and of a column below `step`. -/
abbrev Surface.Splits (S : Surface) (jumps : List Spot) (M first step : Nat) (weight : Int → Int)
    (part : Int → Int → Nat) : Prop :=
  (∃ x ∈ axis M, ∃ c ∈ List.range step, part x (c % step) ≠ part (1 - M) (0 % step)) ∧
    ∀ x ∈ axis M, ∀ c ∈ List.range step, part (S.cols.flip 1 x) ((c + first) % step) = part x c ∧
      ∀ d ∈ jumps, OnAxis M (x + 2 * d.1) → 0 ≤ weight x + weight (x + 2 * d.1) →
        part (x + 2 * d.1) ((c + d.2) % step) = part x c

theorem Surface.not_has_of_weights [piece.Bounded] {first step k weight part}
    (rows : S.rows = .none) (pos : 0 < step) (long : step ≤ first)
    (even : ∀ x ∈ axis M, weight (S.cols.flip 1 x) = weight x)
    (slack : rowSlack (signedJumps piece) M weight < 0 ∨
      rowSlack (signedJumps piece) M weight = 0 ∧
        S.Splits (signedJumps piece) M first step weight part) :
    ¬ S.Has piece M (first + k * step) := by
  generalize length : first + k * step = N
  rintro ⟨t, tour⟩
  obtain negative | ⟨zero, ⟨x, hx, c, hc, differ⟩, pattern⟩ := slack
  · obtain ⟨e, he⟩ := List.exists_mem_of_length_pos (l := steps .cycle t)
      (by rw [← List.length_map (·.1), map_fst_steps]; exact Nat.zero_lt_of_lt tour.long)
    have := tour.le_slack rows even (u := e.1) (v := e.2) (.inl he)
    have := Int.mul_neg_of_pos_of_neg (by omega : (0 : Int) < N) negative
    omega
  have known (x) (hx : OnAxis M x) (c : Int) := by
    have low := Int.emod_nonneg c (by omega : (step : Int) ≠ 0)
    have high := Int.emod_lt_of_pos c (by omega : (0 : Int) < step)
    have := pattern x (mem_axis.2 hx) (c % step).toNat (List.mem_range.2 (by omega))
    simp only [Int.toNat_of_nonneg low, Int.emod_add_emod] at this
    exact this
  have same := eq_of_steps (kind := .cycle) (t := t)
      (fun v => part v.1 ((v.2 + N) / 2 % step)) fun u v made => by
    have ⟨hu, hv⟩ := (mem_of_mem_steps made).imp tour.visits.1 tour.visits.1
    have tight := tour.le_slack rows even (.inl made)
    obtain ⟨d, i, j, jump, hi, -, hx, hy⟩ := tour.legal u v (.inl made)
    cases hi rows
    simp only [Seam.flip_zero, Int.mul_zero, Int.add_zero, zero] at hx hy tight
    have heavy : weight (S.cols.flip j v.1) = weight v.1 := by
      obtain h | h := S.cols.flip_eq j v.1 <;> simp only [h, even _ (mem_axis.2 hv.1)]
    rw [← (known _ hu.1 _).2 d (mem_signedJumps.2 jump) (hx ▸ S.cols.onAxis_flip j hv.1)
        (by rw [hx]; omega),
      hx, show (u.2 + N) / 2 + d.2 = (v.2 + N) / 2 + N * j by omega]
    refine Seam.fits_passes (part := fun x c => part x (c % step)) (fun x hx c => ?_) hv.1 _ j
    rw [← (known x hx c).1, ← length]
    simp [← Int.add_assoc]
  have hc := List.mem_range.1 hc
  have hx := mem_axis.1 hx
  have := same (x, 2 * c + 1 - N) (tour.visits.2 ⟨hx, by simp only [OnAxis]; omega⟩)
    (1 - M, 1 - N) (tour.visits.2 (by simp only [Within, OnAxis] at hx ⊢; omega))
  exact differ <| by
    rwa [show (2 * (c : Int) + 1 - N + N) / 2 = c by omega,
      show (1 - (N : Int) + N) / 2 = 0 by omega] at this

/-- `weights` has one for each row, and `parts` has `step` for each. -/
def Surface.ring (piece : Piece) [piece.Bounded] (S : Surface) (M first step : Nat)
    (weights : List Int) (parts : List Nat) : Facts piece S :=
  let weight (x : Int) := weights[((x + M) / 2).toNat]!
  let part (x c : Int) := parts[((x + M) / 2 * step + c).toNat]!
  let slack := rowSlack (signedJumps piece) M weight
  if h : S.rows = .none ∧ 0 < step ∧ step ≤ first ∧
      ∀ x ∈ axis M, weight (S.cols.flip 1 x) = weight x then
    if refuted : slack < 0 ∨ slack = 0 ∧ S.Splits (signedJumps piece) M first step weight part then
      [.no [⟨M, 0⟩, ⟨first, step⟩] fun _ fits => by
        obtain ⟨_, _, rfl⟩ := fits_pair fits
        exact Surface.not_has_of_weights h.1 h.2.1 h.2.2.1 h.2.2.2 refuted]
    else []
  else []

end Hamtour.Sizes
