import Hamtour.Sizes.Slack

/-! # The rule `weights`

A strip is long in its first axis. Its cells get weights and parts, as in `Hamtour.Sizes.Slack`,
column by column: some columns first, then a stretch that repeats, then the rest. The *slack* is the
charge of all moves of positive charge, less twice the total weight. If it cannot pay the tolls,
there is no tour.

The slack is a sum over the columns, and each term sees only as far as a jump reaches. The stretch
is at least that long, so each repeat adds the same amount. The check sees that this is not
positive.
-/

namespace Hamtour.Sizes

/-! ## Sums that see a bounded distance -/

section Sliding

variable {α : Type} {term : List α → Int} {reach : Nat}

/-- The sum of `term` over all the tails of a list. -/
def sliding (term : List α → Int) : List α → Int
  | [] => 0
  | a :: l => term (a :: l) + sliding term l

theorem sliding_eq (l : List α) :
    sliding term l = sumOver (List.range l.length) fun x => term (l.drop x) := by
  induction l <;> simp [sliding, List.range_succ_eq_map, sumOver_map, *]

/-- `term` depends on the first entry and on the `reach` entries after it. -/
def Sees (term : List α → Int) (reach : Nat) : Prop :=
  ∀ l s, (∀ d ≤ reach, l[d]? = s[d]?) → term l = term s

/-- What a beginning adds to the sum depends only on the next `reach` entries. -/
theorem Sees.prepend (sees : Sees term reach) {l s : List α} (agree : ∀ d < reach, l[d]? = s[d]?)
    (front : List α) :
    sliding term (front ++ l) - sliding term l = sliding term (front ++ s) - sliding term s := by
  induction front with
  | nil => simp
  | cons a front ih =>
    have : term (a :: front ++ l) = term (a :: front ++ s) := sees _ _ fun d hd => by
      rw [List.getElem?_append, List.getElem?_append]
      split
      · rfl
      next far => exact agree _ (by simp at far ⊢; omega)
    simp only [List.cons_append, sliding] at this ⊢
    omega

/-- `k + 1` copies of a stretch, and then the rest. -/
def repeated (stretch rest : List α) : Nat → List α
  | 0 => stretch ++ rest
  | k + 1 => stretch ++ repeated stretch rest k

theorem length_repeated {stretch rest : List α} {k} :
    (repeated stretch rest k).length = stretch.length + rest.length + k * stretch.length := by
  induction k <;> simp [repeated, Nat.succ_mul, *]; omega

theorem mem_repeated {stretch rest : List α} {k a} :
    a ∈ repeated stretch rest k ↔ a ∈ stretch ∨ a ∈ rest := by
  induction k <;> simp [repeated, *]

theorem Sees.repeated_le (sees : Sees term reach) {stretch rest : List α}
    (long : reach ≤ stretch.length)
    (shrinks : sliding term (repeated stretch rest 1) ≤ sliding term (repeated stretch rest 0))
    (front : List α) (k : Nat) : sliding term (front ++ repeated stretch rest k) ≤
      sliding term (front ++ repeated stretch rest 0) := by
  have agree (k) : ∀ d < reach, (repeated stretch rest k)[d]? = (repeated stretch rest 0)[d]? :=
    fun d hd => by
      cases k <;> simp only [repeated, List.getElem?_append_left (Nat.lt_of_lt_of_le hd long)]
  have : sliding term (repeated stretch rest k) ≤ sliding term (repeated stretch rest 0) := by
    induction k with
    | zero => omega
    | succ k ih => have := sees.prepend (agree k) stretch; simp only [repeated] at *; omega
  have := sees.prepend (agree k) front
  omega

end Sliding

/-! ## The slack of a strip -/

/-- The weight and the part of each cell of a column, in row-major order. -/
abbrev Column := List (Int × Nat)

structure Weights where
  front : List Column
  stretch : List Column
  rest : List Column
  toll : Nat
  heaviest : Int

def Weights.columns (W : Weights) (k : Nat) : List Column := W.front ++ repeated W.stretch W.rest k

variable (piece : Piece) [piece.Bounded] (across : List Cell) (toll : Nat) (columns : List Column)

def entry (column : Column) (c : Cell) : Int × Nat := column.getD (across.idxOf c) (0, 0)

/-- The weight and the part of a cell, if it is on the strip. -/
def label (u : Cell) : Option (Int × Nat) := columns[u.headD 0]?.map (entry across · u.tail)

def weightAt (u : Cell) : Int := ((label across columns u).getD (0, 0)).1

def partAt (u : Cell) : Nat := ((label across columns u).getD (0, 0)).2

/-- The charge of a move on the strip, if that is positive. -/
def gain (move : Cell × Cell) : Int :=
  match label across columns move.1, label across columns move.2 with
  | some a, some b => max 0 (charge (·.1) (·.2) toll (a, b))
  | _, _ => 0

/-- The moves from a column to itself or onward, each once: how far, from which cell, to which. -/
def onward (reach : Nat) : List (Nat × Cell × Cell) :=
  ((List.range (reach + 1)).flatMap fun d => across.flatMap fun c => across.map (d, c, ·)).filter
    fun (d, c, e) => piece (d :: gaps c e) ∧ (0 < d ∨ c ≤ e)

theorem mem_onward {reach d c e} : (d, c, e) ∈ onward piece across reach ↔
    (d ≤ reach ∧ c ∈ across ∧ e ∈ across) ∧ piece (d :: gaps c e) ∧ (0 < d ∨ c ≤ e) := by
  simp only [onward, List.mem_filter, List.mem_flatMap, List.mem_map, List.mem_range,
    decide_eq_true_eq]
  exact and_congr_left' ⟨by rintro ⟨_, hd, _, hc, _, he, ⟨⟩⟩; exact ⟨by omega, hc, he⟩,
    fun ⟨hd, hc, he⟩ => ⟨d, by omega, c, hc, e, he, rfl⟩⟩

/-- What the first column adds to the slack. -/
def slackOfFirst (moves : List (Nat × Cell × Cell)) (columns : List Column) : Int :=
  sumOver moves (fun (d, c, e) => gain across toll columns (0 :: c, d :: e)) -
    2 * sumOver across fun c => weightAt across columns (0 :: c)

theorem sees_slack {reach} : Sees (slackOfFirst across toll (onward piece across reach)) reach := by
  intro l s agree
  have same {d} (hd : d ≤ reach) (c) : label across l (d :: c) = label across s (d :: c) := by
    simp only [label, List.headD_cons, agree d hd]
  simp only [slackOfFirst, weightAt, same (Nat.zero_le _)]
  refine congrArg (· - _) (sumOver_congr fun (d, c, e) listed => ?_)
  simp only [gain, same (Nat.zero_le _), same ((mem_onward ..).1 listed).1.1]

theorem slack_eq (moves : List (Nat × Cell × Cell)) :
    sliding (slackOfFirst across toll moves) columns =
      sumOver ((List.range columns.length).flatMap fun x =>
        moves.map fun (d, c, e) => (x :: c, (x + d) :: e)) (gain across toll columns) -
      2 * sumOver ((List.range columns.length).flatMap fun x => across.map (x :: ·))
        (weightAt across columns) := by
  have same (x d c) : label across (columns.drop x) (d :: c) =
      label across columns ((x + d) :: c) := by
    simp [label]
  have regroup (a b c d : Int) : a - 2 * b + (c - 2 * d) = a + c - 2 * (b + d) := by omega
  rw [sliding_eq]
  induction List.range columns.length with
  | nil => rfl
  | cons x l ih =>
    rw [sumOver_cons, ih]
    simp only [List.flatMap_cons, sumOver_append, sumOver_map, slackOfFirst, gain, weightAt, same,
      Nat.add_zero]
    exact regroup _ _ _ _

variable {piece columns} {kind : Kind} {others : List Nat}

/-- The moves of a tour are charged no more than the slack and twice the total weight. -/
theorem BoxTour.charge_le {t reach} (tour : BoxTour piece kind (columns.length :: others) t)
    (short : ∀ u v, (u, v) ∈ steps kind t → ∀ d ∈ gaps u v, d ≤ reach) :
    let across := cells (atOrigin others)
    sumOver (steps kind t) (charge (weightAt across columns) (partAt across columns) toll) ≤
      sliding (slackOfFirst across toll (onward piece across reach)) columns +
        2 * sumOver t (weightAt across columns) := by
  intro across
  rw [slack_eq, sumOver_perm tour.perm_cells, List.range_eq_range']
  refine Int.le_trans ?_ (Int.le_of_eq (Int.sub_add_cancel ..).symm)
  refine Int.le_trans (sumOver_le (g := gain across toll columns) ?_)
    (sumOver_steps_le tour.once (by rintro rfl; exact tour.long) ?_ ?_ ?_)
  · rintro ⟨u, v⟩ step
    obtain ⟨_ | ⟨hx, -⟩, _ | ⟨hy, -⟩⟩ := tour.inside step
    simp [gain, charge, weightAt, partAt, label, hx, hy, Int.le_max_right]
  · intro move; unfold gain; split <;> omega
  · intro (u, v)
    simp only [gain, Prod.swap]
    cases label across columns u <;> cases label across columns v <;> try rfl
    simp only [charge]
    split <;> split <;> omega
  · rintro ⟨u, v⟩ step
    have legal := tour.legal u v step
    have short := short u v step
    obtain ⟨_ | @⟨x, _, c, _, hx, hc⟩, _ | @⟨y, _, e, _, hy, he⟩⟩ := tour.inside step
    have near := short (gap x y) List.mem_cons_self
    have hc := mem_cells.2 hc
    have he := mem_cells.2 he
    simp only [List.mem_flatMap, List.mem_map, List.mem_range'_1]
    by_cases forward : x < y ∨ x = y ∧ c ≤ e
    · refine .inl ⟨x, by omega, (gap x y, c, e), (mem_onward ..).2 ⟨⟨near, hc, he⟩, legal, ?_⟩, ?_⟩
      · exact forward.imp (by unfold gap; omega) (·.2)
      · simp [gap]; omega
    · refine .inr ⟨y, by omega, (gap x y, e, c),
        (mem_onward ..).2 ⟨⟨near, he, hc⟩, gaps_comm c e ▸ legal, ?_⟩, ?_⟩
      · by_cases same : x = y
        · exact .inr ((List.le_total c e).resolve_left fun le => forward (.inr ⟨same, le⟩))
        · exact .inl (by unfold gap; omega)
      · simp [gap]; omega

def Weights.sizes (W : Weights) (others : List Nat) : List Lengths :=
  ⟨(W.columns 0).length, W.stretch.length⟩ :: only others

def Weights.refutes (piece : Piece) [piece.Bounded] (kind : Kind) (others : List Nat)
    (W : Weights) : Bool :=
  let across := cells (atOrigin others)
  let reach := reachOf piece (W.sizes others)
  let slack := sliding (slackOfFirst across W.toll (onward piece across reach))
  let labels := (W.columns 0).flatMap fun column => across.map (entry across column)
  reach ≤ W.stretch.length && labels.all (·.1 ≤ W.heaviest) &&
    slack (repeated W.stretch W.rest 1) ≤ slack (repeated W.stretch W.rest 0) &&
    slack (W.columns 0) + (if kind = .path then 2 * W.heaviest else 0) <
      (W.toll * crossings kind (sortedSet (labels.map (·.2))).length : Nat)

theorem Weights.no_tour {W : Weights} {sides} (h : W.refutes piece kind others)
    (fits : Fits (W.sizes others) sides) : ¬ OnBox piece kind sides := by
  rintro ⟨t, isTour, -⟩
  have tour := isTour_iff.1 isTour
  have ne := isTour.ne_nil
  have short (u v) (step : (u, v) ∈ steps kind t) :=
    le_reachOf fits (tour.inside step).1 (tour.inside step).2 (tour.legal u v step)
  obtain ⟨k, rfl⟩ : ∃ k, sides = (W.columns k).length :: others := by
    obtain _ | ⟨⟨k, rfl⟩, fits⟩ := fits
    exact ⟨k, by simp [Fits.eq_of_only fits, columns, length_repeated]; omega⟩
  simp only [refutes, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  obtain ⟨⟨⟨long, light⟩, shrinks⟩, small⟩ := h
  have upper := tour.charge_le W.toll short
  have least := (sees_slack piece _ W.toll).repeated_le long shrinks W.front k
  have same {column} : column ∈ W.columns 0 ↔ ∃ x : Nat, (W.columns k)[x]? = some column := by
    rw [← List.mem_iff_getElem?]; simp only [columns, List.mem_append, mem_repeated]
  let across := cells (atOrigin others)
  have lower := le_total_charge (kind := kind) (heaviest := W.heaviest)
    (weightAt across (W.columns k)) (partAt across (W.columns k)) W.toll ne
    (nodup_of_sorted (sorted_sortedSet
      (((W.columns 0).flatMap fun column => across.map (entry across column)).map (·.2))))
    (fun p hp => by
      simp only [mem_sortedSet, List.mem_map, List.mem_flatMap, same] at hp
      obtain ⟨_, ⟨column, ⟨x, found⟩, c, hc, rfl⟩, rfl⟩ := hp
      exact ⟨x :: c,
        (tour.visits _).2 (.cons (List.getElem?_eq_some_iff.1 found).1 (mem_cells.1 hc)),
        by simp [partAt, label, found]⟩)
    (fun v hv => by
      obtain _ | @⟨x, _, c, _, hx, hc⟩ := (tour.visits v).1 hv
      have found := List.getElem?_eq_getElem hx
      simpa [weightAt, label, found] using light _ (List.mem_flatMap.2
        ⟨_, same.2 ⟨x, found⟩, List.mem_map_of_mem (mem_cells.2 hc)⟩))
  simp only [across, columns] at upper lower small
  omega

/-- The weights of a certificate, with the least toll that their slack cannot pay. -/
def Weights.ofColumns (piece : Piece) [piece.Bounded] (kind : Kind) (others : List Nat)
    (start period : Nat) (columns : List Column) : Weights :=
  let across := cells (atOrigin others)
  let reach := reachOf piece (⟨columns.length, period⟩ :: only others)
  let heaviest := (columns.flatten.map (·.1)).max?.getD 0
  let slack := sliding (slackOfFirst across 0 (onward piece across reach)) columns +
    if kind = .path then 2 * heaviest else 0
  { front := columns.take start
    stretch := (columns.drop start).take period
    rest := columns.drop (start + period)
    toll := if slack < 0 then 0 else
      slack.toNat / crossings kind (sortedSet (columns.flatten.map (·.2))).length + 1
    heaviest }

/-- `others` are the fixed sides. The stretch is the `period` columns from `start`. -/
def Fact.weights (others : List Nat) (start period : Nat) (columns : List Column)
    (h : (Weights.ofColumns piece kind others start period columns).refutes piece kind others) :
    Fact (OnBox piece kind) :=
  .no _ fun _ => Weights.no_tour h

end Hamtour.Sizes
