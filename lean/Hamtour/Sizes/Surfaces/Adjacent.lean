import Hamtour.Sizes.Route
import Hamtour.Sizes.Slack

/-! # Which moves a closed tour makes

A tour's symmetry is a property of its set of moves. So the rules for surfaces must know that set
exactly: after a renaming, after a detour, and for a route all of whose steps are openings.
-/

namespace Hamtour.Sizes

variable {V W : Type} {s t w : List V} {a b u v : V}

/-- The list has this pair, one way round or the other. -/
abbrev Joined (E : List (V × V)) (u v : V) : Prop := (u, v) ∈ E ∨ (v, u) ∈ E

abbrev Adjacent (t : List V) : V → V → Prop := Joined (steps .cycle t)

/-- The map keeps the moves of the closed tour. -/
def Kept (g : V → V) (t : List V) : Prop := ∀ u v, Adjacent t u v → Adjacent t (g u) (g v)

theorem Adjacent.mem (h : Adjacent t u v) : u ∈ t ∧ v ∈ t :=
  h.elim mem_of_mem_steps fun back => (mem_of_mem_steps back).symm

theorem joined_map {f : V → W} {E : List (V × V)} {x y} :
    Joined (E.map (Prod.map f f)) x y ↔ ∃ u v, Joined E u v ∧ f u = x ∧ f v = y := by
  simp only [Joined, List.mem_map, Prod.exists, Prod.map, Prod.mk.injEq]
  grind

theorem adjacent_map {f : V → W} {x y} :
    Adjacent (t.map f) x y ↔ ∃ u v, Adjacent t u v ∧ f u = x ∧ f v = y := by
  rw [Adjacent, steps_map, joined_map]

theorem Kept.map {g : V → V} (h : Kept g t) (f : V → W) {g' : W → W}
    (commutes : ∀ v ∈ t, f (g v) = g' (f v)) : Kept g' (t.map f) := fun _ _ image => by
  obtain ⟨u, v, made, rfl, rfl⟩ := adjacent_map.1 image
  exact adjacent_map.2
    ⟨_, _, h u v made, commutes u (Adjacent.mem made).1, commutes v (Adjacent.mem made).2⟩

theorem nodup_map (once : t.Nodup) {f : V → W} (inj : ∀ u ∈ t, ∀ v ∈ t, f u = f v → u = v) :
    (t.map f).Nodup :=
  List.pairwise_map.2 <| once.imp_of_mem fun hu hv ne same => ne (inj _ hu _ hv same)

/-- In a route of `Never` every step is an opening. -/
abbrev Never (_ _ : V) : Prop := False

theorem Route.exactly {X E} (h : Route Never a b X E) :
    ∃ t : List V, t.Perm X ∧ ∀ u v, Joined (steps .path (a :: t ++ [b])) u v ↔ Joined E u v := by
  induction h with
  | move h => exact h.elim
  | forth => exact ⟨[], .rfl, fun _ _ => .rfl⟩
  | back => exact ⟨[], .rfl, fun _ _ => by simp [Joined]; grind⟩
  | @join a m b _ _ _ _ _ _ one two =>
    obtain ⟨s, hs, first⟩ := one
    obtain ⟨t, ht, second⟩ := two
    refine ⟨s ++ m :: t, hs.append (ht.cons m), fun u v => ?_⟩
    rw [show a :: (s ++ m :: t) ++ [b] = a :: s ++ m :: (t ++ [b]) by simp, steps_path_append]
    simp only [Joined, List.mem_append]
    exact or_or_or_comm.trans ((or_congr (first u v) (second u v)).trans or_or_or_comm)
  | perm _ cells openings ih =>
    obtain ⟨t, ht, same⟩ := ih
    exact ⟨t, ht.trans cells, fun u v => by simp only [same, Joined, openings.mem_iff]⟩

/-- A closed tour less one of its moves is a path between the ends of that move. -/
theorem Adjacent.opened (made : Adjacent t a b) (once : t.Nodup) (long : 3 ≤ t.length) :
    ∃ s : List V, s.Perm t ∧ s.head? = some b ∧ s.getLast? = some a ∧
      ∀ u v, Joined (steps .path s) u v ↔ Adjacent t u v ∧ ¬ Joined [(a, b)] u v := by
  suffices forth : ∀ t : List V, t.Nodup → 3 ≤ t.length → (a, b) ∈ steps .cycle t →
      ∃ s : List V, s.Perm t ∧ s.head? = some b ∧ s.getLast? = some a ∧
        ∀ u v, Joined (steps .path s) u v ↔ Adjacent t u v ∧ ¬ Joined [(a, b)] u v by
    refine made.elim (forth t once long) fun back => ?_
    have ⟨s, all, first, last, same⟩ := forth t.reverse ((List.reverse_perm t).symm.nodup once)
      (by simpa) (mem_steps_reverse.2 back)
    exact ⟨s, all.trans (List.reverse_perm t), first, last, fun u v => (same u v).trans
      (and_congr_left' ((or_congr mem_steps_reverse mem_steps_reverse).trans or_comm))⟩
  clear made once long
  intro t once long step
  obtain ⟨before, after, rfl⟩ := List.append_of_mem (mem_of_mem_steps step).2
  have all : (b :: after ++ before).Perm (before ++ b :: after) := List.perm_append_comm
  have turned := steps_rotate (b :: after) before
  have single := turned.symm.nodup (nodup_steps once)
  have back := not_back once (fun _ => long) step
  have last := List.getLast?_eq_some_getLast (l := b :: after ++ before) (by simp)
  rw [steps_cycle_eq (v := b) rfl last] at turned single
  obtain same : (b :: after ++ before).getLast (by simp) = a := by
    refine (List.mem_append.1 (turned.mem_iff.2 step)).elim (fun inner => ?_) fun h => ?_
    · exact absurd (List.of_mem_zip inner).2 (List.nodup_cons.1 (all.symm.nodup once)).1
    · exact (congrArg Prod.fst (List.mem_singleton.1 h)).symm
  rw [same] at turned single last
  refine ⟨_, all, rfl, last, fun u v => ?_⟩
  have absent := fun h => (List.nodup_append.1 single).2.2 (a, b) h _ List.mem_cons_self rfl
  simp only [Adjacent, Joined, ← turned.mem_iff, List.mem_append, List.mem_singleton] at back ⊢
  generalize steps .path (b :: after ++ before) = inner at absent back ⊢
  clear turned single last same all step once long
  grind

/-- The steps of a walk from `a` through the cells `w` to `b`. -/
def detour (a : V) (w : List V) (b : V) : List (V × V) := steps .path (a :: w ++ [b])

theorem detour_eq (first : w.head? = some u) (last : w.getLast? = some v) :
    detour a w b = (a, u) :: steps .path w ++ [(v, b)] := by
  rw [detour, steps_path_concat (u := v) (by simp [List.getLast?_cons, last])]
  obtain ⟨w, rfl⟩ := List.head?_eq_some_iff.1 first
  rfl

theorem mem_of_detour (ne : w ≠ []) (h : (u, v) ∈ detour a w b) : u ∈ w ∨ v ∈ w := by
  rw [detour_eq (List.head?_eq_some_head ne) (List.getLast?_eq_some_getLast ne)] at h
  simp only [List.cons_append, List.mem_cons, List.mem_append, List.not_mem_nil, or_false] at h
  obtain ⟨⟨⟩⟩ | inner | ⟨⟨⟩⟩ := h
  · exact .inr (List.head_mem ne)
  · exact .inl (mem_of_mem_steps inner).1
  · exact .inl (List.getLast_mem ne)

theorem Adjacent.diverted (made : Adjacent t a b) (once : t.Nodup) (long : 3 ≤ t.length) (w) :
    ∃ s : List V, s.Perm (t ++ w) ∧ ∀ u v,
      Adjacent s u v ↔ (Adjacent t u v ∧ ¬ Joined [(a, b)] u v) ∨ Joined (detour a w b) u v := by
  obtain ⟨s, all, first, last, same⟩ := made.opened once long
  refine ⟨s ++ w, all.append_right w, fun u v => ?_⟩
  have split : steps .cycle (s ++ w) = steps .path s ++ detour a w b := by
    obtain ⟨rest, begins⟩ := List.head?_eq_some_iff.1 first
    obtain ⟨most, ends⟩ := List.getLast?_eq_some_iff.1 last
    rw [show steps .cycle (s ++ w) = steps .path (s ++ w ++ [b]) from begins ▸ steps_cycle_cons,
      ends]
    simpa [detour] using steps_path_append (v := a) (t := w ++ [b]) most
  rw [← same, Adjacent, split]
  simp only [Joined, List.mem_append]
  exact or_or_or_comm

/-- Several images of one detour, each in place of a different move. -/
theorem diverted_all (f : Nat → V → V) (which : List Nat) (long : 3 ≤ t.length) (ne : w ≠ [])
    (once : (t ++ which.flatMap fun i => w.map (f i)).Nodup)
    (made : ∀ i ∈ which, Adjacent t (f i a) (f i b))
    (apart : which.Pairwise fun i j => ¬ Joined [(f j a, f j b)] (f i a) (f i b)) :
    ∃ s : List V, s.Perm (t ++ which.flatMap fun i => w.map (f i)) ∧ ∀ u v, Adjacent s u v ↔
      (Adjacent t u v ∧ ∀ i ∈ which, ¬ Joined [(f i a, f i b)] u v) ∨
        ∃ i ∈ which, Joined (detour (f i a) (w.map (f i)) (f i b)) u v := by
  induction which with
  | nil => exact ⟨t, by simp, by simp⟩
  | cons i which ih =>
    have fewer := once.sublist ((List.sublist_append_right ..).append_left t)
    have ⟨here, made⟩ := List.forall_mem_cons.1 made
    have ⟨differs, apart⟩ := List.pairwise_cons.1 apart
    obtain ⟨s, all, same⟩ := ih fewer made apart
    obtain ⟨r, more, moves⟩ := Adjacent.diverted ((same ..).2 (.inl ⟨here, differs⟩))
      (all.symm.nodup fewer) (by simp only [all.length_eq, List.length_append]; omega) (w.map (f i))
    refine ⟨r, more.trans ((all.append_right _).trans (by rw [List.flatMap_cons]; rearrange)), ?_⟩
    intro u v
    have fresh (j) (hj : j ∈ which) (h : Joined (detour (f j a) (w.map (f j)) (f j b)) u v) :
        ¬ Joined [(f i a, f i b)] u v := fun port => by
      have old : u ∈ t ∧ v ∈ t := by
        have := Adjacent.mem here
        simp only [Joined, List.mem_singleton, Prod.mk.injEq] at port
        obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ := port <;> simp [this]
      have new (x) (old : x ∈ t) (h : x ∈ w.map (f j)) :=
        (List.nodup_append.1 fewer).2.2 x old x (List.mem_flatMap.2 ⟨j, hj, h⟩) rfl
      have ne : w.map (f j) ≠ [] := by simpa
      exact (h.elim (mem_of_detour ne) (mem_of_detour ne · |>.symm)).elim
        (new u old.1) (new v old.2)
    rw [moves, same, List.forall_mem_cons]
    constructor
    · rintro (⟨old | ⟨j, hj, h⟩, other⟩ | h)
      · exact .inl ⟨old.1, other, old.2⟩
      · exact .inr ⟨j, List.mem_cons_of_mem _ hj, h⟩
      · exact .inr ⟨i, List.mem_cons_self, h⟩
    · rintro (⟨old, other, others⟩ | ⟨j, _ | ⟨_, hj⟩, h⟩)
      · exact .inl ⟨.inl ⟨old, others⟩, other⟩
      · exact .inr h
      · exact .inl ⟨.inr ⟨j, hj, h⟩, fresh j hj h⟩

/-- A closed tour makes two moves at each cell. -/
theorem exists_two_adjacent {t : List V} {v} (once : t.Nodup) (long : 3 ≤ t.length) (h : v ∈ t) :
    ∃ x y, x ≠ y ∧ Adjacent t x v ∧ Adjacent t y v := by
  obtain ⟨⟨_, x⟩, forth, rfl⟩ := List.mem_map.1 ((map_fst_steps t).symm ▸ h)
  obtain ⟨⟨y, _⟩, back, ⟨⟩⟩ := List.mem_map.1 ((map_snd_steps t).mem_iff.2 h)
  exact ⟨x, y, fun same => not_back once (fun _ => long) forth (same ▸ back), .inr forth, .inl back⟩

end Hamtour.Sizes
