import Hamtour.Sizes.Stack
import Hamtour.Sizes.Tiles

/-! # The rule `tower`

This is `stack`, for many sides at once. The tour of a layer is glued from tiles, and keeps the
moves of the corner tile that the two systems need. Each system is given for the least side, and has
two more ports. They join each further layer to the one a `gap` before it, and take turns after each
gap. So a layer that one of them has joined is left by the other.
-/

namespace Hamtour.Sizes

/-- The `ports` join `side` layers, and `even` and `odd` take turns at all further ones. -/
structure Scaffold where
  (side gap : Nat)
  ports : List Port
  (even odd : Port)

namespace Scaffold

variable {piece : Piece} (S : Scaffold)

def all : List Port := S.even :: S.odd :: S.ports

/-- The port for the `j`th further layer. -/
def further (j : Nat) : Port :=
  { if j / S.gap % 2 = 0 then S.even else S.odd with old := S.side + j - S.gap, new := S.side + j }

/-- The ports for `side + j` layers. -/
def upTo : Nat → List Port
  | 0 => S.ports
  | j + 1 => S.further j :: upTo j

theorem mem_upTo {j q} (h : q ∈ S.upTo j) : q ∈ S.ports ∨ ∃ i < j, q = S.further i := by
  induction j with
  | zero => exact .inl h
  | succ j ih =>
    rcases List.mem_cons.1 h with same | later
    · exact .inr ⟨j, j.lt_succ_self, same⟩
    · exact (ih later).imp_right fun ⟨i, lt, same⟩ => ⟨i, Nat.lt_succ_of_lt lt, same⟩

/-- The further ports have no new moves. -/
theorem of_upTo {j q} (h : q ∈ S.upTo j) :
    ∃ p ∈ S.all, q.a = p.a ∧ q.b = p.b ∧ q.c = p.c ∧ q.d = p.d := by
  obtain given | ⟨i, -, rfl⟩ := S.mem_upTo h
  · exact ⟨q, by simp [all, given], by simp⟩
  · exact ⟨if i / S.gap % 2 = 0 then S.even else S.odd, by split <;> simp [all], by simp [further]⟩

abbrev Stands (piece : Piece) : Prop :=
  Joining piece S.ports ∧ (layersOf S.ports).Perm (List.range S.side) ∧
    (0 < S.gap ∧ S.gap ≤ S.side) ∧
    (∀ p ∈ [S.even, S.odd], piece (S.gap :: gaps p.a p.c) ∧ piece (S.gap :: gaps p.b p.d)) ∧
    (¬ SameMove S.even.a S.even.b S.odd.c S.odd.d ∧ ¬ SameMove S.odd.a S.odd.b S.even.c S.even.d) ∧
    ∀ q ∈ S.ports, q.old < S.side ∧ q.new < S.side ∧
      ∀ j < S.gap, ¬ q.Takes (S.side + j - S.gap) S.even.a S.even.b

variable {S}

/-- No earlier port has taken the move that a further port needs. -/
theorem Stands.free (h : S.Stands piece) {j q} (earlier : q ∈ S.upTo j) :
    ¬ q.Takes (S.further j).old (S.further j).a (S.further j).b := fun takes => by
  obtain ⟨-, -, ⟨pos, le⟩, -, differ, spares⟩ := h
  obtain given | ⟨i, lt, rfl⟩ := S.mem_upTo earlier
  · obtain ⟨old, new, spared⟩ := spares q given
    have soon : j < S.gap := by
      rcases takes with ⟨layer, -⟩ | ⟨layer, -⟩ <;> simp only [further] at layer <;> omega
    exact spared j soon (by simpa [further, Nat.div_eq_of_lt soon] using takes)
  · rcases takes with ⟨layer, -⟩ | ⟨layer, same⟩ <;> simp only [further] at layer
    · omega
    obtain rfl : j = i + S.gap := by omega
    simp only [further, Nat.add_div_right _ pos] at same
    rcases Nat.mod_two_eq_zero_or_one (i / S.gap) with turn | turn
    · exact differ.2 (by simpa [Nat.add_mod, turn] using same)
    · exact differ.1 (by simpa [Nat.add_mod, turn] using same)

theorem Stands.joining (h : S.Stands piece) (j : Nat) :
    Joining piece (S.upTo j) ∧ (layersOf (S.upTo j)).Perm (List.range (S.side + j)) := by
  have ⟨joining, layers, ⟨pos, le⟩, jumps, _⟩ := h
  induction j with
  | zero => exact ⟨joining, layers⟩
  | succ j ih =>
    refine ⟨⟨ih.1, by simp [ih.2.mem_iff, further]; omega, by simp [ih.2.mem_iff, further],
      fun _ => h.free, ?_⟩, ?_⟩
    · have apart : Sizes.gap (S.side + j - S.gap) (S.side + j) = S.gap := by
        unfold Sizes.gap; omega
      simp only [further, gaps_cons, apart]
      exact jumps _ (by split <;> simp)
    · rw [← Nat.add_assoc, List.range_succ]
      exact (ih.2.cons _).trans (List.perm_append_singleton ..).symm

end Scaffold

/-- Each move of the ports once, with its lesser cell first. -/
def movesOf (ports : List Port) : Openings :=
  ((ports.flatMap fun p => [(p.a, p.b), (p.c, p.d)]).map fun (u, v) =>
    if u < v then (u, v) else (v, u)).eraseDups

abbrev Among (kept : Openings) (ports : List Port) : Prop :=
  ∀ p ∈ ports, ((p.a, p.b) ∈ kept ∨ (p.b, p.a) ∈ kept) ∧ ((p.c, p.d) ∈ kept ∨ (p.d, p.c) ∈ kept)

variable {piece : Piece}

theorem Scaffold.Stands.system {S : Scaffold} {t kept} (h : S.Stands piece)
    (among : Among kept S.all) (made : ∀ u v, (u, v) ∈ kept → Joins t u v) (j : Nat) :
    System piece (S.side + j) t (S.upTo j) := by
  refine ⟨(h.joining j).1, (h.joining j).2, fun q hq => ?_⟩
  obtain ⟨p, hp, a, b, c, d⟩ := S.of_upTo hq
  rw [a, b, c, d]
  exact (among p hp).imp
    (·.elim (made _ _) (made _ _ · |>.symm)) (·.elim (made _ _) (made _ _ · |>.symm))

/-- As the certificate lists it: the last two entries are ports without layers. -/
def scaffoldOf (side k gap : Nat) (entries : List (List Nat)) : Scaffold :=
  let read := systemOf (List.replicate k side)
  let further := read ((entries.drop (side - 1)).map (0 :: 0 :: ·))
  let none : Port := ⟨0, 0, [], [], [], []⟩
  ⟨side, gap, read (entries.take (side - 1)), further.getLastD none, further.headD none⟩

variable [DecidablePred piece]

set_option synthInstance.maxSize 1000 in
variable (piece) in
def towers (sizes : List Lengths) (tiles : List Tile) (S T : Scaffold) : Bool :=
  let kept := movesOf (S.all ++ T.all)
  2 ≤ S.side && (Plan.ofTilesFrom [] tiles [] sizes).glues piece .cycle sizes kept &&
    S.Stands piece && Among kept S.all && T.Stands piece && Among kept T.all && Apart S.all T.all

def Fact.tower [Described piece] {kind : Kind} (side : Lengths) (k : Nat) (tiles : List Tile)
    (gap : Nat) (one two : List (List Nat))
    (h : towers piece (List.replicate k side) tiles
      (scaffoldOf side.first k gap one) (scaffoldOf side.first k gap two)) :
    Fact (OnPower piece kind) :=
  .sidesFrom side k true fun base has more => iff_of_true (by
    simp only [towers, Bool.and_eq_true, decide_eq_true_eq] at h
    obtain ⟨⟨⟨⟨⟨⟨wide, glues⟩, first⟩, amongFirst⟩, second⟩, amongSecond⟩, apart⟩ := h
    obtain ⟨t, tour, made⟩ := Plan.boxTour glues (fits_replicate has)
    obtain ⟨j, rfl⟩ := has
    refine Stackable.onBox ⟨t, _, _, tour, Scaffold.Stands.system first amongFirst made _,
      Scaffold.Stands.system second amongSecond made _, fun p hp q hq => ?_⟩
      (Nat.le_add_right_of_le wide) more
    obtain ⟨p', hp, same⟩ := Scaffold.of_upTo _ hp
    obtain ⟨q', hq, same'⟩ := Scaffold.of_upTo _ hq
    simpa only [same, same'] using apart p' hp q' hq) rfl

end Hamtour.Sizes
