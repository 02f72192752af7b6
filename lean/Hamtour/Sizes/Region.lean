import Hamtour.Sizes.Lengths

/-! # Regions

A region is a box that need not lie at the origin. Its cells are numbered from 0 in row-major
order. It can be cut in two along an axis, and moved along one.
-/

namespace Hamtour.Sizes

/-- For each axis, the least coordinate and the number of coordinates. -/
abbrev Region := List (Nat × Nat)

def atOrigin (sides : List Nat) : Region := sides.map (0, ·)

def cells : Region → List Cell
  | [] => [[]]
  | (low, n) :: rest => (List.range' low n).flatMap fun x => (cells rest).map (x :: ·)

def size : Region → Nat
  | [] => 1
  | (_, n) :: rest => n * size rest

def cellOf : Region → Nat → Cell
  | [], _ => []
  | (low, _) :: rest, i => (low + i / size rest) :: cellOf rest (i % size rest)

theorem cells_eq (r : Region) : cells r = (List.range (size r)).map (cellOf r) := by
  induction r with
  | nil => rfl
  | cons axis rest ih =>
    obtain ⟨low, n⟩ := axis
    simp only [cells, size, cellOf]
    induction n with
    | zero => simp
    | succ n more =>
      rw [List.range'_concat, List.flatMap_append, more, Nat.succ_mul n, List.range_add,
        List.map_append, List.flatMap_singleton, ih, List.map_map, List.map_map]
      refine congrArg _ (List.map_congr_left fun i hi => ?_)
      have hi := List.mem_range.1 hi
      simp [Nat.mul_comm n, Nat.mul_add_div (Nat.zero_lt_of_lt hi), Nat.div_eq_of_lt hi,
        Nat.mod_eq_of_lt hi]

theorem mem_cells {sides : List Nat} {c : Cell} : c ∈ cells (atOrigin sides) ↔ Inside c sides := by
  induction sides generalizing c with
  | nil => simp [atOrigin, cells]
  | cons n sides ih =>
    unfold atOrigin at *
    cases c <;> simp [cells, ih]

theorem nodup_cells (r : Region) : (cells r).Nodup := by
  induction r with
  | nil => simp [cells]
  | cons axis rest ih =>
    refine List.pairwise_flatMap.2 ⟨fun x _ => ih.map _ (by simp), ?_⟩
    exact (List.nodup_range' (step := 1)).imp (by simp +contextual)

theorem flatMap_append_perm {α β : Type} (l : List α) (f g : α → List β) :
    (l.flatMap f ++ l.flatMap g).Perm (l.flatMap fun x => f x ++ g x) := by
  induction l with
  | nil => simp
  | cons a l ih =>
    simp only [List.flatMap_cons, List.append_assoc]
    exact ((List.perm_append_comm_assoc ..).trans (ih.append_left _)).append_left _

theorem flatMap_perm {α β : Type} (l : List α) {f g : α → List β} (h : ∀ x, (f x).Perm (g x)) :
    (l.flatMap f).Perm (l.flatMap g) := by
  induction l with
  | nil => simp
  | cons a l ih => exact (h a).append ih

theorem cells_cut (before after : Region) (low m n : Nat) :
    (cells (before ++ (low, m) :: after) ++ cells (before ++ (low + m, n) :: after)).Perm
      (cells (before ++ (low, m + n) :: after)) := by
  induction before with
  | nil => simp [cells, ← List.flatMap_append]
  | cons axis before ih =>
    refine (flatMap_append_perm ..).trans (flatMap_perm _ fun x => ?_)
    exact List.map_append ▸ ih.map _

theorem cells_empty (before after : Region) (low : Nat) :
    cells (before ++ (low, 0) :: after) = [] := by
  induction before <;> simp [cells, *]

/-- The cell that lies `d` further along an axis. -/
def shift (axis d : Nat) (c : Cell) : Cell := c.modify axis (· + d)

theorem cells_shift (before after : Region) (low n d : Nat) :
    (cells (before ++ (low, n) :: after)).map (shift before.length d) =
      cells (before ++ (low + d, n) :: after) := by
  induction before with
  | nil =>
    simp [cells, List.map_flatMap, shift, Function.comp_def, List.range'_eq_map_range,
      List.flatMap_map, Nat.add_right_comm]
  | cons axis before ih => simp [cells, ← ih, List.map_flatMap, shift, Function.comp_def]

theorem gaps_shift (axis d : Nat) (u v : Cell) :
    gaps (shift axis d u) (shift axis d v) = gaps u v := by
  unfold shift
  induction u generalizing axis v with
  | nil => simp
  | cons x u ih => cases v <;> cases axis <;> simp [ih, gap, Nat.add_sub_add_right]

/-- A list that has all of a list without repeats, and is no longer, is a permutation of it. -/
theorem perm_of_subset {α : Type} {s t : List α} (once : s.Nodup) (all : s ⊆ t)
    (short : t.length ≤ s.length) : t.Perm s := by
  induction s generalizing t with
  | nil => simpa using short
  | cons a s ih =>
    obtain ⟨l, r, rfl⟩ := List.append_of_mem (all List.mem_cons_self)
    have ⟨new, once⟩ := List.nodup_cons.1 once
    refine List.perm_middle.trans (.cons a (ih once (fun x hx => ?_) (by simp at *; omega)))
    have := all (List.mem_cons_of_mem _ hx)
    grind

/-- The set of these numbers, as the bits of one number. -/
def bits : List Nat → Nat
  | [] => 0
  | i :: rest => 2 ^ i ||| bits rest

theorem testBit_bits {l : List Nat} {i : Nat} : (bits l).testBit i ↔ i ∈ l := by
  induction l <;> simp [bits, Nat.testBit_two_pow, eq_comm (a := i), *]

/-- The list has the number of each cell once. -/
def isOrderOf (r : Region) (l : List Nat) : Bool :=
  l.length.ble (size r) && (bits l).beq (2 ^ size r - 1)

theorem perm_of_isOrderOf {r l} (h : isOrderOf r l) : (l.map (cellOf r)).Perm (cells r) := by
  simp only [isOrderOf, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq] at h
  rw [cells_eq]
  refine (perm_of_subset List.nodup_range (fun i hi => testBit_bits.1 ?_) (by simp [h.1])).map _
  simpa [h.2] using hi

/-- Just `test l`. The kernel works out the entries first, and so can recall an earlier answer. -/
def onValues (test : List Nat → Bool) : List Nat → Bool
  | [] => test []
  | 0 :: l => onValues (fun rest => test (0 :: rest)) l
  | (n + 1) :: l => onValues (fun rest => test (n.succ :: rest)) l

theorem onValues_eq {test l} : onValues test l = test l := by
  fun_induction onValues test l <;> simp [*]

/-- Whether these numbers are those of a tour's cells. -/
def isTourOf (piece : Piece) [DecidablePred piece] (kind : Kind) (sides numbers : List Nat) :
    Bool :=
  isOrderOf (atOrigin sides) numbers && (if kind = .path then 1 else 3) ≤ numbers.length &&
    (steps kind (numbers.map (cellOf (atOrigin sides)))).all fun (u, v) =>
      onValues (piece ·) (gaps u v)

theorem boxTour_of_numbers {piece : Piece} [DecidablePred piece] {kind sides numbers}
    (h : isTourOf piece kind sides numbers) :
    BoxTour piece kind sides (numbers.map (cellOf (atOrigin sides))) := by
  simp only [isTourOf, onValues_eq, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  have all := perm_of_isOrderOf h.1.1
  exact ⟨fun _ => all.mem_iff.trans mem_cells, all.symm.nodup (nodup_cells _),
    fun u v => h.2 (u, v), by simpa using h.1.2⟩

theorem hasTour_of_numbers {piece : Piece} [DecidablePred piece] {kind sides} (numbers : List Nat)
    (h : isTourOf piece kind sides numbers) : OnBox piece kind sides :=
  hasTour_iff.2 ⟨_, boxTour_of_numbers h⟩

end Hamtour.Sizes
