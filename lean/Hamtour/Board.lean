import Hamtour.Numbering
import Hamtour.Pieces

/-! # The numbering of a board

The places of a box are counted in row-major order. A board's cells are counted in the same order,
skipping its holes.
-/

namespace Hamtour

/-! ## The places of a box -/

def volume : List Nat → Nat
  | [] => 1
  | side :: sides => side * volume sides

def cellAt : (sides : List Nat) → (place : Nat) → Cell
  | [], _ => []
  | _ :: sides, place => place / volume sides :: cellAt sides (place % volume sides)

def placeOf : (sides : List Nat) → Cell → Nat
  | _ :: sides, x :: c => x * volume sides + placeOf sides c
  | _, _ => 0

theorem inBox_cons {side sides x c} :
    InBox (side :: sides) (x :: c) ↔ x < side ∧ InBox sides c := by
  simp only [InBox, List.length_cons, Nat.forall_lt_succ_left, List.getElem!_cons_zero,
    List.getElem!_cons_succ, Nat.add_right_cancel_iff, and_left_comm]

theorem cellAt_spec {sides place} (h : place < volume sides) :
    InBox sides (cellAt sides place) ∧ placeOf sides (cellAt sides place) = place := by
  induction sides generalizing place with
  | nil => exact ⟨⟨rfl, nofun⟩, (Nat.lt_one_iff.1 h).symm⟩
  | cons side sides ih =>
    have pos : 0 < volume sides := Nat.pos_of_lt_mul_left h
    have ⟨inside, same⟩ := ih (Nat.mod_lt place pos)
    exact ⟨inBox_cons.2 ⟨(Nat.div_lt_iff_lt_mul pos).2 h, inside⟩,
      by rw [cellAt, placeOf, same, Nat.div_add_mod']⟩

theorem placeOf_spec {sides c} (h : InBox sides c) :
    placeOf sides c < volume sides ∧ cellAt sides (placeOf sides c) = c := by
  induction sides generalizing c with
  | nil => cases List.eq_nil_of_length_eq_zero h.1; exact ⟨Nat.one_pos, rfl⟩
  | cons side sides ih =>
    obtain _ | ⟨x, c⟩ := c
    · exact nomatch h.1
    have ⟨hx, inside⟩ := inBox_cons.1 h
    have ⟨lt, same⟩ := ih inside
    constructor
    · have := Nat.mul_le_mul_right (volume sides) hx
      rw [Nat.succ_mul] at this
      simp only [placeOf, volume]; omega
    · rw [placeOf, cellAt, Nat.mul_comm, Nat.mul_add_div (by omega), Nat.mul_add_mod,
        Nat.div_eq_of_lt lt, Nat.mod_eq_of_lt lt, same, Nat.add_zero]

/-- The gaps between two places, as one number, so that a long tour is checked with no lists. -/
def gapsAt : (sides : List Nat) → (i j : Nat) → Nat
  | [], _, _ => 0
  | _ :: sides, i, j =>
    let stride := volume sides
    let (x, y) := (i / stride, j / stride)
    (x - y + (y - x)) * stride + gapsAt sides (i % stride) (j % stride)

theorem cellAt_gapsAt {sides i j} (hi : i < volume sides) (hj : j < volume sides) :
    cellAt sides (gapsAt sides i j) = gaps (cellAt sides i) (cellAt sides j) := by
  have place : gapsAt sides i j = placeOf sides (gaps (cellAt sides i) (cellAt sides j)) := by
    clear hi hj
    induction sides generalizing i j with
    | nil => rfl
    | cons _ _ ih => exact congrArg (_ + ·) ih
  have hu := (cellAt_spec hi).1
  have hv := (cellAt_spec hj).1
  refine place ▸ (placeOf_spec ⟨by simp [gaps, hu.1, hv.1], fun k hk => ?_⟩).2
  have first := hu.2 k hk
  have second := hv.2 k hk
  simp [gaps, hu.1, hv.1, hk] at first second ⊢
  omega

/-! ## A board with no holes -/

/-- An undirected network, from each vertex's neighbours in any order. -/
def Network.undirected (size : Nat) (near : Nat → List Nat)
    (symm : ∀ u v, u < size → v ∈ near u → v < size ∧ u ∈ near v) : Network where
  size := size
  directed := false
  out u := sortedSet (near u)
  into u := sortedSet (near u)
  out_lt hu h := (symm _ _ hu (mem_sortedSet.1 h)).1
  out_sorted _ := sorted_sortedSet _
  mem_into hv := by
    simp only [mem_sortedSet]
    exact ⟨symm _ _ hv, fun h => (symm _ _ h.1 h.2).2⟩
  out_symm _ hu h := mem_sortedSet.2 (symm _ _ hu (mem_sortedSet.1 h)).2

variable (piece : Piece) [piece.Bounded] (B : Board)

/-- The other places to which these jumps lead. -/
def Board.near (jumps : List (List Nat)) (place : Nat) : List Nat :=
  ((jumps.flatMap (B.targets (cellAt B.sides place))).map (placeOf B.sides)).filter (· != place)

theorem Board.mem_near {i j} (hi : i < volume B.sides) : j ∈ B.near (piece.jumps B) i ↔
    j < volume B.sides ∧ (piece.on B).Move (cellAt B.sides i) (cellAt B.sides j) := by
  have ⟨hu, place⟩ := cellAt_spec hi
  simp only [near, List.mem_filter, List.mem_map, List.mem_flatMap, B.mem_targets hu, bne_iff_ne]
  constructor
  · rintro ⟨⟨v, ⟨jump, listed, hv, carries⟩, rfl⟩, differ⟩
    rw [(placeOf_spec hv).2, piece.move_iff B hu hv]
    exact ⟨(placeOf_spec hv).1, fun same => differ (same ▸ place), jump, listed, carries⟩
  · rintro ⟨hj, move⟩
    have ⟨hv, place⟩ := cellAt_spec hj
    have ⟨differ, jump, listed, carries⟩ := (piece.move_iff B hu hv).1 move
    exact ⟨⟨_, ⟨jump, listed, hv, carries⟩, place⟩, fun same => differ (by rw [same])⟩

/-- The jumps are listed only when they are needed, which on a huge cube they never are. -/
def Piece.boxNumbering (whole : B.holes = []) : Numbering (piece.on B) :=
  let size := volume B.sides
  let jumps := Thunk.mk fun _ => piece.jumps B
  let isJump gap : Bool := piece (cellAt B.sides gap)
  let known := Thunk.mk fun _ => Table.ofList ((jumps.get.map (placeOf B.sides)).filter isJump)
  have shortcut (gap) : (known.get.has gap || isJump gap) = isJump gap :=
    Bool.or_eq_right_iff_imp.2 fun h =>
      (List.mem_filter.1 (of_decide_eq_true (Table.has_ofList.symm.trans h))).2
  have mem {i j} (hi : i < size) : j ∈ B.near jumps.get i ↔ _ := B.mem_near piece hi
  have isVertex {v} : (piece.on B).IsVertex v ↔ InBox B.sides v := by simp [Piece.on, InBox, whole]
  { toNetwork := .undirected size (fun i => B.near jumps.get i) fun _ _ hu h =>
      have ⟨hv, move⟩ := (mem hu).1 h
      ⟨hv, (mem hv).2 ⟨hu, piece.move_symm B move⟩⟩
    vertex := cellAt B.sides
    number v := if InBox B.sides v then placeOf B.sides v else size
    isMove i j :=
      if B.wraps = [] ∧ B.twisted = false then
        i != j && (known.get.has (gapsAt B.sides i j) || isJump (gapsAt B.sides i j))
      else (B.near jumps.get i).contains j
    directed_eq := rfl
    number_lt {v} := by
      change _ < size ↔ _
      split <;> simp [*, size, placeOf_spec]
    vertex_number h := by rw [if_pos (isVertex.1 h), (placeOf_spec (isVertex.1 h)).2]
    number_vertex hi := by rw [if_pos (cellAt_spec hi).1, (cellAt_spec hi).2]
    mem_out hi hj := mem_sortedSet.trans ((mem hi).trans (and_iff_right hj))
    isMove_iff {i j} hi hj := by
      refine Iff.trans ?_ mem_sortedSet.symm
      split
      next flat =>
        have ⟨hu, first⟩ := cellAt_spec hi
        have ⟨hv, second⟩ := cellAt_spec hj
        have : cellAt B.sides i = cellAt B.sides j ↔ i = j :=
          ⟨fun same => by rw [← first, same, second], congrArg _⟩
        rw [mem hi, and_iff_right (show j < volume B.sides from hj),
          piece.move_iff_gaps B flat hu.1 hv.1, shortcut]
        simp [this, isJump, cellAt_gapsAt (sides := B.sides) hi hj]
      · exact List.contains_iff_mem }

/-! ## Holes -/

/-- An undirected graph with some vertices taken away. The others keep their order. -/
def Numbering.remove {V : Type} {G H : Graph V} (N : Numbering G) (holes : List V)
    (undirected : G.directed = false ∧ H.directed = false) (moves : H.Move = G.Move)
    (vertices : ∀ v, H.IsVertex v ↔ G.IsVertex v ∧ v ∉ holes) : Numbering H :=
  let isHole := Table.ofList (holes.map N.number)
  let kept := (List.range N.size).filter (!isHole.has ·)
  let old := kept.toArray
  let new := Table.ofPairs kept.zipIdx
  have size : old.size = kept.length := rfl
  have mem_new {p i} : i ∈ new.get p ↔ i < old.size ∧ old[i]! = p := by
    simp only [new, old, Table.mem_ofPairs, List.mem_zipIdx_iff_getElem?]; grind
  have old_mem {i} (hi : i < old.size) : old[i]! ∈ kept := by simp [old, size ▸ hi]
  have old_lt {i} (hi : i < old.size) : old[i]! < N.size :=
    List.mem_range.1 (List.mem_filter.1 (old_mem hi)).1
  have mem_kept {v} : N.number v ∈ kept ↔ H.IsVertex v := by
    have := fun w => N.number_inj (u := v) (v := w)
    simp only [kept, isHole, List.mem_filter, List.mem_range, N.number_lt, Table.has_ofList,
      vertices]
    grind
  have mem {i j} :
      j ∈ (N.out old[i]!).flatMap new.get ↔ j < old.size ∧ old[j]! ∈ N.out old[i]! := by
    simp only [List.mem_flatMap, mem_new]; grind
  have found {p} (h : p ∈ kept) : (new.get p).headD old.size ∈ new.get p := by
    have ⟨i, hi, same⟩ := List.getElem_of_mem h
    have : i ∈ new.get p := mem_new.2 ⟨hi, by simpa [old, hi] using same⟩
    cases listed : new.get p <;>
      simp_all only [List.not_mem_nil, List.headD_cons, List.mem_cons_self]
  { toNetwork := .undirected old.size (fun i => (N.out old[i]!).flatMap new.get) fun _ _ hu h =>
      have ⟨hv, move⟩ := mem.1 h
      ⟨hv, mem.2 ⟨hu, N.out_symm (N.directed_eq.trans undirected.1) (old_lt hu) move⟩⟩
    vertex i := N.vertex old[i]!
    number v := (new.get (N.number v)).headD old.size
    isMove i j := N.isMove old[i]! old[j]!
    directed_eq := undirected.2.symm
    number_lt {v} := by
      refine ⟨fun lt => ?_, fun h => (mem_new.1 (found (mem_kept.2 h))).1⟩
      cases listed : new.get (N.number v) with
      | nil => rw [listed] at lt; exact absurd lt (Nat.lt_irrefl _)
      | cons i _ =>
        have ⟨hi, same⟩ := mem_new.1 (listed ▸ List.mem_cons_self : i ∈ new.get (N.number v))
        exact mem_kept.1 (same ▸ old_mem hi)
    vertex_number h := by
      rw [(mem_new.1 (found (mem_kept.2 h))).2, N.vertex_number ((vertices _).1 h).1]
    number_vertex {i} hi := by
      rw [N.number_vertex (old_lt hi)]
      have ⟨hj, same⟩ := mem_new.1 (found (old_mem hi))
      generalize (new.get old[i]!).headD old.size = j at *
      have hi : i < kept.length := hi
      exact (List.getElem_inj (h₀ := hj) (h₁ := hi) (List.nodup_range.filter _)).1
        (by simpa [old, hi, size ▸ hj] using same)
    mem_out hi hj := by
      rw [moves, ← N.mem_out (old_lt hi) (old_lt hj)]
      exact mem_sortedSet.trans (mem.trans (and_iff_right hj))
    isMove_iff hi hj := (N.isMove_iff (old_lt hi) (old_lt hj)).trans
      (mem_sortedSet.trans (mem.trans (and_iff_right hj))).symm }

def Piece.numbering : Numbering (piece.on B) :=
  if whole : B.holes = [] then piece.boxNumbering B whole
  else (piece.boxNumbering { B with holes := [] } rfl).remove B.holes ⟨rfl, rfl⟩ rfl
    (by simp [Piece.on, and_assoc])

end Hamtour
