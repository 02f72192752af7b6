import Hamtour.Partial

/-! # A symmetric tour closes into a symmetric loop

The symmetry keeps the moves between cells. It then keeps those at the hub too: the ends of a path
are the vertices with one such move, and the symmetry has an inverse, its third power.
-/

namespace Hamtour

variable {V : Type} {G : Graph V} {t : List V}

def KeepsLoop (image : Nat → Nat) (l : List Nat) : Prop :=
  ∀ u v, Beside l u v → Beside l (image u) (image v)

/-- The map permutes 0, …, `n` - 1, and its order divides 4. -/
def IsTurn (n : Nat) (image : Nat → Nat) : Prop :=
  ∀ i ∈ List.range n, image i < n ∧ image (image (image (image i))) = i

instance (n image) : Decidable (IsTurn n image) := inferInstanceAs (Decidable (∀ _ ∈ _, _))

theorem IsLoop.keeps_hub {l : List Nat} {hub u : Nat} {image : Nat → Nat} (loop : IsLoop l)
    (three : 3 ≤ l.length) (below : ∀ v ∈ l, v ≤ hub) (turn : IsTurn hub image)
    (keeps : ∀ u v, u < hub → v < hub → Beside l u v → Beside l (image u) (image v))
    (hu : u < hub) (isEnd : Beside l u hub) : Beside l (image u) hub := by
  have lt {i} (h : i < hub) := (turn i (List.mem_range.2 h)).1
  have four {i} (h : i < hub) := (turn i (List.mem_range.2 h)).2
  have cell {a b} (h : Beside l a b) (other : b ≠ hub) := Nat.lt_of_le_of_ne (below b h.mem.2) other
  have member : image u ∈ l := by
    have ⟨a, b, differ, ha, hb⟩ := loop.two_moves three isEnd.mem.1
    by_cases h : a = hub
    · exact (keeps u b hu (cell hb (h ▸ differ.symm)) hb).mem.1
    · exact (keeps u a hu (cell ha h) ha).mem.1
  have ⟨a, b, differ, ha, hb⟩ := loop.two_moves three member
  refine Classical.byContradiction fun inner => ?_
  have back {a} (h : Beside l (image u) a) :
      ∃ c, c < hub ∧ image c = a ∧ Beside l u c := by
    have ha := cell h fun same => inner (same ▸ h)
    have := keeps _ _ (lt (lt (lt hu))) (lt (lt ha))
      (keeps _ _ (lt (lt hu)) (lt ha) (keeps _ _ (lt hu) ha h))
    exact ⟨_, lt (lt (lt ha)), four ha, by rwa [four hu] at this⟩
  obtain ⟨c, hc, rfl, first⟩ := back ha
  obtain ⟨d, hd, rfl, second⟩ := back hb
  obtain same | same | same := loop.at_most_two first second isEnd
  · exact differ (congrArg _ same)
  all_goals omega

/-- A map of the vertices, on their numbers. It fixes the hub. -/
def Numbering.image (N : Numbering G) (f : V → V) (i : Nat) : Nat :=
  if i < N.size then N.number (f (N.vertex i)) else i

theorem Problem.keepsLoop {P : Problem V} (N : Numbering G) {f} (part : IsPartial G P.kind t)
    (two : P.kind = .path → 2 ≤ t.length) (turn : IsTurn N.size (N.image f))
    (symmetric : (Constraint.symmetry f).Holds G P.kind t) :
    KeepsLoop (N.image f) (P.close N t) := by
  have forwards {u v} (hu : u < N.size) (hv : v < N.size)
      (step : (u, v) ∈ steps .cycle (P.close N t)) :
      Beside (P.close N t) (N.image f u) (N.image f v) := by
    simp only [Numbering.image, hu, hv, if_true]
    exact Or.imp (step_close N part) (step_close N part ·.2)
      (symmetric _ ((mem_steps_close N part hu hv).1 step))
  have cells u v hu hv (h : Beside (P.close N t) u v) :
      Beside (P.close N t) (N.image f u) (N.image f v) :=
    h.elim (forwards hu hv) fun back => Or.symm (forwards hv hu back)
  have place {v} (h : v ∈ P.close N t) : v < N.size ∨ P.kind = .path ∧ v = N.size :=
    (List.mem_append.1 h).imp (part.numbers_lt N v) (mem_hubs N).1
  have hub {u} (path : P.kind = .path) := (isLoop_close N part).keeps_hub (u := u)
    (by simpa [length_close, hubs, path] using two path)
    (fun v h => (place h).elim Nat.le_of_lt (Nat.le_of_eq ·.2)) turn cells
  have fixed : N.image f N.size = N.size := if_neg (Nat.lt_irrefl _)
  intro u v beside
  obtain hu | ⟨path, rfl⟩ := place beside.mem.1 <;> obtain hv | ⟨path, rfl⟩ := place beside.mem.2
  · exact cells u v hu hv beside
  · rw [fixed]; exact hub path hu beside
  · rw [fixed]; exact Or.symm (hub path hv (Or.symm beside))
  · rwa [fixed]

end Hamtour
