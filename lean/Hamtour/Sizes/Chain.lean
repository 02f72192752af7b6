import Hamtour.Sizes.Snake
import Hamtour.Sizes.Tiles

/-! # The rule `chain`

A piece that can step to any adjacent cell has a path on every box, row by row. Let such a path go
through the *layers* of a box, each of which is the cells that agree in all coordinates but the last
few. In each layer, take a copy of one path. If that ends one move from where it begins in an
adjacent layer, the copies make one path.
-/

namespace Hamtour.Sizes

variable {piece : Piece} [Described piece] {sides others : List Nat} {t : List Cell} {a z : Cell}

theorem exists_rowByRow (step : piece [1]) {n} (pos : 0 < n) (k : Nat) :
    ∃ t, BoxTour piece .path (List.replicate k n) t := by
  obtain ⟨_, t, -, tour, -⟩ : ∃ z, Snake piece (List.replicate k n) z := by
    induction k with
    | zero =>
      have climbs : Climbs piece [] [] := ⟨.nil, .id, step⟩
      exact ⟨[], [[]], [], ⟨by simp, by simp, by simp [steps], by simp⟩, rfl, rfl, climbs, climbs⟩
    | succ k ih => exact ih.elim fun _ snake => snake.succ pos
  exact ⟨t, tour⟩

/-- The rule, with no tiles. -/
def Fact.rowByRow (step : piece [1]) : Fact (OnPower piece .path) :=
  .sidesFrom ⟨1, 1⟩ 1 true fun _ ⟨_, base⟩ _ =>
    iff_of_true (hasTour_iff.2 (exists_rowByRow step (by simp only [base]; omega) _)) rfl

theorem gaps_append {l m u v : Cell} (same : l.length = m.length) :
    gaps (l ++ u) (m ++ v) = gaps l m ++ gaps u v :=
  List.zipWith_append same

theorem inside_append {c : Cell} :
    Inside c (others ++ sides) ↔ ∃ l, Inside l others ∧ ∃ u, Inside u sides ∧ l ++ u = c := by
  refine ⟨fun h => ?_, fun ⟨_, hl, _, hu, same⟩ => same ▸ hl.append hu⟩
  induction others generalizing c with
  | nil => exact ⟨[], .nil, c, h, rfl⟩
  | cons n others ih =>
    obtain _ | ⟨hx, rest⟩ := h
    obtain ⟨l, hl, u, hu, rfl⟩ := ih rest
    exact ⟨_ :: l, .cons hx hl, u, hu, rfl⟩

/-- A step of the copies is a step of one of them, or leads from one to the next. -/
theorem steps_of_copies {layers : List Cell} {x y} (first : t.head? = some a)
    (last : t.getLast? = some z)
    (step : (x, y) ∈ steps .path (layers.flatMap fun l => t.map (l ++ ·))) :
    (∃ l u v, (u, v) ∈ steps .path t ∧ l ++ u = x ∧ l ++ v = y) ∨
      ∃ l m, (l, m) ∈ steps .path layers ∧ l ++ z = x ∧ m ++ a = y := by
  induction layers with
  | nil => simp at step
  | cons l layers ih =>
    cases layers with
    | nil => exact .inl ⟨l, mem_steps_map.1 (by simpa using step)⟩
    | cons m layers =>
      rw [List.flatMap_cons,
        steps_path_join (u := l ++ z) (v := m ++ a) (by simp [last]) (by simp [first]),
        List.mem_append, List.mem_cons] at step
      rcases step with step | ⟨⟨⟩⟩ | step
      · exact .inl ⟨l, mem_steps_map.1 step⟩
      · exact .inr ⟨l, m, List.mem_cons_self, rfl, rfl⟩
      · exact (ih step).imp_right fun ⟨l, m, step, h⟩ => ⟨l, m, List.mem_cons_of_mem _ step, h⟩

theorem BoxTour.chain {layers} (tour : BoxTour piece .path sides t) (first : t.head? = some a)
    (last : t.getLast? = some z) (move : piece (1 :: gaps z a))
    (order : BoxTour (leaper 0 1) .path others layers) :
    BoxTour piece .path (others ++ sides) (layers.flatMap fun l => t.map (l ++ ·)) where
  visits _ := by
    simp only [List.mem_flatMap, List.mem_map, order.visits, tour.visits, inside_append]
  once := by
    refine List.pairwise_flatMap.2 ⟨fun _ _ => tour.once.map _ (by simp), ?_⟩
    refine order.once.imp_of_mem fun hl hm ne => List.forall_mem_map.2 fun _ _ =>
      List.forall_mem_map.2 fun _ _ same => ne (List.append_inj_left same ?_)
    exact ((order.visits _).1 hl).length_eq.trans ((order.visits _).1 hm).length_eq.symm
  legal x y step := by
    obtain ⟨l, u, v, made, rfl, rfl⟩ | ⟨l, m, next, rfl, rfl⟩ := steps_of_copies first last step
    · refine Described.congr (tour.legal u v made) (.of_eq ?_)
      rw [gaps_append rfl, List.filter_append]
      simp [gaps, List.zipWith_self]
    · have ⟨hl, hm⟩ := order.inside next
      rw [gaps_append (hl.length_eq.trans hm.length_eq.symm)]
      refine Described.congr move ?_
      rw [List.filter_append]
      exact ((order.legal l m next).append_right _).symm
  long := by
    obtain ⟨l, listed⟩ := List.exists_mem_of_length_pos order.long
    exact List.length_pos_of_mem
      (List.mem_flatMap.2 ⟨l, listed, List.mem_map_of_mem (List.mem_of_head? first)⟩)

/-- A cell that is beside the hub is an end of the path. -/
theorem end_of_round (hub : [] ∉ t) (ne : t ≠ [])
    (h : ([], a) ∈ round .path t ∨ (a, []) ∈ round .path t) :
    t.head? = some a ∨ t.getLast? = some a := by
  have first := List.head?_eq_some_head ne
  have last := List.getLast?_eq_some_getLast ne
  have whole := steps_path_join (s := [[]]) (t := t ++ [[]]) (v := t.head ne) rfl (by simp [first])
  rw [steps_path_join (t := [[]]) last rfl] at whole
  have := @mem_of_mem_steps _ .path t
  have := List.head_mem ne
  have := List.getLast_mem ne
  simp only [round, List.cons_append] at h
  simp only [List.singleton_append] at whole
  simp only [whole, List.mem_append, List.mem_cons, Prod.mk.injEq] at h
  have none : steps .path [([] : Cell)] = [] := rfl
  grind

variable [DecidablePred piece]

def Fact.chain (side : Lengths) (k : Nat) (tiles : List Tile)
    (h : let sizes := List.replicate k side
      let path := tiles.head!.cycles.head!.map (cellOf (atOrigin (firsts sizes)))
      0 < k ∧ 0 < side.first ∧ path.head! ≠ path.getLast! ∧
        piece (1 :: gaps path.getLast! path.head!) ∧
        (Plan.ofTilesFrom [] tiles [] sizes).glues piece .path sizes
          [([], path.head!), (path.getLast!, [])]) :
    Fact (OnPower piece .path) :=
  .sidesFrom side k true fun base has more => iff_of_true (by
    obtain ⟨axes, pos, differ, move, glues⟩ := h
    obtain ⟨t, tour, made⟩ := Plan.boxTour glues (fits_replicate has)
    have hub : [] ∉ t := by simp [tour.visits]; omega
    have ne := List.ne_nil_of_length_pos tour.long
    obtain ⟨layers, order⟩ := exists_rowByRow (piece := leaper 0 1) (n := base) (by decide)
      (by obtain ⟨_, rfl⟩ := has; omega) more
    rw [Nat.add_comm, ← List.replicate_append_replicate]
    obtain first | first := end_of_round hub ne (made _ _ List.mem_cons_self) <;>
      obtain last | last := end_of_round hub ne (made _ _ (.tail _ List.mem_cons_self)).symm
    · exact absurd (Option.some.inj (first.symm.trans last)) differ
    · exact hasTour_iff.2 ⟨_, tour.chain first last move order⟩
    · exact hasTour_iff.2 ⟨_, tour.chain last first (gaps_comm .. ▸ move) order⟩
    · exact absurd (Option.some.inj (first.symm.trans last)) differ) rfl

end Hamtour.Sizes
