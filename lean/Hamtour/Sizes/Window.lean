import Hamtour.Sizes.Jumps
import Hamtour.Sizes.Region

/-! # The rule `window`

The *window* is the cells near one end, or both ends, of each free axis. Its *rim* is those from
which a jump could leave their end. Strike all other cells from a tour. Two cells that now follow
each other did so before, or else both are on the rim. So if a box has a tour, then the window has
one once any two cells of the rim are joined.
-/

namespace Hamtour.Sizes

/-! ## Striking cells from a tour -/

section Strike

variable {V : Type} {number : V → Option Nat} {rim : Nat → Prop} {joined : Nat → Nat → Prop}

/-- A move from `u` to `v` that starts in the window starts on its rim, or is one of its own. -/
def Seen (number : V → Option Nat) (rim : Nat → Prop) (joined : Nat → Nat → Prop) (u v : V) :
    Prop :=
  ∀ i, number u = some i → rim i ∨ ∃ j, number v = some j ∧ joined i j

/-- The second part carries the induction: a walk from outside enters by the rim. -/
theorem strike_path (symm : ∀ i j, joined i j → joined j i)
    (clique : ∀ i j, rim i → rim j → joined i j) {t : List V}
    (seen : ∀ u v, (u, v) ∈ steps .path t →
      Seen number rim joined u v ∧ Seen number rim joined v u) :
    (∀ i j, (i, j) ∈ steps .path (t.filterMap number) → joined i j) ∧
      ∀ a j, t.head? = some a → number a = none → (t.filterMap number).head? = some j → rim j := by
  induction t with
  | nil => simp
  | cons a t ih =>
    cases t with
    | nil => cases h : number a <;> simp [h]
    | cons b t =>
      have ⟨later, enters⟩ := ih fun u v step => seen u v (List.mem_cons_of_mem _ step)
      have ⟨forth, back⟩ := seen a b List.mem_cons_self
      have next (j) (h : ((b :: t).filterMap number).head? = some j) :
          number b = some j ∨ number b = none ∧ rim j := by
        cases hb : number b
        · exact .inr ⟨rfl, enters b j rfl hb h⟩
        · exact .inl (by simpa [hb] using h)
      unfold Seen at forth back
      clear ih seen enters
      cases ha : number a with
      | none => rw [List.filterMap_cons_none ha]; exact ⟨later, fun _ j _ _ h => by grind⟩
      | some i =>
        rw [List.filterMap_cons_some ha]
        refine ⟨?_, by simp [ha]⟩
        generalize (b :: t).filterMap number = rest at *
        cases rest with
        | nil => simp
        | cons j rest =>
          have : joined i j := by have := next j rfl; have := symm j i; have := clique i j; grind
          exact fun u v step => (List.mem_cons.1 step).elim (by rintro ⟨⟩; exact this) (later u v)

theorem hasTour_window {G : Graph V} {kind t n edges} (tour : IsTour G kind t) (three : 3 ≤ n)
    (place : Nat → V) (numbers : ∀ v i, number v = some i ↔ i < n ∧ v = place i)
    (inside : ∀ i < n, G.IsVertex (place i))
    (clique : ∀ i j, rim i → rim j → i ≠ j → (i, j) ∈ edges)
    (seen : ∀ u v, (u, v) ∈ steps kind t ∨ (v, u) ∈ steps kind t →
      Seen number rim (fun i j => i = j ∨ (Graph.ofEdges n edges).Move i j) u v) :
    HasTour (Graph.ofEdges n edges) kind := by
  have strike {t} (h) := (strike_path (number := number) (rim := rim) (t := t)
    (joined := fun i j => i = j ∨ (Graph.ofEdges n edges).Move i j)
    (by simp +contextual [Graph.ofEdges, or_imp])
    (fun i j hi hj => (Decidable.em (i = j)).imp_right fun ne => .inl (clique i j hi hj ne)) h).1
  have finish {t} (tour : IsTour G kind t)
      (legal : ∀ i j, (i, j) ∈ steps kind (t.filterMap number) →
        i = j ∨ (Graph.ofEdges n edges).Move i j) : HasTour (Graph.ofEdges n edges) kind := by
    have visits (i) : i ∈ t.filterMap number ↔ i < n := by
      simp only [List.mem_filterMap, numbers, tour.visits]
      exact ⟨fun ⟨_, _, h, _⟩ => h, fun h => ⟨_, inside i h, h, rfl⟩⟩
    have once : (t.filterMap number).Nodup := tour.once.filterMap _ fun u v ne i hu j hv same =>
      ne (by rw [((numbers ..).1 hu).2, ((numbers ..).1 hv).2, same])
    have length : n ≤ (t.filterMap number).length := by
      simpa using length_le_of_subset List.nodup_range fun i hi =>
        (visits i).2 (List.mem_range.1 hi)
    refine ⟨_, ⟨visits, once, fun i j step => ?_, ?_⟩, trivial⟩
    · exact (legal i j step).resolve_left (ne_of_mem_steps once (by omega) step)
    · split <;> (try split) <;> omega
  cases kind
  · obtain ⟨before, after, rfl⟩ := List.append_of_mem ((tour.visits _).2 (inside 0 (by omega)))
    have first : number (place 0) = some 0 := (numbers ..).2 ⟨by omega, rfl⟩
    refine finish tour.rotate fun i j step =>
      strike (t := place 0 :: (after ++ before) ++ [place 0])
      (fun u v step => ?_) i j (by simpa [first, steps_cycle_cons] using step)
    have step := (steps_rotate (place 0 :: after) before).mem_iff.1 (steps_cycle_cons ▸ step)
    exact ⟨seen u v (.inl step), seen v u (.inr step)⟩
  · exact finish tour (strike fun u v step => ⟨seen u v (.inl step), seen v u (.inr step)⟩)

end Strike

/-! ## The window of a box -/

/-- Where a cell of the least box lies in a larger one: it stays at the near end of an axis, or,
if it is past the depth of that end, moves with the far end. -/
def spread (ends : Nat) : List Lengths → List Nat → Cell → Cell
  | L :: sizes, n :: sides, x :: c =>
    (if x < L.first / ends then x else x + (n - L.first)) :: spread ends sizes sides c
  | _, _, _ => []

/-- The least box, with a gap too wide to jump after the near end of each free axis. -/
def gapped (reach : Nat) (sizes : List Lengths) : List Nat :=
  sizes.map fun L => if L.step = 0 then L.first else L.first + reach

variable {ends reach : Nat} {sizes : List Lengths} {sides : List Nat} {c d v : Cell}

theorem inside_spread (fits : Fits sizes sides) (hc : Inside c (firsts sizes)) :
    Inside (spread ends sizes sides c) sides := by
  induction fits generalizing c with
  | nil => exact .nil
  | cons has _ ih =>
    obtain ⟨k, rfl⟩ := has
    obtain _ | ⟨(hx : _ < Lengths.first _), hc⟩ := hc
    exact .cons (by split <;> omega) (ih hc)

theorem spread_inj (fits : Fits sizes sides) (hc : Inside c (firsts sizes))
    (hd : Inside d (firsts sizes)) (same : spread ends sizes sides c = spread ends sizes sides d) :
    c = d := by
  induction fits generalizing c d with
  | nil => cases hc; cases hd; rfl
  | cons _ _ ih =>
    obtain _ | ⟨-, hc⟩ := hc
    obtain _ | ⟨-, hd⟩ := hd
    simp only [spread, List.cons.injEq] at same ⊢
    exact ⟨by have := same.1; split at this <;> split at this <;> omega, ih hc hd same.2⟩

/-- A jump from the window of any box can be made on the gapped box too. If it lands in the window
there, then it lands on the same cell of the window here. -/
theorem jump_on_gapped (fits : Fits sizes sides) (hc : Inside c (firsts sizes))
    (hv : Inside v sides) (short : ∀ g ∈ gaps (spread ends sizes sides c) v, g ≤ reach) :
    ∃ w, Inside w (gapped reach sizes) ∧
      gaps (spread ends sizes (gapped reach sizes) c) w = gaps (spread ends sizes sides c) v ∧
      ∀ d, Inside d (firsts sizes) → w = spread ends sizes (gapped reach sizes) d →
        v = spread ends sizes sides d := by
  induction fits generalizing c v with
  | nil => cases hv; exact ⟨[], .nil, rfl, fun _ _ _ => rfl⟩
  | @cons L n _ _ has _ ih =>
    obtain _ | @⟨x, _, _, _, (hx : x < L.first), hc⟩ := hc
    obtain _ | @⟨y, _, _, _, hy, hv⟩ := hv
    have ⟨(near : gap _ y ≤ reach), short⟩ := List.forall_mem_cons.1 short
    obtain ⟨w, hw, same, lands⟩ := ih hc hv short
    obtain ⟨m, side, cases⟩ : ∃ m, (if L.step = 0 then L.first else L.first + reach) = m ∧
        (m = L.first ∧ n = L.first ∨ m = L.first + reach ∧ L.first ≤ n) := by
      obtain ⟨k, rfl⟩ := has
      exact ⟨_, rfl, by split <;> simp [*]⟩
    have := Nat.div_le_self L.first ends
    simp only [gapped, List.map_cons, side] at *
    unfold gap at near
    refine ⟨(if x < L.first / ends then y else y + m - n) :: w, .cons ?_ hw, ?_, ?_⟩
    · split at near <;> split <;> omega
    · simp only [spread, gaps_cons, same, gap, List.cons.injEq, and_true]
      split at near <;> split <;> omega
    · rintro _ (_ | ⟨-, hd⟩) h
      simp only [spread, List.cons.injEq] at h ⊢
      refine ⟨?_, lands _ hd h.2⟩
      have := h.1
      split at near <;> split at this <;> split at this <;> split <;> omega

variable (piece : Piece) [piece.Bounded] (ends) (sizes)

abbrev windowSize : Nat := size (atOrigin (firsts sizes))

/-- Each vertex of the window, with its cell on the gapped box, and whether it is on the rim. -/
def windowCells : List (Nat × Cell × Bool) :=
  let board := gapped (reachOf piece sizes) sizes
  let inner := (cells (atOrigin (firsts sizes))).map (spread ends sizes board)
  let outer := (cells (atOrigin board)).filter (· ∉ inner)
  (List.range (windowSize sizes)).map fun i =>
    let c := spread ends sizes board (cellOf (atOrigin (firsts sizes)) i)
    (i, c, outer.any fun w => piece (gaps c w))

def windowEdges : List (Nat × Nat) :=
  let all := windowCells ends sizes piece
  all.flatMap fun a =>
    (all.filter fun b => a.1 != b.1 && (a.2.2 && b.2.2 || piece (gaps a.2.1 b.2.1))).map (a.1, ·.1)

variable {piece ends sizes} {kind : Kind}

theorem mem_windowEdges {a b} (ha : a ∈ windowCells ends sizes piece)
    (hb : b ∈ windowCells ends sizes piece) (ne : a.1 ≠ b.1)
    (h : (a.2.2 ∧ b.2.2) ∨ piece (gaps a.2.1 b.2.1)) : (a.1, b.1) ∈ windowEdges ends sizes piece :=
  List.mem_flatMap.2 ⟨a, ha, List.mem_map.2 ⟨b, List.mem_filter.2 ⟨hb, by simpa [ne] using h⟩, rfl⟩⟩

theorem OnBox.window (h : OnBox piece kind sides) (fits : Fits sizes sides)
    (three : 3 ≤ windowSize sizes) :
    HasTour (Graph.ofEdges (windowSize sizes) (windowEdges ends sizes piece)) kind := by
  obtain ⟨t, isTour, -⟩ := h
  have tour := isTour_iff.1 isTour
  let least := cellOf (atOrigin (firsts sizes))
  have listed {c} : Inside c (firsts sizes) ↔ ∃ i < windowSize sizes, least i = c := by
    simp only [← mem_cells, cells_eq, List.mem_map, List.mem_range]; rfl
  have inside {i} (hi : i < windowSize sizes) := listed.2 ⟨i, hi, rfl⟩
  let place i := spread ends sizes sides (least i)
  have numbers (v i) : (List.range (windowSize sizes)).find? (v == place ·) = some i ↔
      i < windowSize sizes ∧ v = place i := by
    simp only [List.find?_range_eq_some, beq_iff_eq, List.mem_range]
    refine ⟨fun h => ⟨h.2.1, h.1⟩, fun ⟨hi, same⟩ => ⟨same, hi, fun j hj => ?_⟩⟩
    have once := List.pairwise_iff_getElem.1 (cells_eq _ ▸ nodup_cells (atOrigin (firsts sizes)))
    have := once j i (by simpa using Nat.lt_trans hj hi) (by simpa) hj
    simp only [List.getElem_map, List.getElem_range] at this
    simpa [same] using fun h => this (spread_inj fits (inside hi) (inside (by omega)) h).symm
  refine hasTour_window (rim := fun i => ∃ a ∈ windowCells ends sizes piece, a.1 = i ∧ a.2.2)
    isTour three place numbers (fun i hi => isVertex_iff.2 (inside_spread fits (inside hi))) ?_ ?_
  · rintro _ _ ⟨a, ha, rfl, one⟩ ⟨b, hb, rfl, two⟩ ne
    exact mem_windowEdges ha hb ne (.inl ⟨one, two⟩)
  intro u v step i numbered
  obtain ⟨hi, rfl⟩ := (numbers ..).1 numbered
  obtain ⟨hu, hv, legal⟩ : Inside (place i) sides ∧ Inside v sides ∧ piece (gaps (place i) v) :=
    step.elim (fun s => ⟨(tour.inside s).1, (tour.inside s).2, tour.legal _ _ s⟩)
      fun s => ⟨(tour.inside s).2, (tour.inside s).1, gaps_comm .. ▸ tour.legal _ _ s⟩
  obtain ⟨w, hw, same, lands⟩ := jump_on_gapped fits (inside hi) hv (le_reachOf fits hu hv legal)
  rw [← same] at legal
  have vertex {i} (hi : i < windowSize sizes) : _ ∈ windowCells ends sizes piece :=
    List.mem_map_of_mem (List.mem_range.2 hi)
  by_cases inner : w ∈ (cells (atOrigin (firsts sizes))).map
    (spread ends sizes (gapped (reachOf piece sizes) sizes))
  · obtain ⟨d, hd, rfl⟩ := List.mem_map.1 inner
    obtain ⟨j, hj, rfl⟩ := listed.1 (mem_cells.1 hd)
    refine .inr ⟨j, (numbers ..).2 ⟨hj, lands _ (inside hj) rfl⟩, ?_⟩
    exact (Decidable.em (i = j)).imp_right fun ne =>
      .inl (mem_windowEdges (vertex hi) (vertex hj) ne (.inr legal))
  · exact .inl ⟨_, vertex hi, rfl, List.any_eq_true.2
      ⟨w, List.mem_filter.2 ⟨mem_cells.2 hw, decide_eq_true inner⟩, decide_eq_true legal⟩⟩

def Fact.window (sizes : List Lengths) (ends : Nat) (three : 3 ≤ windowSize sizes)
    (refuted : ¬ HasTour (Graph.ofEdges (windowSize sizes) (windowEdges ends sizes piece)) kind) :
    Fact (OnBox piece kind) :=
  .no sizes fun _ fits h => refuted (h.window fits three)

end Hamtour.Sizes
