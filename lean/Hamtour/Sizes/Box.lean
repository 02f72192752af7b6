import Hamtour.Pieces
import Hamtour.Steps

/-! # Whole boxes

On a box with no holes and no joined ends, a move is decided by how far apart its cells are along
each axis. The rules for every size argue in these terms.
-/

namespace Hamtour.Sizes

/-- Two lists have one length, and their entries are related in turn. -/
inductive Each {α β : Type} (R : α → β → Prop) : List α → List β → Prop
  | nil : Each R [] []
  | cons {a b as bs} : R a b → Each R as bs → Each R (a :: as) (b :: bs)

section Each

variable {α β : Type} {R : α → β → Prop} {a : α} {b : β} {as : List α} {bs : List β}

@[simp] theorem each_cons : Each R (a :: as) (b :: bs) ↔ R a b ∧ Each R as bs :=
  ⟨fun | .cons h t => ⟨h, t⟩, fun h => .cons h.1 h.2⟩

@[simp] theorem each_nil_left : Each R [] bs ↔ bs = [] :=
  ⟨fun | .nil => rfl, fun h => h ▸ .nil⟩

@[simp] theorem each_nil_right : Each R as [] ↔ as = [] :=
  ⟨fun | .nil => rfl, fun h => h ▸ .nil⟩

theorem Each.length_eq (h : Each R as bs) : as.length = bs.length := by
  induction h <;> simp [*]

theorem Each.append {as' bs'} (h : Each R as bs) (more : Each R as' bs') :
    Each R (as ++ as') (bs ++ bs') := by
  induction h <;> simp [*]

theorem each_iff_getElem! [Inhabited α] [Inhabited β] :
    Each R as bs ↔ as.length = bs.length ∧ ∀ i < bs.length, R as[i]! bs[i]! := by
  induction as generalizing bs with
  | nil => cases bs <;> simp
  | cons a as ih =>
    cases bs with
    | nil => simp
    | cons b bs => simp [ih, Nat.forall_lt_succ_left, and_left_comm, -getElem!_pos]

end Each

/-- The cell lies in the box with these sides. -/
abbrev Inside (c : Cell) (sides : List Nat) : Prop := Each (· < ·) c sides

def gap (x y : Nat) : Nat := (x - y) + (y - x)

@[simp] theorem gaps_cons {x y u v} : gaps (x :: u) (y :: v) = gap x y :: gaps u v := rfl

@[simp] theorem gaps_nil_left {v} : gaps [] v = [] := rfl

@[simp] theorem gaps_nil_right {u} : gaps u [] = [] := by cases u <;> rfl

theorem gaps_comm (u v : Cell) : gaps u v = gaps v u := by
  induction u generalizing v <;> cases v <;> simp [gap, Nat.add_comm, *]

theorem gaps_inside {u v sides} (hu : Inside u sides) (hv : Inside v sides) :
    Inside (gaps u v) sides := by
  induction hu generalizing v with
  | nil => exact .nil
  | cons _ _ ih => cases hv with
    | cons _ hv => exact .cons (by dsimp only; omega) (ih hv)

variable {piece : Piece} {kind : Kind} {sides : List Nat} {u v : Cell} {t : List Cell}

theorem isVertex_iff : (piece.on (box sides)).IsVertex v ↔ Inside v sides := by
  simp [Piece.on, box, Inside, each_iff_getElem!, -getElem!_pos]

theorem move_iff (hu : Inside u sides) (hv : Inside v sides) :
    (piece.on (box sides)).Move u v ↔ u ≠ v ∧ piece (gaps u v) :=
  piece.move_iff_gaps _ ⟨rfl, rfl⟩ hu.length_eq hv.length_eq

/-- No step of a list without repeats stays where it is, unless it is a cycle of one entry. -/
theorem ne_of_mem_steps {V : Type} {t : List V} {u v : V} (once : t.Nodup)
    (long : kind = .cycle → 2 ≤ t.length) (step : (u, v) ∈ steps kind t) : u ≠ v := by
  rintro rfl
  have index {i j} (hi : t[i]? = some u) (hj : t[j]? = some u) : i = j :=
    (List.getElem?_inj (List.getElem?_eq_some_iff.1 hi).1 once).1 (hi.trans hj.symm)
  cases kind
  · obtain ⟨i, hi, hj⟩ := mem_steps_cycle.1 step
    have same := index hi hj
    have := long rfl
    rcases Nat.lt_or_eq_of_le (Nat.succ_le_of_lt (List.getElem?_eq_some_iff.1 hi).1) with h | h
    · rw [Nat.mod_eq_of_lt h] at same; omega
    · rw [← h, Nat.mod_self] at same; omega
  · obtain ⟨i, hi, hj⟩ := mem_steps_path.1 step
    exact absurd (index hi hj) (by omega)

/-- A tour of a box, in the terms of this file. -/
structure BoxTour (piece : Piece) (kind : Kind) (sides : List Nat) (t : List Cell) : Prop where
  visits : ∀ v, v ∈ t ↔ Inside v sides
  once : t.Nodup
  legal : ∀ u v, (u, v) ∈ steps kind t → piece (gaps u v)
  long : (if kind = .path then 1 else 3) ≤ t.length

theorem BoxTour.inside (h : BoxTour piece kind sides t) (step : (u, v) ∈ steps kind t) :
    Inside u sides ∧ Inside v sides :=
  (mem_of_mem_steps step).imp (h.visits u).1 (h.visits v).1

theorem BoxTour.ne (h : BoxTour piece kind sides t) (step : (u, v) ∈ steps kind t) : u ≠ v :=
  ne_of_mem_steps h.once (by rintro rfl; exact Nat.le_of_succ_le h.long) step

theorem isTour_iff : IsTour (piece.on (box sides)) kind t ↔ BoxTour piece kind sides t := by
  constructor <;> intro h
  · have visits (v) := (h.visits v).trans isVertex_iff
    refine ⟨visits, h.once, fun u v step => ?_, h.long⟩
    have ⟨hu, hv⟩ := mem_of_mem_steps step
    exact ((move_iff ((visits u).1 hu) ((visits v).1 hv)).1 (h.legal u v step)).2
  · refine ⟨fun v => (h.visits v).trans isVertex_iff.symm, h.once, fun u v step => ?_, h.long⟩
    exact (move_iff (h.inside step).1 (h.inside step).2).2 ⟨h.ne step, h.legal u v step⟩

theorem hasTour_iff : HasTour (piece.on (box sides)) kind ↔ ∃ t, BoxTour piece kind sides t := by
  simp only [HasTour, isTour_iff, and_true]

/-- Two paths, one after the other. -/
theorem steps_path_join {V : Type} {s t : List V} {u v : V} (last : s.getLast? = some u)
    (first : t.head? = some v) :
    steps .path (s ++ t) = steps .path s ++ (u, v) :: steps .path t := by
  obtain ⟨t, rfl⟩ := List.head?_eq_some_iff.1 first
  rw [steps_path_append, steps_path_concat last, List.append_assoc, List.singleton_append]

theorem mem_steps_map {V W : Type} {f : V → W} {t : List V} {x y : W} :
    (x, y) ∈ steps kind (t.map f) ↔ ∃ u v, (u, v) ∈ steps kind t ∧ f u = x ∧ f v = y := by
  simp [steps_map]

theorem mem_cycle_of_mem_steps {V : Type} {t : List V} {step} (h : step ∈ steps kind t) :
    step ∈ steps .cycle t := by
  cases kind
  · exact h
  · have ne : t ≠ [] := by rintro rfl; simp at h
    rw [steps_cycle_eq (List.head?_eq_some_head ne) (List.getLast?_eq_some_getLast ne)]
    exact List.mem_append_left _ h

/-- A closed tour is a path too. -/
theorem BoxTour.ofCycle (h : BoxTour piece .cycle sides t) : BoxTour piece kind sides t where
  visits := h.visits
  once := h.once
  legal u v step := h.legal u v (mem_cycle_of_mem_steps step)
  long := Nat.le_trans (by split <;> decide) h.long

theorem BoxTour.reverse (h : BoxTour piece kind sides t) : BoxTour piece kind sides t.reverse :=
  isTour_iff.1 ((isTour_iff.2 h).reverse fun _ _ _ _ => piece.move_symm _)

/-- What no step of a list changes is the same all along it. -/
theorem eq_of_steps {V W : Type} (f : V → W) {t : List V}
    (keeps : ∀ u v, (u, v) ∈ steps kind t → f u = f v) : ∀ u ∈ t, ∀ v ∈ t, f u = f v := by
  have path : ∀ u v, (u, v) ∈ steps .path t → f u = f v := fun u v step => by
    cases kind
    · exact keeps u v (mem_cycle_of_mem_steps step)
    · exact keeps u v step
  clear keeps
  induction t with
  | nil => simp
  | cons a t ih =>
    cases t with
    | nil => simp
    | cons b t =>
      have rest := ih fun u v step => path u v (List.mem_cons_of_mem _ step)
      have all : ∀ u ∈ a :: b :: t, f u = f b := List.forall_mem_cons.2
        ⟨path a b List.mem_cons_self, fun u hu => rest u hu b List.mem_cons_self⟩
      exact fun u hu v hv => (all u hu).trans (all v hv).symm

/-- A jump changes the chessboard colour exactly when its lengths have an odd sum. -/
theorem sum_gaps_parity (same : u.length = v.length) :
    (u.sum + v.sum + (gaps u v).sum) % 2 = 0 := by
  induction u generalizing v with
  | nil => cases v <;> simp_all
  | cons x u ih =>
    match v, same with
    | y :: v, same =>
      have := ih (Nat.succ.inj same)
      simp only [gaps_cons, List.sum_cons, gap]
      omega

end Hamtour.Sizes
